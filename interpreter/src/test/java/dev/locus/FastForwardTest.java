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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A page far into a run, and a pixel's event, must be the walker's, although compiled code goes most of the way. */
class FastForwardTest {
    @ParameterizedTest
    @MethodSource("dev.locus.programs.Samples#longRuns")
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
