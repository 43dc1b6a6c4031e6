package dev.locus.service.assignment;

import dev.locus.service.options.AttemptChoice;
import java.time.Instant;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * How a live course takes submissions.
 *
 * @param attempts at each question
 */
public record Terms(@Nullable OffsetDateTime opens, int attempts, AttemptChoice counts) {
    /** The limit where an assignment sets none. */
    public static final int MOST_ATTEMPTS = 1_000;

    static final Terms USUAL = new Terms(null, MOST_ATTEMPTS, AttemptChoice.BEST);

    public boolean isOpen(Instant now) {
        return opens == null || !now.isBefore(opens.toInstant());
    }
}
