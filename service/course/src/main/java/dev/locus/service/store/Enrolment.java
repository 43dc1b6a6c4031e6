package dev.locus.service.store;

import dev.locus.service.assignment.Variant;
import dev.locus.service.results.Student;

/**
 * A student of the course.
 *
 * @param link a random text that the student's passes hold, so that they can be withdrawn together
 */
public record Enrolment(Student student, String link) {
    /** The key of the student's rows. It is the same for every spelling of their identifier. */
    public String code() {
        return Variant.studentKey(student.id());
    }
}
