package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.engine.TierChoice;
import dev.locus.operation.OperationPage;
import dev.locus.runtime.TierLog;
import dev.locus.source.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each way in which compiled code draws, run to its end and into every limit on the way. */
class CompiledDrawingTest {
    private static final String COUNT = "def count(n) { for i from 1 to n step 1 { yield i, -i; } }";

    static Stream<String> programs() {
        return Stream.of(
                "def f(n) { if n > 0 { size is n; draw (n, 1/(n - 2)) of (n, 0, 0); f(n - 1); f(n - 1); } } f(4);",
                "def line(n) { for T from 1 to n step 1 draw (T, n) of (T, n, 0); } for n from 12 to 0 step -3 { line(n); }",
                "def twice(x) = 2*g + x; for g from 1 to 9 step 1 { h = g; draw (twice(h), g); }",
                "for i from 1 to 9 step 1 { draw (i, i); rot is 1/(i - 7); }",
                COUNT + "for x, y in count(9) draw (x, y) of (1, 2, 3); draw (x, y);",
                COUNT + "def g() = x; for x, y in count(9) { draw (g(), y); if x > 6 { break; } } draw (x, y);",
                COUNT + "def f() { for x, y in count(9) { draw (x, y); if x > 6 { return x; } } } rot is f();",
                COUNT + "def f(n) { for a, b in count(n) { for c, d in count(a) { draw (b, sqrt(c)); } } } f(4);",
                COUNT + """
                def odd(n) { for x, y in count(n) { if x > 8 { return; } if mod(x, 2) { yield x; yield y; } } }
                for v in odd(20) { draw (v, 0); }
                for v in odd(20) { draw (0, v); if v > 4 { break; } }
                draw (v, v);
                """);
    }

    @ParameterizedTest
    @MethodSource("programs")
    void aLimitMetAnywhereGivesTheWalkersOperations(String text) {
        IsolatePool.runAlone(interpreter -> {
            Outcome whole = compare(interpreter, text, Limits.DEFAULT);
            assertThat(whole.tiers().entries(TierLog.Tier.JIT)).isPositive();
            for (long steps = 1; steps <= whole.steps(); steps++) {
                compare(interpreter, text, Limits.DEFAULT.withSteps(steps));
            }
            for (int depth = 1; depth <= 6; depth++) {
                compare(interpreter, text, TestLimits.withCallDepth(Limits.DEFAULT, depth));
            }
            return whole;
        });
    }

    @Test
    void loopsOverOneRangeShareOnlyWhatIsEqual() {
        // The blocks of these angles have the same first and last values, by which they are looked up.
        String text = """
                k = k + 1;
                for T from 0 to 9 step 1 draw (sin(angle(T)), cos(angle(T)) + 2**angle(T));
                """.repeat(8) + "def angle(a) = if a == 4 and k > 5 then k else a;";
        Outcome outcome = IsolatePool.runAlone(interpreter -> compare(interpreter, text, Limits.DEFAULT));
        assertThat(outcome.tiers().entries(TierLog.Tier.LANES)).isEqualTo(8);
    }

    private static Outcome compare(Interpreter interpreter, String text, Limits limits) {
        List<Trace> traces = new ArrayList<>();
        Outcome outcome = null;
        for (TierChoice tier : List.of(TierChoice.WALKER, TierChoice.COMPILED)) {
            OperationPage page = new OperationPage(0, Integer.MAX_VALUE);
            outcome = interpreter
                    .analyze(Job.of(text).with(limits).with(tier), false, page)
                    .outcome();
            traces.add(new Trace(page.operations(), outcome.diagnostics(), outcome.steps(), outcome.points()));
        }
        assertThat(traces.get(1)).as("with %s", limits).isEqualTo(traces.get(0));
        return outcome;
    }
}
