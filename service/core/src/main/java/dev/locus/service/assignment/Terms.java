package dev.locus.service.assignment;

import dev.locus.service.options.AttemptChoice;
import java.time.Instant;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * How submissions are taken and counted.
 *
 * @param attempts at each question
 */
public record Terms(@Nullable OffsetDateTime opens, int attempts, AttemptChoice counts, HiddenResults hiddenResults) {
    /** The limit where an assignment sets none. */
    public static final int MOST_ATTEMPTS = 1_000;

    static final Terms USUAL = new Terms(null, MOST_ATTEMPTS, AttemptChoice.BEST, HiddenResults.AFTER_RELEASE);

    /** When a student may learn how the hidden tests went. */
    public enum HiddenResults {
        AFTER_RELEASE,
        ALWAYS
    }

    public boolean isOpen(Instant now) {
        return opens == null || !now.isBefore(opens.toInstant());
    }
}
