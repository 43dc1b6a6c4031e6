package dev.locus.service.http.intake;

/** Judges whether a client sends a request, or reads a reply, fast enough. Time is cut into periods, and each must see enough bytes. */
final class TransferPace {
    private static final long LEAST_BYTES_A_SECOND = 1 << 10;
    private static final int MOST_PERIODS = 60;

    private int periods;
    private long bytesThisPeriod;

    void moved(long bytes) {
        bytesThisPeriod += bytes;
    }

    boolean isInFirstPeriod() {
        return periods == 0;
    }

    /**
     * Whether too few bytes moved in the period that just ended, or the transfer has used the maximum number of
     * periods.
     */
    boolean isTooSlow(long elapsedMs, long periodMs) {
        if (elapsedMs < periodMs * (periods + 1)) {
            return false;
        }
        long moved = bytesThisPeriod;
        bytesThisPeriod = 0;
        return ++periods >= MOST_PERIODS || moved * 1000 < LEAST_BYTES_A_SECOND * periodMs;
    }
}
