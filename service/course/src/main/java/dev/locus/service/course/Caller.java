package dev.locus.service.course;

import dev.locus.service.assignment.Variant;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.results.Decision;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/**
 * Who a request is from.
 *
 * @param name the identifier of a student, or what the history of a mark calls one of the staff. Otherwise it is empty
 */
public record Caller(Role role, String name) {
    public static final Caller NOBODY = new Caller(Role.NOBODY, "");
    public static final Caller KEY = new Caller(Role.KEY, "");

    /** {@code KEY} is the holder of an ordinary API key. An assistant reads and adjusts, and changes nothing else. */
    public enum Role {
        NOBODY,
        KEY,
        STUDENT,
        ASSISTANT,
        STAFF
    }

    /** Whether they may see all that staff see, as an assistant may. */
    public boolean isStaff() {
        return role == Role.STAFF || role == Role.ASSISTANT;
    }

    public void requireStaff() {
        if (role == Role.NOBODY) {
            throw new Rejection(Problem.UNAUTHORIZED, "course.who");
        } else if (!isStaff()) {
            throw new Rejection(Problem.FORBIDDEN, "course.staff.only");
        }
    }

    /** Refuses an assistant too. */
    public void requireInstructor() {
        requireStaff();
        if (role == Role.ASSISTANT) {
            throw new Rejection(Problem.FORBIDDEN, "course.assistant");
        }
    }

    /** Refuses a caller who is neither a student nor staff. */
    public void requireMember() {
        if (role == Role.NOBODY) {
            throw new Rejection(Problem.UNAUTHORIZED, "course.who");
        } else if (role == Role.KEY) {
            throw new Rejection(Problem.FORBIDDEN, "course.no.student");
        }
    }

    /** The student whom a request is about: the caller, or whoever staff have named. */
    public Optional<String> subject(Optional<String> named) {
        if (named.isPresent()) {
            requireMember();
        }
        if (role != Role.STUDENT) {
            return named;
        } else if (!Variant.studentKey(named.orElse(name)).equals(Variant.studentKey(name))) {
            throw new Rejection(Problem.FORBIDDEN, "course.other.student");
        }
        return Optional.of(name);
    }

    /** For a decision that they make now. */
    Decision.Origin origin() {
        return new Decision.Origin(name, Instant.now().truncatedTo(ChronoUnit.MILLIS));
    }
}
