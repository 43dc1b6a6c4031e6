package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.engine.TierChoice;
import dev.locus.operation.Operation;
import dev.locus.source.Code;
import dev.locus.source.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LimitsTest {
    @ParameterizedTest
    @CsvSource({"(,)", "abs(,)", "+,''", "1**,''"})
    void nestingStopsAt256(String open, String close) {
        assertThat(Trace.of("rot is " + open.repeat(256) + "1" + close.repeat(256) + ";")
                        .operations())
                .extracting(Operation::a)
                .containsExactly(1.0);
        assertRefused(Job.of("rot is " + open.repeat(257) + "1" + close.repeat(257) + ";"), Code.NESTING_TOO_DEEP, 256);
    }

    @Test
    void aHundredThousandOpenBracketsAreOneError() {
        assertRefused(Job.of("rot is " + "(".repeat(100_000)), Code.NESTING_TOO_DEEP, 256);
    }

    @Test
    void sourceStopsAtOneMebibyte() {
        assertThat(Trace.of(" ".repeat(1 << 20)).codes()).isEmpty();
        assertRefused(Job.of(" ".repeat((1 << 20) + 1)), Code.SOURCE_TOO_LARGE, 1 << 20);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void stepsStopAtTheLimit(TierChoice tier) {
        Job job = Job.of("for T from 1 to 20000 step 1 draw (1, 1);").with(tier);
        assertThat(Trace.of(job.with(Limits.DEFAULT.withSteps(40_001))).codes()).isEmpty();
        assertRefused(job.with(Limits.DEFAULT.withSteps(40_000)), Code.STEP_LIMIT_EXCEEDED, 40_000L);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void aSumOfFiveThousandTermsIsFlat(TierChoice tier) {
        Trace trace = Trace.of(Job.of("for T from 0 to 1 step 1 draw (T" + " + T".repeat(4999) + ", 0);")
                .with(tier));
        assertThat(trace.operations()).extracting(Operation::a).containsExactly(0.0, 5000.0);
    }

    @Test
    void errorsStopAt20AndWarningsAt100() {
        for (int past = 0; past <= 1; past++) {
            assertThat(Trace.of("rot is;\n".repeat(20 + past)).codes()).hasSize(20);
            assertThat(Trace.of("draw (1/0, 0);\n".repeat(100 + past)).codes()).hasSize(100);
        }
    }

    private static void assertRefused(Job job, Code code, Object limit) {
        Trace trace = Trace.of(job);
        assertThat(trace.codes()).containsExactly(code);
        assertThat(trace.diagnostics().get(0).args()).containsExactly(limit);
    }
}
