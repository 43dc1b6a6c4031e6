package dev.locus.service.assignment;

import java.util.List;

/** Something in a question that differs from student to student, with the values that it may have. */
public record Parameter(String name, List<String> values) {}
