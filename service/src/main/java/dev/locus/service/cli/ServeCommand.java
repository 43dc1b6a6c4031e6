package dev.locus.service.cli;

import dev.locus.service.http.Server;
import dev.locus.service.http.Settings;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import io.javalin.util.JavalinException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Runs the HTTP service.")
final class ServeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(
            names = "--host",
            paramLabel = "HOST",
            defaultValue = "${env:LOCUS_HOST:-127.0.0.1}",
            description = "The address to listen on (LOCUS_HOST). Default: 127.0.0.1.")
    private String host = "";

    @Option(
            names = "--port",
            paramLabel = "N",
            defaultValue = "${env:LOCUS_PORT:-8080}",
            description = "The port, or 0 for any free one (LOCUS_PORT). Default: 8080.")
    private int port;

    @Option(
            names = "--isolates",
            paramLabel = "N",
            defaultValue = "${env:LOCUS_ISOLATES}",
            description = "Programs that run at once (LOCUS_ISOLATES). Default: one a core.")
    private @Nullable Integer isolates;

    @Option(
            names = "--queue",
            paramLabel = "N",
            defaultValue = "${env:LOCUS_QUEUE:-256}",
            description = "Programs that may wait (LOCUS_QUEUE). Default: 256.")
    private int queue;

    @Mixin
    private LimitFlags limitFlags = new LimitFlags();

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        Server server = start(settings());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));
        terminal.out()
                .println("Locus is listening on http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                        + server.port());
        Thread.currentThread().join();
        return Main.DONE;
    }

    private Settings settings() {
        int cores = Runtime.getRuntime().availableProcessors();
        return new Settings(
                host,
                (int) LimitFlags.within("--port", port, 0, 65_535),
                (int) LimitFlags.within("--isolates", isolates == null ? cores : isolates, 1, 1_024),
                (int) LimitFlags.within("--queue", queue, 0, 10_000),
                limitFlags.limits());
    }

    private Server start(Settings settings) {
        try {
            return new Server(settings);
        } catch (JavalinException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String reason = Objects.requireNonNullElse(cause.getMessage(), "no such address");
            throw new Rejection(Problem.INVALID_OPTION, "serve.failed", host, port, reason);
        }
    }
}
