package dev.locus.service.copies;

import dev.locus.source.Span;
import java.util.List;

/**
 * Two answers that an instructor should look at. It does not say who copied from whom.
 *
 * @param first the index of one answer, which is less than {@code second}
 * @param similarity from 0 to 1: how much of what is unusual in the two programs they share
 * @param drawsOthersVariant whether one of the two is wrong for its own variant and right for the other's
 * @param sharedInFirst the parts of the first source that the second also has, in order and without overlaps
 */
record Pair(
        int first,
        int second,
        double similarity,
        boolean drawsOthersVariant,
        List<Span> sharedInFirst,
        List<Span> sharedInSecond) {}
