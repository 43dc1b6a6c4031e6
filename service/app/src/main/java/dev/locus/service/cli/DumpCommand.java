package dev.locus.service.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.errors.Findings;
import dev.locus.service.errors.Rejection;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.printed.StageOracle;
import dev.locus.service.options.Option;
import dev.locus.source.Dialect;
import dev.locus.source.Halt;
import dev.locus.source.Limits;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "dump",
        description = "Prints one stage as 'locus check' expects it. The default dialect here is course.")
final class DumpCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "STAGE", description = "tokens, trees or points.")
    private PrintedStage stage = PrintedStage.TOKENS;

    @Parameters(index = "1", paramLabel = "FILE", description = "The program, or - for standard input.")
    private String file = "";

    @Mixin
    private LimitFlags limitFlags = new LimitFlags();

    DumpCommand(Terminal terminal) {
        super(terminal, Option.OF_STAGES);
    }

    @Override
    public Integer call() {
        Limits limits = limitFlags.limits();
        Job job = options().job(terminal.readProgram(file, limits), limits, Dialect.COURSE);
        return IsolatePool.runAlone(interpreter -> {
            StageOracle oracle = new StageOracle(interpreter, job);
            if (oracle.has(stage)) {
                try {
                    terminal.write(Terminal.STREAM, oracle.dump(stage).getBytes(UTF_8));
                    return Main.DONE;
                } catch (Halt late) {
                    throw Rejection.of(new Findings(job.source(), List.of(late.diagnostic())));
                }
            }
            terminal.report(file, new Findings(job.source(), oracle.errors()), messages());
            return Main.PROGRAM_HAS_ERRORS;
        });
    }
}
