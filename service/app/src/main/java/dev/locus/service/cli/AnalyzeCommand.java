package dev.locus.service.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.views.Json;
import dev.locus.service.views.Stages;
import dev.locus.service.views.StagesJson;
import dev.locus.service.views.StagesText;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "analyze", description = "Prints a program's tokens, tree and operations, as JSON.")
final class AnalyzeCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The program, or - for standard input.")
    private String file = "";

    @CommandLine.Option(names = "--text", description = "Prints the stages for a person to read.")
    private boolean text;

    @Mixin
    private LimitFlags limitFlags = new LimitFlags();

    AnalyzeCommand(Terminal terminal) {
        super(terminal, Option.OF_ANALYZE);
    }

    @Override
    public Integer call() {
        Options options = options();
        Limits limits = limitFlags.limits();
        Job job = options.job(terminal.readProgram(file, limits), limits, Dialect.STANDARD);
        return IsolatePool.runAlone(interpreter -> {
            Stages stages = Stages.of(interpreter, job, options);
            print(stages, messages());
            return stages.outcome().ok() ? Main.DONE : Main.PROGRAM_HAS_ERRORS;
        });
    }

    private void print(Stages stages, Messages messages) {
        if (text) {
            PrintWriter out = new PrintWriter(terminal.out(), false, UTF_8);
            new StagesText(stages, messages, out).print();
            out.flush();
        } else {
            terminal.write(Terminal.STREAM, out -> Json.write(StagesJson.of(stages, messages), out));
        }
        terminal.report(file, stages.findings(), messages);
    }
}
