package dev.locus.service.cli;

import ch.qos.logback.classic.LoggerContext;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.CourseSettings;
import dev.locus.service.http.Server;
import dev.locus.service.http.Settings;
import dev.locus.service.http.intake.Keys;
import io.javalin.util.JavalinException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "serve",
        description =
                "Runs the HTTP service. With LOCUS_API_KEYS, a comma list, callers need one of those keys. A course's staff hold one of LOCUS_STAFF_KEYS, and its assistants one of LOCUS_ASSISTANT_KEYS.")
final class ServeCommand extends Subcommand {
    private static final long LEAST_HEAP = 60L << 20;

    private final Map<String, String> environment;

    @Mixin
    private ServeFlags flags = new ServeFlags();

    @Mixin
    private CourseFlags courseFlags = new CourseFlags();

    @Mixin
    private WorkerFlags workerFlags = new WorkerFlags();

    ServeCommand(Terminal terminal, Map<String, String> environment) {
        super(terminal, List.of());
        this.environment = environment;
    }

    @Override
    public Integer call() throws InterruptedException {
        long heap = Runtime.getRuntime().maxMemory();
        if (heap < LEAST_HEAP) {
            throw new Rejection(Problem.INVALID_OPTION, "setting.heap", heap >> 20);
        }
        Optional<Path> folder = courseFlags.folder();
        Settings settings = flags.settings(environment.getOrDefault(ServeFlags.KEYS, ""), heap, folder.isPresent());
        if (folder.isEmpty() && courseFlags.namesStore()) {
            throw new Rejection(Problem.INVALID_OPTION, "course.needed", "--data");
        }
        String staffKeys = environment.getOrDefault(CourseFlags.STAFF_KEYS, "");
        Optional<String> madeKey = folder.filter(course -> staffKeys.isBlank()).map(course -> newStaffKey(settings));
        int projects = workerFlags.projects(0);
        Server server = start(
                settings,
                folder.map(course -> course(course, madeKey.orElse(staffKeys))).orElse(null));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server), "shutdown"));

        warn(settings);
        if (folder.isPresent() && projects > 0) {
            OwnWorker.start(server, projects, courseFlags.dataFolder(environment));
        }
        terminal.out().println("Locus is listening on " + server.address());
        folder.ifPresent(course -> terminal.out()
                .println("The course is at " + courseFlags.publicUrl().orElse(server.address()) + "/course"));
        // The log goes to standard error, and is often kept and shared.
        madeKey.ifPresent(key -> terminal.out().println("Staff key, until Locus stops: " + key));
        InliningHints.give();
        Thread.currentThread().join();
        return Main.DONE;
    }

    private static String newStaffKey(Settings settings) {
        if (!isLoopback(settings.host())) {
            throw new Rejection(Problem.INVALID_OPTION, "course.staff.keys");
        }
        return UUID.randomUUID().toString().replace("-", "");
    }

    private CourseSettings course(Path folder, String staffKeys) {
        Logger log = LoggerFactory.getLogger(ServeCommand.class);
        return new CourseSettings(
                folder,
                () -> courseFlags.open(environment, store -> log.info("The course's data is in {}", store)),
                spoolFolder(),
                Keys.parse(staffKeys),
                Keys.parse(environment.getOrDefault(CourseFlags.ASSISTANT_KEYS, "")),
                courseFlags.publicUrl().orElse(null));
    }

    private Path spoolFolder() {
        Optional<Path> data = courseFlags.dataFolder(environment);
        // SQLite makes its folder itself, for its owner alone.
        if (environment.getOrDefault(CourseFlags.DATABASE_URL, "").isBlank()) {
            return data.orElseThrow();
        }
        data.ifPresent(folder -> Terminal.makeFolder(folder.toString()));
        return data.orElse(Path.of(System.getProperty("java.io.tmpdir")));
    }

    private void warn(Settings settings) {
        Logger log = LoggerFactory.getLogger(ServeCommand.class);
        if (!settings.trust().keys().required() && !isLoopback(settings.host())) {
            log.warn(
                    "Listening on {} without API keys: anyone who can reach it can run programs. Set {}.",
                    settings.host(),
                    ServeFlags.KEYS);
        }
        // Unknown variables give only a warning,
        // because Kubernetes sets LOCUS_* variables for a service that is named locus.
        Set<String> unknown = new TreeSet<>(environment.keySet());
        unknown.removeIf(name -> !name.startsWith("LOCUS_")
                || List.of(
                                ServeFlags.KEYS,
                                CourseFlags.STAFF_KEYS,
                                CourseFlags.ASSISTANT_KEYS,
                                CourseFlags.DATABASE_URL)
                        .contains(name));
        spec.options().forEach(flag -> Variables.of(flag).ifPresent(unknown::remove));
        if (!unknown.isEmpty()) {
            log.warn("These variables are no settings, and are ignored: {}", unknown);
        }
    }

    private static boolean isLoopback(String host) {
        InetAddress address = new InetSocketAddress(host, 0).getAddress();
        return address != null && address.isLoopbackAddress();
    }

    private static void stop(Server server) {
        server.close();
        // Writes what is still queued, and gives up after a second if nobody reads the log.
        ((LoggerContext) LoggerFactory.getILoggerFactory())
                .getLogger(Logger.ROOT_LOGGER_NAME)
                .detachAndStopAllAppenders();
    }

    private static Server start(Settings settings, @Nullable CourseSettings course) {
        try {
            return new Server(settings, course);
        } catch (JavalinException failure) {
            String reason = Objects.requireNonNullElse(
                    ExceptionUtils.getRootCause(failure).getMessage(), "no such address");
            throw new Rejection(Problem.INVALID_OPTION, "serve.failed", settings.host(), settings.port(), reason);
        }
    }
}
