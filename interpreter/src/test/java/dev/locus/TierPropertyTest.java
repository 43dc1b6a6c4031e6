package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.engine.TierChoice;
import dev.locus.math.Primitive;
import dev.locus.runtime.TierLog;
import dev.locus.source.Limits;
import java.util.EnumSet;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

class TierPropertyTest {
    @Provide
    Arbitrary<String> programs() {
        Arbitrary<String> header = Arbitraries.of(
                "0 to 600 step 1",
                "-3 to 3 step 0.01",
                "5 to -5 step -1/64",
                "1 to 1 step 0",
                "1 to 0 step 1",
                "2**53 - 300 to 2**54 step 1");
        return Combinators.combine(
                        Arbitraries.of(1, 2, 9),
                        header,
                        expression(4),
                        expression(4),
                        Arbitraries.of("", "of (T, k, 0)"))
                .as((size, range, x, y, tint) -> "size is " + size + "; for T from " + range + " draw (" + x + ", " + y
                        + ") " + tint + "; draw (T, k); k = k + 1;")
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(loops -> "k = 2;" + String.join("\n", loops));
    }

    @Property(seed = "2", tries = 300)
    @Tag("slow")
    void everyTierAgreesWithTheWalker(
            @ForAll("programs") String text, @ForAll @IntRange(max = 100) int percentOfSteps) {
        Job whole = Job.of(text).with(TierChoice.WALKER);
        Trace complete = Trace.of(whole);
        assertThat(complete.steps()).isPositive();
        Job cut = whole.with(Limits.DEFAULT.withSteps(complete.steps() * percentOfSteps / 100));
        Trace stopped = Trace.of(cut);
        for (TierChoice tier : EnumSet.complementOf(EnumSet.of(TierChoice.WALKER))) {
            assertThat(Trace.of(whole.with(tier))).isEqualTo(complete);
            assertThat(Trace.of(cut.with(tier))).isEqualTo(stopped);
        }
    }

    @Property(seed = "3", tries = 20)
    void theComparisonReallyRunsLanes(@ForAll("programs") String text) {
        Job job = Job.of("for T from 0 to 1 step 1 draw (T, T);" + text);
        assertThat(new Interpreter()
                        .render(job.with(TierChoice.COMPILED))
                        .outcome()
                        .tiers()
                        .entries(TierLog.Tier.LANES))
                .isPositive();
        assertThat(new Interpreter()
                        .render(job.with(TierChoice.WALKER))
                        .outcome()
                        .tiers()
                        .entries(TierLog.Tier.LANES))
                .isZero();
    }

    private static Arbitrary<String> expression(int depth) {
        Arbitrary<String> leaf = Arbitraries.of("T", "k", "0", "(-0)", "2.5", "sin(T)", "cos(T)", "(T*k)");
        if (depth == 0) {
            return leaf;
        }
        Arbitrary<String> inner = expression(depth - 1);
        return Arbitraries.oneOf(List.of(
                        leaf,
                        inner.map(angle -> "(cos(" + angle + ")*T - sin(" + angle + "))"),
                        Combinators.combine(inner, Arbitraries.of(" + ", " - ", "*", "/", "**"), inner)
                                .as((a, operator, b) -> "(" + a + operator + b + ")"),
                        Combinators.combine(Arbitraries.of(Primitive.functions().values()), inner, inner)
                                .as((function, a, b) ->
                                        function.text() + "(" + a + (function.arity() == 2 ? ", " + b : "") + ")")))
                .withoutEdgeCases();
    }
}
