package dev.locus.service.interpreters.project;

import dev.locus.service.grade.Ungradable;
import dev.locus.service.interpreters.sandbox.Execution;
import dev.locus.service.interpreters.sandbox.Invocation;
import dev.locus.service.interpreters.sandbox.RunLimits;
import dev.locus.service.interpreters.sandbox.Sandbox;
import dev.locus.service.interpreters.sandbox.SandboxFile;
import dev.locus.service.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One entry point of a project, built in a sandbox and ready to be given programs.
 *
 * @param inputs the ways in which it may take its program, the likeliest first
 */
public record BuiltProject(Sandbox sandbox, EntryPoint entry, Build build, RunLimits limits, List<Input> inputs) {
    private static final RunLimits BUILD_LIMITS = new RunLimits(180_000, 1 << 20);
    private static final int LONGEST_LOG = 8_000;
    private static final Pattern ERROR = Pattern.compile("(?i)\\berror\\b|undefined reference|not found");
    private static final Pattern NO_JAVA_PACKAGE = Pattern.compile("error: package ([a-z]+\\.[\\w.]+) does not exist");
    private static final Pattern FOLDER_NAME = Pattern.compile("[\\p{L}\\p{N} ._:/-]{1,200}/");
    private static final String PROGRAM = "program.txt";
    private static final long QUIET_MS = 300;
    private static final int PATIENCE = 3;
    // Which buttons and menu items a user would choose, by their labels.
    // SwingUser and the stand-in for tkinter use these.
    private static final Map<String, String> BUTTONS = Map.of(
            "LOCUS_OPEN", "(?i)open|load|browse|choose|select|file|打开|文件|选择|导入",
            "LOCUS_DRAW",
                    "(?i)draw|run|paint|plot|exec|start|interpret|compile|\\bgo\\b|\\bok\\b|绘|画|运行|执行|开始|解释|编译|确定",
            "LOCUS_ANY", ".",
            "LOCUS_AVOID", "(?i)quit|exit|close|destroy|clear|reset|save|help|about|退出|关闭|清|重置|保存|帮助|关于");

    /** Copies a project into a new sandbox. */
    public static void install(ProjectFiles files, Sandbox sandbox) {
        sandbox.put(Kit.files(sandbox));
        sandbox.keep(files.contents().entrySet().stream()
                .map(file -> new SandboxFile(sandbox.work() + "/" + file.getKey(), file.getValue(), true))
                .toList());
    }

    /**
     * Builds in a sandbox in which the project is installed.
     *
     * @param log is given the build's output, whether it succeeds or not
     * @throws Ungradable if it does not
     */
    public static BuiltProject build(
            EntryPoint entry,
            ProjectFiles files,
            ProjectSettings settings,
            Sandbox sandbox,
            RunLimits limits,
            Consumer<String> log) {
        Build build = plan(entry, files, settings, sandbox);
        Stream.concat(
                        build.needs().stream(),
                        build.display() == Build.Display.NONE ? Stream.empty() : Stream.of("Xvfb"))
                .filter(program -> !sandbox.host().has(program))
                .findFirst()
                .ifPresent(program -> {
                    throw new Ungradable("sandbox.missing", program);
                });
        String script = sandbox.kit() + "/build";
        List<SandboxFile> written = new ArrayList<>(build.edited());
        written.add(SandboxFile.script(script, "exec 2>&1; rm -rf \"$out\"; mkdir \"$out\"\n" + build.script()));
        Execution built = sandbox.run(new Invocation(List.of(script), sandbox.work(), BUILD_LIMITS)
                .files(written)
                .environment(Kit.environment(sandbox))
                .keep());
        log.accept(built.out().length() > LONGEST_LOG ? built.out().substring(0, LONGEST_LOG) + "…\n" : built.out());
        Matcher missing = NO_JAVA_PACKAGE.matcher(built.out());
        if (!built.succeeded() && missing.find()) {
            throw new Ungradable("project.no.java.package", entry.path(), missing.group(1));
        } else if (!built.succeeded()) {
            Optional<Object> error = built.out()
                    .lines()
                    .filter(line ->
                            !built.ending().isExcess() && ERROR.matcher(line).find())
                    .findFirst()
                    .map(line -> new Message.Whole(line.substring(0, Math.min(line.length(), 200))));
            throw new Ungradable("project.not.built", entry.path(), error.orElse(built.howItEnded()));
        }
        return new BuiltProject(
                sandbox, entry, build, limits, new Inputs(entry, files, build.folder(), settings).guesses());
    }

