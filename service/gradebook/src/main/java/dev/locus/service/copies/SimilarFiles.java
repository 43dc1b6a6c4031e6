package dev.locus.service.copies;

import dev.locus.source.Span;
import java.util.List;

/**
 * Two files that are alike, without their texts or their students, so that a live course can keep it.
 *
 * @param question empty if the class had one reference
 * @param shared for each of the two files, its parts that the other also has, in order and without overlaps
 */
public record SimilarFiles(
        String question, List<String> files, double similarity, boolean drawsOthersVariant, List<List<Span>> shared) {}
