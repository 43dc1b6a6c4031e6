package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.locus.Interpreter;
import dev.locus.Outcome;
import dev.locus.runtime.TierLog;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.ClassLoaderMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What {@code /metrics} shows. Every label comes from a fixed set, so no request can make it grow. */
final class Metrics implements AutoCloseable {
    private static final String MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8";
    private static final Duration[] BUCKETS = LongStream.of(1, 5, 25, 100, 250, 1_000, 5_000, 15_000, 60_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final JvmGcMetrics collections = new JvmGcMetrics();

    // Finding a meter in the registry costs more than using it.
    private final Map<String, Timer> requests = new ConcurrentHashMap<>();
    private final Map<String, Counter> cache =
            counters("locus.cache.requests", "Lookups of a result", "result", "hit", "miss", "shared");
    private final Map<String, Counter> entries =
            tierCounters("locus.tier.entries", "Times that a tier was handed work");
    private final Map<String, Counter> bailouts =
            tierCounters("locus.tier.bailouts", "Times that a tier handed work back");
    private final Timer queue = stage("queue");
    private final Timer compile = stage("compile");
    private final Timer run = stage("run");
    private final Timer encode = stage("encode");

    Metrics() {
        Stream.of(
                        collections,
                        new JvmMemoryMetrics(),
                        new JvmThreadMetrics(),
                        new ClassLoaderMetrics(),
                        new ProcessorMetrics())
                .forEach(binder -> binder.bindTo(registry));
        Stream.of(Code.values()).filter(Code::isLimit).forEach(code -> limit(code.name()));
    }

    void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder(name, value).description(description).register(registry);
    }

    void request(String route, int status, long nanos) {
        requests.computeIfAbsent(
                        route + status,
                        unused -> timer("locus.requests", "Time from a request's head to the end of its reply")
                                .tags("route", route, "status", Integer.toString(status))
                                .register(registry))
                .record(nanos, TimeUnit.NANOSECONDS);
    }

    void cache(String result) {
        requireNonNull(cache.get(result)).increment();
    }

    void limitMet(String code) {
        limit(code).increment();
    }

    void ran(Outcome outcome) {
        compile.record(outcome.timings().compile(), TimeUnit.NANOSECONDS);
        run.record(outcome.timings().run(), TimeUnit.NANOSECONDS);
        encode.record(outcome.timings().encode(), TimeUnit.NANOSECONDS);
        for (TierLog.Tier tier : TierLog.Tier.values()) {
            requireNonNull(entries.get(label(tier)))
                    .increment((double) outcome.tiers().entries(tier));
            requireNonNull(bailouts.get(label(tier)))
                    .increment((double) outcome.tiers().bailouts(tier));
        }
        outcome.diagnostics().stream()
                .map(Diagnostic::code)
                // PICTURE_TOO_LARGE is answered with 413, so it is counted with the refused requests instead.
                .filter(code -> code.isLimit() && code != Code.PICTURE_TOO_LARGE)
                .distinct()
                .forEach(code -> limitMet(code.name()));
    }

    /** Wraps the work so that, when it finishes, it records how long it waited for an isolate. */
    <T> Function<Interpreter, T> timingTheWait(Function<Interpreter, T> work) {
        long queued = System.nanoTime();
        return interpreter -> {
            long waited = System.nanoTime() - queued;
            T result = work.apply(interpreter);
            queue.record(waited, TimeUnit.NANOSECONDS);
            return result;
        };
    }

    Reply scrape() {
        return Reply.ok(MEDIA_TYPE, registry.scrape().getBytes(UTF_8));
    }

    @Override
    public void close() {
        collections.close();
        registry.close();
    }

    private Counter limit(String code) {
        return Counter.builder("locus.limits.met")
                .description("Runs, requests and connections that were ended by a limit")
                .tag("limit", code)
                .register(registry);
    }

    private Timer stage(String name) {
        return timer("locus.stage", "Time in each stage of a program")
                .tag("stage", name)
                .register(registry);
    }

    private Map<String, Counter> tierCounters(String name, String description) {
        return counters(
                name,
                description,
                "tier",
                Stream.of(TierLog.Tier.values()).map(Metrics::label).toArray(String[]::new));
    }

    private Map<String, Counter> counters(String name, String description, String tag, String... values) {
        return Stream.of(values)
                .collect(Collectors.toMap(
                        value -> value,
                        value -> Counter.builder(name)
                                .description(description)
                                .tag(tag, value)
                                .register(registry)));
    }

    private static String label(TierLog.Tier tier) {
        return tier.name().toLowerCase(Locale.ROOT);
    }

    private static Timer.Builder timer(String name, String description) {
        return Timer.builder(name).description(description).serviceLevelObjectives(BUCKETS);
    }
}
