package dev.locus.service.cli;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.errors.Findings;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.views.Json;
import dev.locus.service.views.TraceJson;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "trace", description = "Prints the steps of the lexer, the parser or the run, as JSON.")
final class TraceCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The program, or - for standard input.")
    private String file = "";

    @Mixin
    private LimitFlags limitFlags = new LimitFlags();

    TraceCommand(Terminal terminal) {
        super(terminal, Option.OF_TRACE);
    }

    @Override
    public Integer call() {
        Options options = options();
        Limits limits = limitFlags.limits();
        Job job = options.job(terminal.readProgram(file, limits), limits, Dialect.STANDARD);
        Messages messages = messages();
        return IsolatePool.runAlone(interpreter -> {
            TraceJson trace = new TraceJson(interpreter, job, options, messages);
            terminal.write(Terminal.STREAM, out -> Json.write(trace.body(), out));
            terminal.report(file, new Findings(job.source(), trace.outcome().diagnostics()), messages);
            return trace.outcome().ok() ? Main.DONE : Main.PROGRAM_HAS_ERRORS;
        });
    }
}
