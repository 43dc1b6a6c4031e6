package dev.locus.service.assignment;

import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Message;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When work is due, and what it costs to be late.
 *
 * @param perDay the share of a question's score that each day of lateness costs, counting a day that has begun
 * @param extensions later due times, by {@link Variant#studentKey}
 */
public record Schedule(@Nullable OffsetDateTime due, BigDecimal perDay, Map<String, OffsetDateTime> extensions) {
    static final Schedule NONE = new Schedule(null, BigDecimal.ZERO, Map.of());

    private static final String CHECK = "late";

    /** The schedule of one student or group, which says nothing of anyone else. A group has its members' latest due time. */
    public Schedule of(List<String> students) {
        OffsetDateTime theirs = students.stream()
                .flatMap(student -> Stream.ofNullable(extensions.get(Variant.studentKey(student))))
                .max(Comparator.naturalOrder())
                .map(time -> due == null ? time : time.withOffsetSameInstant(due.getOffset()))
                .orElse(due);
        return new Schedule(theirs, perDay, Map.of());
    }

    public boolean chargesLateness() {
        return due != null && perDay.signum() > 0;
    }

    /** Platforms export times with no zone. They are taken to be in the zone of the due time. */
    public Instant instant(LocalDateTime local) {
        return local.toInstant(due == null ? ZoneOffset.UTC : due.getOffset());
    }

    /** It is 0 for work that is in time. Platforms and people give due times to the minute, so that whole minute is in time. */
    public long daysLate(Instant arrived) {
        if (due == null) {
            return 0;
        }
        Instant firstLate = due.getSecond() == 0
                ? due.toInstant().plusSeconds(60)
                : due.toInstant().plusSeconds(1);
        return arrived.isBefore(firstLate)
                ? 0
                : Duration.between(firstLate, arrived).toDays() + 1;
    }

    /** The share of a score that lateness takes. */
    public double cost(Instant arrived) {
        return Math.min(
                1, perDay.multiply(BigDecimal.valueOf(daysLate(arrived))).doubleValue());
    }

    /** The checks still add up to the score, because the cost is one more of them. */
    public Grade charge(Grade grade, Instant arrived) {
        BigDecimal score = grade.score();
        long days = daysLate(arrived);
        if (score == null || score.signum() == 0 || days == 0 || perDay.signum() == 0) {
            return grade;
        }
        double share = cost(arrived);
        Message why = Message.of("late.cost", days, Points.percent(share));
        List<Grade.Check> checks = new ArrayList<>(grade.checks());
        checks.add(new Grade.Check(CHECK, Points.share(score, share).negate(), BigDecimal.ZERO, why));
        return grade.toBuilder(grade.verdict(), Message.sentences(List.of(grade.summary(), why)))
                .checks(checks)
                .build();
    }
}
