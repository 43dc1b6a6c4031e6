package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.locus.actuator.Look;
import dev.locus.source.Supervisor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pool unwinds a run from any check, to start it again later. No other failure may take the place of that one. */
class AbandonedRunTest {
    private static final class Abandoned extends Error {
        private static final long serialVersionUID = 1;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for y from 0 to 900 step 30 { for x from 0 to 900 step 30 { color is (x/4, y/4, 0); draw (x, y); } }",
                "while n < 20000 { n = n + 1; draw (mod(61*n, 1900), n/20) of (mod(n, 7), 0, 0); }",
                "size is 9; for T from 0 to 20 step 0.01 draw (45*T*cos(T), 45*T*sin(T));"
            })
    void aRunThatIsAbandonedAnywhereEndsWithThat(String text) {
        for (Look.Style style : Look.Style.values()) {
            Look look = new Look(style, Look.YAxis.DOWN, Look.Format.PNG);
            int checks = 0;
            for (Throwable thrown;
                    (thrown = renderUntil(checks, Job.of(text), look)) != null;
                    checks += 1 + checks / 40) {
                assertThat(thrown).as("at check %d", checks).isInstanceOf(Abandoned.class);
            }
            assertThat(checks).isGreaterThan(3);
        }
    }

    private static Throwable renderUntil(int checks, Job job, Look look) {
        int[] left = {checks};
        Supervisor supervisor = comingBytes -> {
            if (left[0]-- == 0) {
                throw new Abandoned();
            }
        };
        return catchThrowable(() -> new Interpreter(supervisor).render(job, look));
    }
}
