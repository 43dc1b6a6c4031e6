package dev.locus.service.course;

import dev.locus.service.assignment.Variant;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.util.Optional;

/**
 * Who a request is from.
 *
 * @param student the identifier of a student, and otherwise empty
 */
public record Caller(Role role, String student) {
    public static final Caller NOBODY = new Caller(Role.NOBODY, "");
    public static final Caller KEY = new Caller(Role.KEY, "");
    public static final Caller STAFF = new Caller(Role.STAFF, "");

    /** {@code KEY} is the holder of an ordinary API key. */
    public enum Role {
        NOBODY,
        KEY,
        STUDENT,
        STAFF
    }

    public boolean isStaff() {
        return role == Role.STAFF;
    }

    public void requireStaff() {
        if (role == Role.NOBODY) {
            throw new Rejection(Problem.UNAUTHORIZED, "course.who");
        } else if (role != Role.STAFF) {
            throw new Rejection(Problem.FORBIDDEN, "course.staff.only");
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
        } else if (!Variant.studentKey(named.orElse(student)).equals(Variant.studentKey(student))) {
            throw new Rejection(Problem.FORBIDDEN, "course.other.student");
        }
        return Optional.of(student);
    }
}
