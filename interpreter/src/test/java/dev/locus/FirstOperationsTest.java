package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.actuator.Look;
import dev.locus.engine.TierChoice;
import java.util.function.BiFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A picture of a run's start says nothing of what comes after the cut, and does not wait for it. */
class FirstOperationsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "for t from 1 to 600 step 1 draw (t, sqrt(300 - t));",
                "for t from 1 to 200 step 1 { draw (t, 5); draw (t, sqrt(150 - t)); }",
                "for t from 1 to 200 step 1 draw (t, 5); for t from 1 to 200 step 1 draw (t, sqrt(100 - t));",
                "def f(t) { draw (t, 5); if t < 300 { f(t + 1); } } f(1); draw (sqrt(-1), 0);"
            })
    void theRunEndsAtTheCut(String drawing) {
        IsolatePool.runAlone(interpreter -> {
            for (TierChoice tier : TierChoice.values()) {
                Job job = Job.of(drawing + " print(1); while 1 { n = n + 1; }").with(tier);
                check(job, (cut, start) -> interpreter.renderFirst(cut, start, Look.DEFAULT));
                check(job, (cut, start) -> interpreter.renderOperations(cut, start, Look.DEFAULT));
            }
            return drawing;
        });
    }

    private static void check(Job job, BiFunction<Long, Job, Rendering> render) {
        for (long cut : new long[] {1, 10, 200, 255, 256, 257, 299}) {
            Outcome outcome = render.apply(cut, job).outcome();
            assertThat(outcome.points()).as("on %s", job.tier()).isEqualTo(cut);
            assertThat(outcome.diagnostics()).isEmpty();
            assertThat(outcome.output().lines()).isEmpty();
        }
    }
}
