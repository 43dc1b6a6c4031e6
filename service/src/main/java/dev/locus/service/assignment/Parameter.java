package dev.locus.service.assignment;

import dev.locus.source.Span;
import java.util.List;

/**
 * A global of the reference that differs from student to student.
 *
 * @param values each as FML
 * @param written the value that the reference itself gives it
 * @param span of that value in the reference
 */
public record Parameter(String name, List<String> values, String written, Span span) {}
