package dev.locus.service.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.archive.ArchiveNames;
import dev.locus.service.classroom.ClassReport;
import dev.locus.service.classroom.StudentFolders;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.interpreter.CheckPlan;
import dev.locus.service.grading.interpreter.CommandCheck;
import dev.locus.service.grading.interpreter.InterpreterCheck;
import dev.locus.service.grading.interpreter.ProjectCheck;
import dev.locus.service.grading.interpreter.StageWeights;
import dev.locus.service.grading.interpreter.TrialFiles;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Points;
import dev.locus.service.grading.model.RubricJson;
import dev.locus.service.grading.model.Student;
import dev.locus.service.grading.printed.PrintedStage;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Platform;
import dev.locus.service.project.ProjectSettings;
import dev.locus.service.project.Projects;
import dev.locus.service.report.GradeText;
import dev.locus.service.sandbox.Host;
import dev.locus.service.sandbox.RunLimits;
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
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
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
        customSynopsis = {
            "locus check [OPTIONS] --project PATH",
            "       locus check [OPTIONS] --each CLASS",
            "       locus check [OPTIONS] -- COMMAND...",
            "       locus check [OPTIONS] --write DIR"
        },
        description =
                "Marks an interpreter, stage by stage. It builds and runs a project in a sandbox. It runs COMMAND STAGE FILE with your own rights, unless you give --sandbox.")
final class CheckCommand implements Callable<Integer> {
    static final List<Option<?>> OPTIONS =
            List.of(Option.LANG, Option.SHEET_CHARSET, Option.NAME_CHARSET, Option.GRADE_COLUMN, Option.FILES);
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

    @CommandLine.Option(names = "--project", paramLabel = "PATH", description = "One student's folder or archive.")
    private @Nullable Path project;

    @CommandLine.Option(
            names = "--each",
            paramLabel = "CLASS",
            description =
                    "The class's zip or folder of projects. With a command, a folder in each of whose folders it is run.")
    private @Nullable Path each;

    @CommandLine.Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "Overrides the guesses about projects, in YAML.")
    private @Nullable String settings;

    @CommandLine.Option(names = "--rubric", paramLabel = "FILE", description = "The weights of the stages, as JSON.")
    private @Nullable String rubric;

    @CommandLine.Option(names = "--sandbox", description = "Confines the command too.")
    private boolean sandbox;

    @CommandLine.Option(names = "--no-sandbox", description = "Builds and runs projects with your own rights.")
    private boolean noSandbox;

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
            require(command.isEmpty() && each == null && project == null, "check.write.alone");
            write(write, chosen);
            return Main.DONE;
        }
        require(project == null || (command.isEmpty() && each == null), "project.alone");
        require(settings == null || command.isEmpty(), "project.settings.alone");
        require(!sandbox || !noSandbox, "project.both.sandboxes");
        require(timeMs > 0 && outputKib > 0 && outputKib <= MOST_OUTPUT_KIB, "check.limits", MOST_OUTPUT_KIB);
        List<Path> named = command.stream()
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath)
                .toList();
        reportFlags.protect(Stream.concat(
                        named.stream(),
                        Stream.of(project, each, settings, rubric).filter(Objects::nonNull))
                .map(Object::toString)
                .toList());
        CheckPlan plan = new CheckPlan(seed, chosen, weights(chosen), new RunLimits(timeMs, outputKib << 10));
        Path handedIn = project == null ? each : project;
        if (!command.isEmpty()) {
            Host host = sandbox
                    ? Host.of(
                            true,
                            secrets(),
                            named.stream().filter(Path::isAbsolute).toList())
                    : null;
            checkCommand(new CommandCheck(command, plan, host), options);
        } else if (handedIn != null) {
            ProjectSettings given = settings == null
                    ? ProjectSettings.NONE
                    : ProjectSettings.parse(settings, terminal.read(settings, ProjectSettings.MAX_BYTES));
            Projects projects = projects(handedIn, options);
            checkProjects(new ProjectCheck(plan, Host.of(!noSandbox, secrets(), List.of()), given), projects, options);
        } else {
            throw new Rejection(Problem.INVALID_REQUEST, "check.no.command");
        }
        return Main.DONE;
    }

    private StageWeights weights(Set<PrintedStage> chosen) {
        StageWeights weights = rubric == null
                ? StageWeights.EQUAL
                : StageWeights.parse(
                        Text.decode(terminal.read(rubric, RubricJson.MAX_BYTES, RubricJson::tooLarge), UTF_8));
        weights.requireSome(chosen);
        return weights;
    }

    private List<Path> secrets() {
        return Stream.of(project, each, Path.of(""), Path.of(System.getProperty("user.home")))
                .filter(Objects::nonNull)
                .toList();
    }

    private void checkCommand(CommandCheck check, Options options) {
        Path here = Path.of("").toAbsolutePath();
        if (each == null && !reportFlags.needsClass()) {
            checkOne(command.get(0), progress -> check.one(here, progress));
            return;
        }
        StudentFolders students = each == null ? StudentFolders.of(List.of(here)) : students(each);
        checkClass(
                students.members().stream().map(StudentFolders.Member::student).toList(),
                students.platform(),
                options,
                () -> withBar(progress -> check.each(students, progress)));
    }

    private void checkProjects(ProjectCheck check, Projects projects, Options options) {
        Projects.Member first = projects.members().get(0);
        if (each == null && !reportFlags.needsClass()) {
            checkOne(first.name(), progress -> check.one(projects, first, progress));
            return;
        }
        // A class takes minutes, so a line for each student is written even if the output goes to a log.
        AtomicInteger done = new AtomicInteger();
        Consumer<ClassResults.Result> announce = result -> terminal.err()
                .println(messages.say(
                        "project.marked",
                        done.incrementAndGet(),
                        projects.members().size(),
                        result.student().name(),
                        GradeText.score(result.grade(), messages)));
        checkClass(projects.students(), projects.platform(), options, () -> check.each(projects, announce));
    }

    private void checkOne(String name, Function<InterpreterCheck.Progress, Grade> check) {
        reportFlags.write(terminal, name, withBar(check), messages);
    }

    private <T> T withBar(Function<InterpreterCheck.Progress, T> check) {
        try (ProgressBar bar = new ProgressBar(terminal)) {
            return check.apply(bar::show);
        }
    }

    private void checkClass(List<Student> students, Platform platform, Options options, Supplier<ClassResults> check) {
        Sheet sheet = reportFlags.sheet(terminal, options);
        if (sheet != null) {
            sheet.check(students);
        }
        Adjustments adjustments = reportFlags.adjustments(terminal, options);
        adjustments.check(Points.HUNDRED, Map.of());
        ClassReport report = ClassReport.of(check.get(), platform, sheet, adjustments, messages);
        reportFlags.write(terminal, report, options.get(Option.FILES).orElse(false), messages);
    }

    private Projects projects(Path path, Options options) {
        ArchiveNames names = new ArchiveNames(options.get(Option.NAME_CHARSET).orElse(null));
        try {
            Projects projects = each == null ? Projects.one(path, names) : Projects.ofClass(path, names);
            require(!projects.members().isEmpty(), "project.nobody", path);
            return projects;
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.unreadable", path, Terminal.reason(e));
        }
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
