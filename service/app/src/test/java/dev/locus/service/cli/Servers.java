package dev.locus.service.cli;

import dev.locus.service.course.Worker;
import dev.locus.service.http.CourseSettings;
import dev.locus.service.http.Server;
import dev.locus.service.http.Settings;
import dev.locus.service.http.intake.Keys;
import dev.locus.service.interpreters.sandbox.Host;
import dev.locus.service.store.Database;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import picocli.CommandLine;

/** Servers in the tests' own process, set up by the flags of {@code locus serve}. */
public final class Servers {
    private static final long HEAP = 512L << 20;

    private Servers() {}

    public static Server start(String flags) {
        return start("", flags);
    }

    public static Server start(String keys, String flags) {
        String[] words = ("--port 0 --log-requests false --warm-up false  " + flags).split(" +");
        return new Server(CommandLine.populateCommand(new ServeFlags(), words).settings(keys, HEAP, false), null);
    }

    /** With the staff key {@code staff}. */
    public static Server course(Path folder, Path data, String keys) {
        Settings settings = CommandLine.populateCommand(
                        new ServeFlags(),
                        "--port",
                        "0",
                        "--log-requests",
                        "false",
                        "--warm-up",
                        "false",
                        "--isolates",
                        "2")
                .settings(keys, HEAP, true);
        return new Server(
                settings,
                new CourseSettings(
                        folder, () -> Database.sqlite(data), data, Keys.parse("staff"), Keys.parse("assistant"), null));
    }

    /** That of {@code locus worker}. It skips the test on a machine that cannot run projects. */
    public static Worker.Workshop workshop() {
        assumeSandbox();
        Host host = Host.of(true, List.of(), List.of());
        return (question, answer, task) -> WorkerCommand.mark(host, question, answer, task);
    }

    public static void assumeSandbox() {
        SampleProject.assumeTools();
    }

    /** What {@code locus invite} prints. */
    public static String invite(Object... args) {
        return Ran.locus("", ArrayUtils.addFirst(args, "invite")).out();
    }

    /** The variables that only a course has. */
    public static Set<String> courseVariables() {
        Set<String> names =
                new HashSet<>(Set.of(CourseFlags.STAFF_KEYS, CourseFlags.ASSISTANT_KEYS, CourseFlags.DATABASE_URL));
        new CommandLine(new WorkerFlags())
                .getCommandSpec()
                .options()
                .forEach(flag -> Variables.of(flag).ifPresent(names::add));
        new CommandLine(new CourseFlags())
                .getCommandSpec()
                .options()
                .forEach(flag -> Variables.of(flag).ifPresent(names::add));
        return names;
    }

    /** Every other variable that {@code locus serve} reads. */
    public static Set<String> variables() {
        Set<String> names = new HashSet<>(Set.of(ServeFlags.KEYS));
        new CommandLine(new ServeFlags())
                .getCommandSpec()
                .options()
                .forEach(flag -> Variables.of(flag).ifPresent(names::add));
        return names;
    }
}
