package dev.locus.service.http.intake;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TransferPaceTest {
    private static final long PERIOD_MS = 10_000;
    private final TransferPace pace = new TransferPace();

    @Test
    void aSteadyTransferMayTakeSixtyPeriods() {
        for (int period = 1; period <= 60; period++) {
            pace.moved(10 << 10);
            assertThat(pace.isTooSlow(period * PERIOD_MS, PERIOD_MS)).isEqualTo(period == 60);
        }
    }

    @Test
    void aFastStartDoesNotPayForALaterPeriod() {
        pace.moved(1 << 20);
        assertThat(pace.isTooSlow(PERIOD_MS, PERIOD_MS)).isFalse();
        pace.moved((10 << 10) - 1);
        assertThat(pace.isTooSlow(2 * PERIOD_MS - 1, PERIOD_MS)).isFalse();
        assertThat(pace.isTooSlow(2 * PERIOD_MS, PERIOD_MS)).isTrue();
    }
}
