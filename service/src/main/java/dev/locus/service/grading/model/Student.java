package dev.locus.service.grading.model;

/**
 * Whose work it is.
 *
 * @param id the platform's identifier, or else the name of the student's file or folder
 * @param page where the student's page belongs in a zip of reports, so that the platform's upload of feedback files
 *     finds its owner. It is relative, unique and ends in {@code .html}. It is empty for one who handed in nothing.
 */
public record Student(String id, String name, String page) {}
