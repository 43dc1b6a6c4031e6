package dev.locus.service.results;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.locus.service.assignment.Schedule;
import dev.locus.service.options.AttemptChoice;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which of a student's attempts at one question counts.
 *
 * @param counted null if none has been graded
 * @param unread those that have no score, and that the counted attempt has not superseded
 */
record Selection(@Nullable Attempt counted, List<Attempt> unread) {
    static Selection of(List<Attempt> attempts, AttemptChoice counts, Schedule schedule) {
        List<Attempt> graded =
                attempts.stream().filter(attempt -> attempt.mark() != null).toList();
        Comparator<Attempt> best = Comparator.<Attempt>comparingDouble(
                        attempt -> requireNonNullElse(attempt.share(schedule), 0.0))
                .thenComparingLong(attempt -> -attempt.daysLate(schedule));
        Comparator<Attempt> latest = Comparator.<Attempt, Boolean>comparing(attempt -> !attempt.isShutOut(schedule))
                .thenComparing(attempt -> requireNonNullElse(attempt.arrived(), Instant.MAX));
        Comparator<Attempt> order = counts == AttemptChoice.LATEST ? latest.thenComparing(best) : best;
        Attempt scored = graded.stream()
                .filter(attempt -> !attempt.needsPerson())
                .reduce((earlier, later) -> order.compare(later, earlier) >= 0 ? later : earlier)
                .orElse(null);
        boolean earnsNothing = scored == null || requireNonNull(scored.share(schedule)) == 0;
        boolean anyMayBeBetter = earnsNothing && counts == AttemptChoice.BEST;
        List<Attempt> unread = graded.stream()
                .filter(attempt -> attempt.needsPerson()
                        && (scored == null || anyMayBeBetter || !scored.isAfter(attempt.arrived())))
                .toList();
        // A 0 must not stand in for work that nobody has read.
        return earnsNothing && !unread.isEmpty()
                ? new Selection(unread.get(unread.size() - 1), unread)
                : new Selection(scored, unread);
    }

    /** The last unread attempt, if a person's score for it could count in place of the present one. */
    Optional<Attempt> toReview(AttemptChoice counts, Schedule schedule) {
        if (counted == null || unread.isEmpty()) {
            return Optional.empty();
        }
        Attempt last = unread.get(unread.size() - 1);
        boolean hasFullMarks = requireNonNullElse(counted.share(schedule), 0.0) >= 1;
        return Optional.of(last)
                .filter(attempt ->
                        !hasFullMarks || (counts == AttemptChoice.LATEST && attempt.isAfter(counted.arrived())));
    }
}
