package dev.locus.service.cli;

import dev.locus.service.classroom.ClassReport;
import dev.locus.service.classroom.StudentFolders;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.interpreter.CommandCandidate.RunLimits;
import dev.locus.service.grading.interpreter.CommandCheck;
import dev.locus.service.grading.interpreter.TrialFiles;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Points;
import dev.locus.service.grading.printed.PrintedStage;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.sheet.Adjustments;
import dev.locus.service.sheet.Sheet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        customSynopsis = {"locus check [OPTIONS] -- COMMAND...", "       locus check [OPTIONS] --write DIR"},
        description = "Marks an interpreter, stage by stage. It runs COMMAND STAGE FILE with your own rights.")
final class CheckCommand implements Callable<Integer> {
    static final List<Option<?>> OPTIONS =
            List.of(Option.LANG, Option.SHEET_CHARSET, Option.GRADE_COLUMN, Option.FILES);
    private static final int MOST_OUTPUT_KIB = 16 << 10;

    private final Terminal terminal;
    private Messages messages = Messages.ENGLISH;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "COMMAND", description = "What starts the interpreter, after --.")
    private List<String> command = new ArrayList<>();

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "Chooses the programs. Default: 1.")
    private long seed = 1;

    @CommandLine.Option(
            names = "--stages",
            split = ",",
            paramLabel = "STAGE",
            description = "Any of tokens, trees and points. Default: all.")
    private List<PrintedStage> stages = new ArrayList<>();

    @CommandLine.Option(names = "--each", paramLabel = "DIR", description = "Runs the command in each folder of DIR.")
    private @Nullable Path each;

    @CommandLine.Option(
            names = "--write",
            paramLabel = "DIR",
            description = "Runs nothing, but saves the programs and their right outputs.")
    private @Nullable Path write;

    @CommandLine.Option(names = "--timeout-ms", paramLabel = "N", description = "For each run. Default: 10000.")
    private long timeMs = RunLimits.DEFAULT.timeMs();

    @CommandLine.Option(
            names = "--max-output-kib",
            paramLabel = "N",
            description = "For each stream of each run. Default: 1024.")
    private int outputKib = RunLimits.DEFAULT.outputBytes() >> 10;

    @Mixin
    private ReportFlags reportFlags = new ReportFlags();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Options options = OptionFlags.read(spec, OPTIONS);
        messages = OptionFlags.messages(spec);
        Set<PrintedStage> chosen = stages.isEmpty() ? EnumSet.allOf(PrintedStage.class) : EnumSet.copyOf(stages);
        if (write != null) {
            require(command.isEmpty() && each == null, "check.write.alone");
            write(write, chosen);
            return Main.DONE;
        }
        require(!command.isEmpty(), "check.no.command");
        require(timeMs > 0 && outputKib > 0 && outputKib <= MOST_OUTPUT_KIB, "check.limits", MOST_OUTPUT_KIB);
        reportFlags.protect(
                command.stream().filter(word -> new File(word).isFile()).toList());
        CommandCheck check = new CommandCheck(command, new RunLimits(timeMs, outputKib << 10), seed, chosen);
        if (each != null) {
            checkClass(check, students(each), options);
        } else {
            checkOne(check, options);
        }
        return Main.DONE;
    }

    private void checkOne(CommandCheck check, Options options) {
        Path here = Path.of("").toAbsolutePath();
        if (reportFlags.needsClass()) {
            checkClass(check, StudentFolders.of(List.of(here)), options);
            return;
        }
        Grade grade;
        try (ProgressBar bar = new ProgressBar(terminal)) {
            grade = check.one(here, bar::show);
        }
        reportFlags.write(terminal, command.get(0), grade, messages);
    }

    private void checkClass(CommandCheck check, StudentFolders students, Options options) {
        Sheet sheet = reportFlags.sheet(terminal, options);
        if (sheet != null) {
            sheet.check(students.members().stream()
                    .map(StudentFolders.Member::student)
                    .toList());
        }
        Adjustments adjustments = reportFlags.adjustments(terminal, options);
        adjustments.check(Points.HUNDRED);
        ClassReport report;
        try (ProgressBar bar = new ProgressBar(terminal)) {
            report = ClassReport.of(check.each(students, bar::show), students.platform(), sheet, adjustments, messages);
        }
        reportFlags.write(terminal, report, options.get(Option.FILES).orElse(false), messages);
    }

    private static StudentFolders students(Path folder) {
        require(Files.isDirectory(folder), "check.no.folder", folder);
        try (Stream<Path> children = Files.list(folder)) {
            StudentFolders students = StudentFolders.of(children.toList());
            require(!students.members().isEmpty(), "check.no.students", folder);
            return students;
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.unreadable", folder, Terminal.reason(e));
        }
    }

    private void write(Path folder, Set<PrintedStage> chosen) {
        require(!Files.isRegularFile(folder), "check.no.folder", folder);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.unwritable", folder, Terminal.reason(e));
        }
        Map<String, byte[]> files = TrialFiles.files(seed, chosen, messages);
        files.forEach((name, content) -> terminal.write(folder.resolve(name).toString(), content));
        terminal.out().println(messages.say("check.written", files.size(), seed, folder));
    }

    private static void require(boolean holds, String key, Object... args) {
        if (!holds) {
            throw new Rejection(Problem.INVALID_REQUEST, key, args);
        }
    }
}
