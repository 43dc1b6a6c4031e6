package dev.locus.service.bench;

import dev.locus.service.Jar;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.interpreters.check.CheckPlan;
import dev.locus.service.interpreters.check.CommandInterpreter;
import dev.locus.service.interpreters.check.StageWeights;
import dev.locus.service.interpreters.check.StudentInterpreter;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.sandbox.RunLimits;
import dev.locus.service.messages.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** A full check, against the very same starts of the interpreter with nothing around them. */
final class CheckBench {
    private CheckBench() {}

    static void run() throws Exception {
        List<String> dump = Jar.command("256m", "dump").command();
        Path folder = Files.createTempDirectory("locus-bench");
        try (CommandInterpreter command = new CommandInterpreter(dump, folder, RunLimits.DEFAULT)) {
            List<Long> bare = new ArrayList<>();
            // Each bare start follows its twin at once, so that a drift of the machine's speed falls on both.
            StudentInterpreter paired = (stage, program) -> {
                StudentInterpreter.Output reply = command.run(stage, program);
                bare.add(startBare(dump, stage, program, folder.resolve("bare.fml")));
                return reply;
            };
            long started = System.nanoTime();
            CheckPlan plan = new CheckPlan(1, EnumSet.allOf(PrintedStage.class), StageWeights.EQUAL, RunLimits.DEFAULT);
            Grade grade = plan.ofPrinted(paired, (done, programs) -> {});
            double bareMs = bare.stream().mapToLong(Long::longValue).sum() / 1e6;
            double checkMs = (System.nanoTime() - started) / 1e6 - bareMs;
            if (grade.verdict() != Verdict.ACCEPTED) {
                throw new IllegalStateException(Messages.ENGLISH.say(grade.summary()));
            }
            Bench.heading("Interpreter", "Starts", "The starts alone, ms", "The check, ms", "Time");
            Bench.row("locus dump", bare.size(), bareMs, checkMs, Bench.ratio(checkMs, bareMs));
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private static long startBare(List<String> command, PrintedStage stage, String program, Path file) {
        List<String> words = new ArrayList<>(command);
        words.addAll(List.of(stage.text(), file.toString()));
        try {
            Files.writeString(file, program);
            long started = System.nanoTime();
            new ProcessBuilder(words)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
            return System.nanoTime() - started;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
