package dev.locus.service.copies;

import dev.locus.service.results.Student;
import dev.locus.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two students' answers that an instructor should look at.
 *
 * @param question null if the class had one reference
 * @param similarity from 0 to 1
 * @param listings the two programs, or none if there are too many pairs to keep them all
 */
public record SimilarAnswers(
        List<Student> students,
        @Nullable String question,
        double similarity,
        boolean drawsOthersVariant,
        List<Listing> listings) {
    /** {@code shared} is in order, and without overlaps. */
    public record Listing(String file, String source, List<Span> shared) {}
}
