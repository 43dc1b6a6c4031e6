package dev.locus.service.interpreters.check;

import dev.locus.service.archive.ArchiveLimits;
import dev.locus.service.archive.Entry;
import dev.locus.service.archive.Folder;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.sandbox.Execution;
import dev.locus.service.interpreters.sandbox.Invocation;
import dev.locus.service.interpreters.sandbox.RunLimits;
import dev.locus.service.interpreters.sandbox.Sandbox;
import dev.locus.service.interpreters.sandbox.SandboxFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** An interpreter that prints its stages, and that runs in a sandbox. */
record SandboxedInterpreter(BiFunction<PrintedStage, String, Execution> runner) implements StudentInterpreter {
    private static final int MAX_FILES = 10_000;
    private static final int MAX_MIB = 128;

    /** Copies the folder into the sandbox, where each run of {@code COMMAND STAGE FILE} starts from that copy. */
    static SandboxedInterpreter of(List<String> command, Path folder, RunLimits limits, Sandbox sandbox)
            throws IOException {
        List<SandboxFile> files = new ArrayList<>();
        for (Entry entry : Folder.list(folder, new ArchiveLimits(MAX_FILES, (long) MAX_MIB << 20))) {
            if (entry.fault() == null && !entry.isFolder()) {
                Path file = folder.resolve(entry.path());
                files.add(new SandboxFile(
                        sandbox.work() + "/" + entry.path(), Files.readAllBytes(file), Files.isExecutable(file)));
            }
        }
        sandbox.keep(files);
        String source = sandbox.kit() + "/program.fml";
        return new SandboxedInterpreter((stage, program) -> sandbox.run(new Invocation(
                        Stream.concat(command.stream(), Stream.of(stage.text(), source))
                                .toList(),
                        sandbox.work(),
                        limits)
                .files(List.of(SandboxFile.of(source, program)))));
    }

    @Override
    public Output run(PrintedStage stage, String program) {
        Execution run = runner.apply(stage, program);
        return switch (run.ending()) {
            case NOT_STARTED -> throw new CannotStart(run.err());
            case EXITED, SIGNALLED, SETTLED -> Output.exited(run.shellStatus(), run.out(), run.err());
            case TIMED_OUT -> new Output(Ending.TIMED_OUT, 0, "", "");
            case FLOODED -> new Output(Ending.FLOODED, 0, "", "");
            case MEMORY, PROCESSES, FILES -> new Output(Ending.STOPPED, 0, "", "");
        };
    }
}