    public boolean hasWindow() {
        return build.display() != Build.Display.NONE;
    }

    /** {@code patient} waits longer before it takes a program that stays open to have finished drawing. */
    public Execution run(Input input, String program, boolean patient) {
        String folder = sandbox.work() + "/" + build.folder();
        List<String> command = new ArrayList<>(build.command());
        input.arguments().forEach(word -> command.add(word.equals(Input.FILE) ? PROGRAM : word));
        String script = input.script();
        if (script != null) {
            command.addAll(0, List.of("sh", "-c", "\"$@\" && python3 \"$0\"", sandbox.pathOf(script)));
        }
        Invocation invocation = new Invocation(command, folder, limits)
                .files(files(input, folder, program))
                .input(typed(input.way(), program))
                .environment(Kit.environment(sandbox))
                .environment(Map.of("LOCUS_PROGRAM", folder + PROGRAM))
                .environment(input.way() == Input.Way.WINDOW ? BUTTONS : Map.of())
                .settleAfter(patient ? PATIENCE * QUIET_MS : QUIET_MS);
        return sandbox.run(hasWindow() ? invocation.window(build.display() == Build.Display.SWING) : invocation);
    }

    private static Build plan(EntryPoint entry, ProjectFiles files, ProjectSettings settings, Sandbox sandbox) {
        Build guessed = switch (entry.file().language()) {
            case C -> CBuild.of(entry, files, sandbox);
            case JAVA -> JavaBuild.of(entry, files, sandbox);
            case PYTHON -> PythonBuild.of(entry, sandbox);
        };
        Optional<String> run = settings.get(ProjectSettings.Key.RUN);
        Optional<String> script = settings.get(ProjectSettings.Key.BUILD);
        boolean window = settings.drawing().equals(Optional.of(ProjectSettings.Drawing.WINDOW))
                || guessed.display() != Build.Display.NONE;
        return new Build(
                guessed.edited(),
                script.or(() -> run.map(given -> "")).orElse(guessed.script()),
                run.map(given -> List.of("sh", "-c", given.strip() + " \"$@\"", "sh"))
                        .orElse(guessed.command()),
                settings.get(ProjectSettings.Key.FOLDER)
                        .map(folder -> folder.replaceFirst("/*$", "/"))
                        .orElse(run.isPresent() ? "" : guessed.folder()),
                window && (run.isPresent() || guessed.display() == Build.Display.NONE)
                        ? Build.Display.WINDOW
                        : guessed.display(),
                script.isPresent() || run.isPresent() ? List.of() : guessed.needs());
    }

    /** After the program come answers to "draw it now?" and "press Enter". */
    private static String typed(Input.Way way, String program) {
        return switch (way) {
            case STAGES -> "";
            case STDIN -> program;
            case PROMPT -> PROGRAM + "\n\n\n\n";
            case ARGUMENT, FIXED, WINDOW -> "y\n\n\n\n";
        };
    }

    // Here a path of Windows is just a strange name in the current folder, so the file is made under that very name.
    private List<SandboxFile> files(Input input, String folder, String program) {
        List<SandboxFile> files = new ArrayList<>(List.of(SandboxFile.of(folder + PROGRAM, program)));
        // A program may write its logs to a folder that only its author had.
        entry.strings()
                .map(ProjectPaths::folder)
                .filter(FOLDER_NAME.asMatchPredicate())
                .distinct()
                .limit(20)
                .forEach(name -> files.add(SandboxFile.of(name.startsWith("/") ? name : folder + name, "")));
        for (String name : input.names()) {
            files.add(SandboxFile.of(folder + name, program));
            if (name.startsWith("/")) {
                files.add(SandboxFile.of(name, program));
            } else if (name.startsWith("\\")) {
                // The source appends this to the name of the current folder.
                files.add(SandboxFile.of(folder.replaceFirst("/$", "") + name, program));
            }
        }
        return files;
    }
}
