package dev.locus.service.cli;

import ch.qos.logback.classic.LoggerContext;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.Server;
import dev.locus.service.http.Settings;
import io.javalin.util.JavalinException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Runs the HTTP service. With LOCUS_API_KEYS, a comma list, callers need one of those keys.")
final class ServeCommand implements Callable<Integer> {
    private static final long LEAST_HEAP = 60L << 20;

    private final Terminal terminal;
    private final Map<String, String> environment;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Mixin
    private ServeFlags flags = new ServeFlags();

    ServeCommand(Terminal terminal, Map<String, String> environment) {
        this.terminal = terminal;
        this.environment = environment;
    }

    @Override
    public Integer call() throws InterruptedException {
        long heap = Runtime.getRuntime().maxMemory();
        if (heap < LEAST_HEAP) {
            throw new Rejection(Problem.INVALID_OPTION, "setting.heap", heap >> 20);
        }
        Settings settings = flags.settings(environment.getOrDefault(ServeFlags.KEYS, ""), heap);
        Server server = start(settings);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server), "shutdown"));
        String host = settings.host().contains(":") ? "[" + settings.host() + "]" : settings.host();
        warn(settings);
        terminal.out().println("Locus is listening on http://" + host + ":" + server.port());
        Thread.currentThread().join();
        return Main.DONE;
    }

    private void warn(Settings settings) {
        Logger log = LoggerFactory.getLogger(ServeCommand.class);
        if (!settings.trust().keys().required() && !isLoopback(settings.host())) {
            log.warn(
                    "Listening on {} without API keys: anyone who can reach it can run programs. Set {}.",
                    settings.host(),
                    ServeFlags.KEYS);
        }
        // Unknown variables give only a warning, because Kubernetes sets LOCUS_* variables for a service that is named
        // locus.
        Set<String> unknown = new TreeSet<>(environment.keySet());
        unknown.removeIf(name -> !name.startsWith("LOCUS_") || name.equals(ServeFlags.KEYS));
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

    private static Server start(Settings settings) {
        try {
            return new Server(settings);
        } catch (JavalinException failure) {
            String reason = Objects.requireNonNullElse(
                    ExceptionUtils.getRootCause(failure).getMessage(), "no such address");
            throw new Rejection(Problem.INVALID_OPTION, "serve.failed", settings.host(), settings.port(), reason);
        }
    }
}
