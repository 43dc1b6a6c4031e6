package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.IsolatePool;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.intake.Admission;
import dev.locus.service.http.intake.BodyRule;
import dev.locus.service.http.intake.Intake;
import dev.locus.service.http.intake.MemoryBudget;
import dev.locus.service.http.intake.RoutePolicy;
import dev.locus.service.http.intake.WatchedConnector;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.compression.Gzip;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server: it connects the routes to a pool of isolates, and starts and stops both. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);
    // These threads never wait for an isolate or a client, so a few are enough.
    private static final int SPARE_THREADS = 24;
    // The request line can be long, because a link contains a whole program.
    private static final int LONGEST_HEAD = 64 << 10;

    private final Settings settings;
    private final IsolatePool pool;
    private final Metrics metrics = new Metrics();
    private final MemoryBudget memory;
    private final ResultCache cache;
    private final ClassQueue classes = new ClassQueue();
    private final @Nullable CourseServer course;
    private final Admission admission;
    private final Javalin app;
    private volatile boolean stopping;

    /** Returns once it is listening. {@code published} is null for a server without a course. */
    public Server(Settings settings, @Nullable CourseSettings published) {
        this.settings = settings;
        pool = new IsolatePool(settings.capacity());
        if (settings.warmsUp()) {
            pool.offer(new Rehearsal(pool));
        }
        memory = new MemoryBudget(settings.transferBytes());
        cache = new ResultCache(pool, settings.cacheBytes(), metrics);
        Settings.Trust trust = settings.trust();
        CourseServer opened = published == null ? null : new CourseServer(published, settings, pool);
        course = opened;
        admission = new Admission(
                trust.keys(),
                token -> opened == null ? Optional.empty() : opened.callers.alias(token),
                trust.rates(),
                trust.proxies(),
                memory);
        app = Javalin.create(this::configure);
        try {
            app.start();
        } catch (RuntimeException failure) {
            release();
            throw failure;
        }
    }

    public boolean needsWorker() {
        return course != null && course.needsWorker();
    }

    public int port() {
        return app.port();
    }

    /** Where it listens, as in {@code http://127.0.0.1:8080}. */
    public String address() {
        return "http://" + (settings.host().contains(":") ? "[" + settings.host() + "]" : settings.host()) + ":"
                + port();
    }

    /** Fails {@code /ready}, then refuses new work, finishes what it accepted, and only then closes its port. */
    @Override
    public void close() {
        stopping = true;
        LOG.info("Stopping");
        try {
            Thread.sleep(settings.timeouts().drainMs());
            if (!admission.close(settings.timeouts().stopMs())) {
                LOG.warn("Some requests were not answered within --stop-timeout-ms");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        app.stop();
        release();
        LOG.info("Stopped");
    }

    private void release() {
        if (course != null) {
            course.close();
        }
        classes.close();
        pool.close();
        metrics.close();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = new CompressionStrategy(null, new Gzip(1));
        int threads = Runtime.getRuntime().availableProcessors() + SPARE_THREADS;
        config.jetty.threadPool = new QueuedThreadPool(threads, threads);
        config.jetty.addConnector(this::connector);
        Routes routes = routes(config);
        config.jetty.modifyServer(server -> {
            server.setErrorHandler(Problems::handleMalformed);
            server.setHandler(
                    new Intake(routes::policyOf, admission, new RequestLog(metrics, settings.logsRequests())));
        });
        config.routes.before(this::receive);

        config.routes.exception(Exception.class, Problems::handle);
        config.routes.exception(HttpResponseException.class, Problems::handle);

        publishGauges();
    }

    private WatchedConnector connector(org.eclipse.jetty.server.Server server, HttpConfiguration http) {
        http.setRequestHeaderSize(LONGEST_HEAD);
        // Jetty's header cache would use about 100 KiB for each open connection.
        http.setHeaderCacheSize(0);
        http.setOutputBufferSize(Replies.BUFFERED);
        http.setOutputAggregationSize(Replies.BUFFERED);
        WatchedConnector connector = new WatchedConnector(
                server, http, settings.timeouts().clientMs(), settings.connections(), metrics::limitMet);
        connector.setHost(settings.host());
        connector.setPort(settings.port());
        metrics.gauge(
                "locus.connections",
                "Open connections",
                () -> connector.getConnectedEndPoints().size());
        return connector;
    }

    private Routes routes(JavalinConfig config) {
        Routes routes = new Routes(config);
        new ProgramRoutes(cache, metrics, settings.limits()).addTo(routes);
        new GradingRoutes(pool, metrics, settings.limits(), classes).addTo(routes);
        new JobeRoutes(pool, settings.limits()).addTo(routes);
        if (course != null) {
            course.addTo(routes, classes, this::address);
        } else {
            refuseCourseRoutes(routes);
        }
        new Pages().addTo(routes);
        routes.get("/health", RoutePolicy.Access.OPEN, ctx -> status(ctx, "alive"));
        routes.get("/ready", RoutePolicy.Access.OPEN, ctx -> {
            if (stopping) {
                throw new Rejection(Problem.STOPPING, "stopping");
            }
            if (course != null) {
                course.requireReady();
            }
            status(ctx, "ready");
        });
        routes.get("/metrics", RoutePolicy.Access.OPERATOR, ctx -> Replies.send(ctx, metrics.scrape()));
        return routes;
    }

    private static void refuseCourseRoutes(Routes routes) {
        Handler refusal = ctx -> {
            throw new Rejection(Problem.NOT_FOUND, "no.course", ctx.path());
        };
        for (String path : List.of(
                "/course",
                "/learn/*",
                "/teach/*",
                "/assignments",
                "/assignments/*",
                "/students",
                "/students/*",
                "/lti/*")) {
            routes.get(path, RoutePolicy.Access.OPEN, refusal);
            routes.post(path, json -> BodyRule.NONE, refusal);
        }
    }

    private void receive(Context ctx) {
        ctx.header("Vary", "Accept, Accept-Encoding, Accept-Language").header("X-Content-Type-Options", "nosniff");
        settings.trust().crossOrigin().label(ctx);
        Requests.state(ctx).requireAdmitted();
        if (CrossOrigin.isPreflight(ctx.req().getMethod(), ctx.header("Access-Control-Request-Method"))) {
            CrossOrigin.answerPreflight(ctx);
        }
    }

    private void publishGauges() {
        if (course != null) {
            course.publishGauges(metrics);
        }
        metrics.gauge("locus.isolates", "Programs that can run at once", settings.capacity()::isolates);
        metrics.gauge("locus.isolates.busy", "Isolates that are running a program", pool::running);
        metrics.gauge("locus.isolates.slow", "Isolates whose program has turned out slow", pool::runningSlow);
        metrics.gauge("locus.classes.waiting", "Classes that are waiting to be graded", classes::waiting);
        metrics.gauge("locus.queue.capacity", "Programs that may wait", settings.capacity()::queue);
        metrics.gauge("locus.queue.waiting", "Programs that are waiting", pool::waiting);
        metrics.gauge("locus.cache.bytes", "Memory that the result cache holds", cache::bytes);
        metrics.gauge("locus.transfer.bytes", "Memory that requests and replies are charged for", memory::held);
    }

    private static void status(Context ctx, String status) {
        Replies.send(ctx, Reply.ok(Reply.JSON, ("{\"status\":\"" + status + "\"}\n").getBytes(UTF_8)));
    }
}
