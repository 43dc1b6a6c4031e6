package dev.locus.service.results;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One step in the history of a mark. */
public sealed interface HistoryEntry {
    @Nullable
    Instant time();

    /**
     * An attempt.
     *
     * @param number from 1, among the attempts at its question
     * @param score after lateness. It is null if the attempt has none, or waits to be graded
     */
    record HandedIn(
            String question,
            int number,
            String file,
            @Nullable Instant time,
            long daysLate,
            boolean isWaiting,
            @Nullable BigDecimal score,
            BigDecimal maxScore,
            boolean counts)
            implements HistoryEntry {}

    /** A decision. That of an adjustment in force says which score it replaced. */
    record Decided(Decision decision, Effect effect) implements HistoryEntry {
        @Override
        public @Nullable Instant time() {
            return decision.origin().time();
        }
    }

    /** What a decision does now. */
    enum Effect {
        /** It applies, and gives no score. */
        IN_FORCE,
        /** It raised the mark, which better work can raise further. */
        FLOOR,
        /** It was a floor, and the work has since earned more. */
        BEATEN,
        /** It lowered the mark, or scored what had no score, so it stands whatever comes later. */
        FIXED,
        /** It is fixed, and the work has changed since. */
        OUTDATED,
        /** A later decision has taken its place. */
        REPLACED
    }
}
