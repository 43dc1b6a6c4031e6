package dev.locus.service.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Job;
import dev.locus.actuator.Look;
import dev.locus.actuator.Viewport;
import dev.locus.engine.TierChoice;
import dev.locus.operation.OperationPage;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import dev.locus.source.Source;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The options of one request. Each is checked as it is given. */
public final class Options {
    private static final long DEFAULT_PAGE = 10_000;
    private static final int FIT_WIDTH = 800;
    private static final int FIT_HEIGHT = 600;

    private final List<Option<?>> allowed;
    private final Map<String, String> given = new TreeMap<>();

    public Options(List<Option<?>> allowed) {
        this.allowed = allowed;
    }

    public Options put(String name, String value) {
        Option<?> option = allowed.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Rejection(Problem.INVALID_OPTION, "option.unknown", name, names()));
        option.parse(value);
        if (given.put(name, value) != null) {
            throw new Rejection(Problem.INVALID_OPTION, "option.twice", name);
        }
        return this;
    }

    /** The same text for the same options, in whatever order and spelling they came. */
    public String canonical() {
        StringBuilder text = new StringBuilder();
        for (Option<?> option : allowed) {
            get(option).ifPresent(value -> text.append(option.name() + "=" + value + ";"));
        }
        return text.toString();
    }

    public List<String> names() {
        return allowed.stream().map(Option::name).toList();
    }

    public <T> Optional<T> get(Option<T> option) {
        return Optional.ofNullable(given.get(option.name())).map(option::parse);
    }

    /** Puts {@code lang} first, so that a refusal of another option is in that language. */
    public void putAll(List<Map.Entry<String, String>> options) {
        options.stream()
                .sorted(Comparator.comparing(option -> !option.getKey().equals(Option.LANG.name())))
                .forEachOrdered(option -> put(option.getKey(), option.getValue()));
    }

    public Job job(String source, Limits limits, Dialect usualDialect) {
        return new Job(
                new Source(source),
                get(Option.DIALECT).orElse(usualDialect),
                get(Option.TIER).orElse(TierChoice.AUTO),
                lowered(limits),
                viewport(limits),
                Set.of());
    }

    private Limits lowered(Limits limits) {
        return limits.withSteps(atMost(Option.MAX_STEPS, limits.steps()))
                .withTimeMs(atMost(Option.TIMEOUT_MS, limits.timeMs()));
    }

    /** {@code usualFormat} is asked only if no format is given. */
    public Look look(Supplier<Look.Format> usualFormat) {
        return new Look(
                get(Option.STYLE).orElse(Look.DEFAULT.style()),
                get(Option.Y_AXIS).orElse(Look.DEFAULT.yAxis()),
                get(Option.FORMAT).orElseGet(usualFormat));
    }

    /** The charset of a submitted program that does not state its own. */
    public Charset sourceCharset() {
        return get(Option.SOURCE_CHARSET).orElse(UTF_8);
    }

    public Set<Stage> stages() {
        return get(Option.STAGES).orElse(Set.of(Stage.TOKENS, Stage.AST, Stage.OPERATIONS));
    }

    /** An empty page, to be filled by a run. */
    public OperationPage page() {
        long limit = stages().contains(Stage.OPERATIONS) ? get(Option.LIMIT).orElse(DEFAULT_PAGE) : 0;
        return new OperationPage(get(Option.OFFSET).orElse(0L), (int) limit);
    }

    private Viewport viewport(Limits limits) {
        if (get(Option.WIDTH).isPresent() != get(Option.HEIGHT).isPresent()) {
            throw new Rejection(Problem.INVALID_OPTION, "option.window");
        }
        boolean fit = get(Option.FIT).orElse(false);
        if (get(Option.WIDTH).isEmpty()) {
            return fit
                    ? Viewport.window(Math.min(FIT_WIDTH, limits.window()), Math.min(FIT_HEIGHT, limits.window()))
                            .fitted()
                    : Viewport.AUTOMATIC;
        }
        Viewport window = Viewport.window(
                (int) atMost(Option.WIDTH, limits.window()), (int) atMost(Option.HEIGHT, limits.window()));
        return fit ? window.fitted() : window;
    }

    private long atMost(Option<Long> option, long limit) {
        long value = get(option).orElse(limit);
        if (value > limit) {
            throw new Rejection(Problem.INVALID_OPTION, "option.above", option.name(), limit, value);
        }
        return value;
    }
}
