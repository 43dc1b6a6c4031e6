package dev.locus.service.cli;

import static dev.locus.service.cli.Variables.within;

import dev.locus.pool.Capacity;
import dev.locus.service.http.CrossOrigin;
import dev.locus.service.http.Settings;
import dev.locus.service.http.intake.Keys;
import dev.locus.service.http.intake.Proxies;
import dev.locus.service.http.intake.Rates;
import dev.locus.source.Limits;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The settings of a server. Those that are not given follow the machine's cores and heap. */
final class ServeFlags {
    static final String KEYS = "LOCUS_API_KEYS";

    private static final long MIB = 1 << 20;
    private static final long HOUR_MS = 3_600_000;
    private static final int USUAL_QUEUE = 256;
    private static final long USUAL_WAIT_MS = 15_000;
    // A whole class may press Check in the same second, and a student who is refused would only press it again.
    private static final int QUEUE_OF_A_COURSE = 2_048;
    private static final long WAIT_MS_OF_A_COURSE = 45_000;
    private static final long HEAP_OF_AN_ISOLATE = 128 * MIB;
    private static final long HEAP_OF_A_CONNECTION = MIB / 2;
    private static final long MOST_USUAL_CACHE_MIB = 256;

    @Option(
            names = "--host",
            paramLabel = "HOST",
            description = "The address to listen on (LOCUS_HOST). Default: 127.0.0.1.")
    private String host = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port, or 0 for any free one (LOCUS_PORT). Default: 8080.")
    private int port = 8080;

    @Option(
            names = "--isolates",
            paramLabel = "N",
            description = "Programs that run at once (LOCUS_ISOLATES). Default: one a core.")
    private @Nullable Integer isolates;

    @Option(
            names = "--queue",
            paramLabel = "N",
            description = "Programs that may wait (LOCUS_QUEUE). Default: 256, or 2048 with a course.")
    private @Nullable Integer queue;

    @Option(
            names = "--wait-ms",
            paramLabel = "N",
            description = "How long one may wait (LOCUS_WAIT_MS). Default: 15000, or 45000 with a course.")
    private @Nullable Long waitMs;

    @Option(
            names = "--rate",
            paramLabel = "N",
            description = "Requests a second for each caller (LOCUS_RATE). Default: 0, no limit.")
    private double rate;

    @Option(
            names = "--burst",
            paramLabel = "N",
            description = "Requests that a caller may save up (LOCUS_BURST). Default: a second's worth.")
    private @Nullable Integer burst;

    @Option(
            names = "--trusted-proxies",
            paramLabel = "LIST",
            description = "Addresses or ranges whose X-Forwarded-For is believed (LOCUS_TRUSTED_PROXIES).")
    private String proxies = "";

    @Option(
            names = "--cors-origins",
            paramLabel = "LIST",
            description = "Origins whose pages may call the server, or * (LOCUS_CORS_ORIGINS).")
    private String origins = "";

    @Option(
            names = "--cache-mib",
            paramLabel = "N",
            description = "Size of the result cache, or 0 (LOCUS_CACHE_MIB). Default: 1/16 of the heap, up to 256.")
    private @Nullable Long cacheMib;

    @Option(
            names = "--client-timeout-ms",
            paramLabel = "N",
            description = "How long a client may move under 1 KiB a second (LOCUS_CLIENT_TIMEOUT_MS). Default: 10000.")
    private long clientMs = 10_000;

    @Option(
            names = "--drain-ms",
            paramLabel = "N",
            description = "How long it still takes work once /ready fails (LOCUS_DRAIN_MS). Default: 0.")
    private long drainMs;

    @Option(
            names = "--stop-timeout-ms",
            paramLabel = "N",
            description = "How long stopping waits for accepted work (LOCUS_STOP_TIMEOUT_MS). Default: 60000.")
    private long stopMs = 60_000;

    @Option(
            names = "--log-requests",
            arity = "1",
            paramLabel = "BOOLEAN",
            description = "Whether each request is logged (LOCUS_LOG_REQUESTS). Default: true.")
    private boolean logsRequests = true;

    @Option(
            names = "--warm-up",
            arity = "1",
            paramLabel = "BOOLEAN",
            description =
                    "Whether it draws for a few seconds while idle, to be fast sooner (LOCUS_WARM_UP). Default: true.")
    private boolean warmsUp = true;

    @Mixin
    private LimitFlags limitFlags = new LimitFlags();

    Settings settings(String keys, long heap, boolean hasCourse) {
        long usualWaitMs = hasCourse ? WAIT_MS_OF_A_COURSE : USUAL_WAIT_MS;
        int usualQueue = hasCourse ? QUEUE_OF_A_COURSE : USUAL_QUEUE;
        long usualIsolates =
                Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), heap / HEAP_OF_AN_ISOLATE));
        long usualCacheMib = Math.min(MOST_USUAL_CACHE_MIB, heap / 16 / MIB);
        Limits limits = limitFlags.limits();
        return new Settings(
                host,
                within("--port", port, 0, 65_535),
                limits,
                Capacity.shared(
                        isolates == null ? (int) usualIsolates : within("--isolates", isolates, 1, 1_024),
                        queue == null ? usualQueue : within("--queue", queue, 0, 10_000),
                        waitMs == null ? usualWaitMs : within("--wait-ms", waitMs, 1, HOUR_MS),
                        limits.timeMs(),
                        heap),
                MIB * (cacheMib == null ? usualCacheMib : within("--cache-mib", cacheMib, 0, heap / 4 / MIB)),
                heap / 2,
                (int) Math.max(256, Math.min(16_384, heap / HEAP_OF_A_CONNECTION)),
                new Settings.Trust(
                        Keys.parse(keys), rates(), new Proxies(items(proxies)), CrossOrigin.of(items(origins))),
                new Settings.Timeouts(
                        within("--client-timeout-ms", clientMs, 100, HOUR_MS),
                        within("--drain-ms", drainMs, 0, HOUR_MS),
                        within("--stop-timeout-ms", stopMs, 0, HOUR_MS)),
                logsRequests,
                warmsUp);
    }

    private Rates rates() {
        double perSecond = rate == 0 ? 0 : within("--rate", rate, 0.001, 1_000_000);
        return new Rates(
                perSecond, burst == null ? (int) Math.ceil(perSecond) : within("--burst", burst, 1, 1_000_000));
    }

    private static List<String> items(String list) {
        return Stream.of(list.split("[,\\s]+")).filter(item -> !item.isEmpty()).toList();
    }
}
