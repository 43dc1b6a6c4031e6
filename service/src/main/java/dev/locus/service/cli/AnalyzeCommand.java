package dev.locus.service.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.request.Json;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Option;
import dev.locus.service.request.Options;
import dev.locus.service.request.Stages;
import dev.locus.service.request.StagesJson;
import dev.locus.service.request.StagesText;
import dev.locus.source.Limits;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "analyze", description = "Prints a program's tokens, tree and operations, as JSON.")
final class AnalyzeCommand implements Callable<Integer> {
    private static final int MAX_OUTPUT_BYTES = 256 << 20;

    private final Terminal terminal;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", description = "The program, or - for standard input.")
    private String file = "";

    @CommandLine.Option(names = "--text", description = "Prints the stages for a person to read.")
    private boolean text;

    @Mixin
    private LimitFlags limitFlags = new LimitFlags();

    AnalyzeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Options options = OptionFlags.read(spec, Option.OF_ANALYZE);
        Limits limits = limitFlags.limits();
        Job job = options.job(terminal.readProgram(file, limits), limits);
        return IsolatePool.runAlone(interpreter -> {
            Stages stages = Stages.of(interpreter, job, options);
            print(stages, OptionFlags.messages(spec));
            return stages.outcome().ok() ? Main.DONE : Main.PROGRAM_HAS_ERRORS;
        });
    }

    private void print(Stages stages, Messages messages) {
        if (text) {
            PrintWriter out = new PrintWriter(terminal.out(), false, UTF_8);
            new StagesText(stages, messages, out).print();
            out.flush();
        } else {
            terminal.write(Terminal.STREAM, Json.bytes(StagesJson.of(stages, messages), MAX_OUTPUT_BYTES));
        }
        terminal.report(file, stages.findings(), messages);
    }
}
