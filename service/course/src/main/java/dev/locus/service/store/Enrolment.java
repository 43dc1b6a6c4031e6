package dev.locus.service.store;

/**
 * A student of the course.
 *
 * @param code the same for every spelling of the identifier
 * @param link a random text that the student's passes hold, so that they can be withdrawn together
 */
public record Enrolment(String code, String id, String name, String link) {}
