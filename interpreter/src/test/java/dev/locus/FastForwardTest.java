package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.engine.TierChoice;
import dev.locus.runtime.TierLog;
import dev.locus.source.Limits;
import dev.locus.trace.EventPage;
import dev.locus.trace.PixelFinder;
import dev.locus.trace.RunState;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A page far into a run, and a pixel's event, must be the walker's, although compiled code goes most of the way. */
class FastForwardTest {
    private static final String WALK =
            "def walk(n) { for i from 1 to n step 1 { yield mod(7*i, 90), i/200; if i > 15000 { return; } } }";

    static Stream<String> programs() {
        return Stream.of(
                "def f(x, n) { if n == 0 { draw (x/300, mod(x, 50)); return; } f(2*x, n - 1); f(2*x + 1, n - 1); } f(0, 14);",
                "def g(a) { for k from 1 to 3 step 1 { if a > k*50 { return k; } } } for y from 0 to 80 step 1 { size is 1 + mod(y, 2);"
                        + " for x from 0 to 200 step 1 { draw (x, print(y) + g(x)/9); draw (1/0, 0); } }",
                WALK + "for x, y in walk(20000) { n = n + 1; draw (x, y); if n == 14000 { break; } } draw (n/100, 1);",
                WALK
                        + "def twice() { for a, b in walk(20000) { yield a, b; yield b, a; } } for x, y in twice() { draw (x, y); if y > 70 and x > 70 { break; } }",
                "def down(n) = if n < 1 then 0 else 1 + down(n - 1); for i from 1 to 90 step 1 { draw (i, down(45*i)/50); }",
                "while 1 { n = n + 1; draw (mod(n, 97), n/300); rot is 0/(25000 - n); }");
    }

    @ParameterizedTest
    @MethodSource("programs")
    void givesWhatTheWalkerGives(String text) {
        IsolatePool.runAlone(interpreter -> {
            Replay walker = new Replay(interpreter, job(text).with(TierChoice.WALKER));
            Replay fast = new Replay(interpreter, job(text));
            Replay.Trace counted = same(walker, fast, replay -> replay.run(EventPage.Query.of(0, 0), false));
            assertThat(counted.outcome().tiers().entries(TierLog.Tier.JIT)).isPositive();
            long count = counted.page().count().orElseThrow();
            for (long offset : new long[] {count / 3, count - 4_000, count - 2, count + 9}) {
                same(walker, fast, replay -> replay.run(EventPage.Query.of(offset, 5), true));
            }
            for (int x : new int[] {40, 54}) {
                assertThat(same(walker, fast, replay -> replay.pixel(x, 44, PixelFinder.MAX_WITHIN))
                                .page()
                                .events())
                        .hasSize(1);
            }
            return count;
        });
    }

    private static Job job(String text) {
        return Job.of(text).with(Limits.DEFAULT.withTimeMs(600_000));
    }

    private static Replay.Trace same(Replay walker, Replay fast, Function<Replay, Replay.Trace> question) {
        Replay.Trace actual = question.apply(fast);
        assertThat(told(actual)).isEqualTo(told(question.apply(walker)));
        return actual;
    }

    private static List<Object> told(Replay.Trace trace) {
        Outcome outcome = trace.outcome();
        return Arrays.asList(
                trace.page().events(),
                trace.page().nextOffset(),
                trace.page().count(),
                trace.end(),
                outcome.diagnostics(),
                outcome.steps(),
                outcome.output().lines());
    }

    @Test
    void aCallThatTheStepsDoNotReachShowsItsOwnArguments() {
        Job job = Job.of("def f(a) = a; f(1); f(2);").with(Limits.DEFAULT.withSteps(5));

        RunState end = new Replay(new Interpreter(), job)
                .run(EventPage.Query.of(0, 0), true)
                .end();

        assertThat(end.frames()).extracting(RunState.Call::arguments).containsExactly(List.of(2.0));
    }
}
