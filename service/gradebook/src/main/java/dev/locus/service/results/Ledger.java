package dev.locus.service.results;

import static java.util.Objects.requireNonNull;

import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Schedule;
import dev.locus.service.assignment.Variant;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that one student's result is made from.
 *
 * @param attempts the oldest first. Of two that are equally good, the later in this list counts
 * @param decisions in the order in which they were made
 * @param variants gives the student's variant of a question that they have not answered
 */
public record Ledger(
        Student student, List<Attempt> attempts, List<Decision> decisions, Function<Question, Variant> variants) {
    /** The assignment's schedule with the student's extensions. The longest holds, so that none can lower a mark. */
    public static Schedule scheduleOf(Assignment assignment, List<Decision> decisions) {
        return assignment.schedule().extendedTo(extensionEnds(decisions));
    }

    public static List<OffsetDateTime> extensionEnds(List<Decision> decisions) {
        return extensionsInForce(decisions).stream()
                .map(extension -> requireNonNull(extension.until()))
                .toList();
    }

    static List<Decision.Extend> extensionsInForce(List<Decision> decisions) {
        List<Decision.Extend> inForce = new ArrayList<>();
        for (Decision decision : decisions) {
            if (decision instanceof Decision.Extend extension && extension.until() != null) {
                inForce.add(extension);
            } else if (decision instanceof Decision.Extend) {
                inForce.removeIf(earlier -> earlier.origin().time() != null);
            }
        }
        return inForce;
    }

    /** Without the attempts that arrived after this time, and with other decisions. */
    Ledger asOf(@Nullable Instant time, List<Decision> then) {
        return new Ledger(
                student,
                attempts.stream().filter(attempt -> !attempt.isAfter(time)).toList(),
                then,
                variants);
    }
}
