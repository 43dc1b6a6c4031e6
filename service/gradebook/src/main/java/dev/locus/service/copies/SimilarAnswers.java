package dev.locus.service.copies;

import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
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
    private static final int MOST_LISTED_CHARACTERS = 2 << 20;
    private static final int LONGEST_LISTING = 20_000;

    /** The pairs whose files both count in these results, with their students and their texts. */
    public static List<SimilarAnswers> of(
            List<SimilarFiles> pairs, ClassResults results, Function<String, String> texts) {
        Map<String, Student> authors = new HashMap<>();
        results.results()
                .forEach(result -> result.counted()
                        .forEach(attempt ->
                                authors.put(attempt.file(), result.student().author())));
        List<SimilarAnswers> all = new ArrayList<>();
        int listed = 0;
        for (SimilarFiles pair : pairs) {
            List<Student> students = pair.files().stream()
                    .flatMap(file -> Stream.ofNullable(authors.get(file)))
                    .distinct()
                    .toList();
            if (students.size() == 2) {
                List<Listing> listings = listed > MOST_LISTED_CHARACTERS
                        ? List.of()
                        : List.of(listing(pair, 0, texts), listing(pair, 1, texts));
                listed += listings.stream()
                        .mapToInt(listing -> listing.source().length())
                        .sum();
                all.add(new SimilarAnswers(
                        students,
                        pair.question().isEmpty() ? null : pair.question(),
                        pair.similarity(),
                        pair.drawsOthersVariant(),
                        listings));
            }
        }
        return all;
    }

    private static Listing listing(SimilarFiles pair, int index, Function<String, String> texts) {
        String file = pair.files().get(index);
        String source = StringUtils.abbreviate(texts.apply(file), "…", LONGEST_LISTING);
        return new Listing(
                file,
                source,
                pair.shared().get(index).stream()
                        .filter(span -> span.start() < source.length())
                        .map(span -> new Span(span.start(), Math.min(span.end(), source.length())))
                        .toList());
    }

    /** {@code shared} is in order, and without overlaps. */
    public record Listing(String file, String source, List<Span> shared) {}
}
