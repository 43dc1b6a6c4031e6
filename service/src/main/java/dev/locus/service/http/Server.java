package dev.locus.service.http;

import dev.locus.IsolatePool;
import dev.locus.service.grading.RubricJson;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.compression.Gzip;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import org.apache.commons.io.IOUtils;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The HTTP door: it wires the routes to a pool of isolates. */
public final class Server implements AutoCloseable {
    // Each waiting request holds a thread. These are left over, so that a full queue is refused and /health answers.
    private static final int SPARE_THREADS = 64;
    // A link holds its program.
    private static final int LONGEST_HEAD = 64 << 10;

    private final IsolatePool pool;
    private final Javalin app;

    /** Returns once it is listening. */
    public Server(Settings settings) {
        pool = new IsolatePool(settings.isolates(), settings.queue());
        ProgramRoutes programs = new ProgramRoutes(pool, settings.limits());
        app = Javalin.create(config -> {
                    configure(config, settings);
                    route(config.routes, programs, new GradingRoutes(pool, settings.limits()));
                })
                .start(settings.host(), settings.port());
    }

    public int port() {
        return app.port();
    }

    @Override
    public void close() {
        app.stop();
        pool.close();
    }

    private static void configure(JavalinConfig config, Settings settings) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = new CompressionStrategy(null, new Gzip(1));
        config.jetty.threadPool = new QueuedThreadPool(settings.isolates() + settings.queue() + SPARE_THREADS);
        config.jetty.modifyHttpConfiguration(http -> http.setRequestHeaderSize(LONGEST_HEAD));
        config.jetty.modifyServer(server -> server.setErrorHandler(Problems::handleMalformed));
    }

    private static void route(RoutesConfig routes, ProgramRoutes programs, GradingRoutes grading) {
        routes.before(ctx -> ctx.header("Vary", "Accept, Accept-Encoding, Accept-Language")
                .header("X-Content-Type-Options", "nosniff"));
        routes.post("/render", programs::render);
        routes.get("/render/{program}", programs::renderLink);
        routes.post("/analyze", programs::analyze);
        routes.post("/grade", grading::grade);
        routes.post("/grade/stages", grading::stages);
        routes.post("/grade/batch", grading::batch);
        routes.get(
                RubricJson.SCHEMA,
                ctx -> ctx.contentType("application/json").result(IOUtils.resourceToByteArray(RubricJson.SCHEMA)));
        routes.get("/health", ctx -> status(ctx, "alive"));
        routes.get("/ready", ctx -> status(ctx, "ready"));
        routes.get(
                "/openapi.yaml",
                ctx -> ctx.contentType("application/yaml").result(IOUtils.resourceToByteArray("/openapi.yaml")));
        new Pages().route(routes);
        routes.exception(Exception.class, Problems::handle);
        routes.exception(HttpResponseException.class, Problems::handle);
    }

    private static void status(Context ctx, String status) {
        ctx.contentType("application/json").result("{\"status\":\"" + status + "\"}\n");
    }
}
