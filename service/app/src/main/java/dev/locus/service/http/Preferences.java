package dev.locus.service.http;

import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jetty.http.QuotedQualityCSV;
import org.eclipse.jetty.http.QuotedQualityCSV.QualityValue;

/**
 * What a caller asks for in an {@code Accept} header of any kind (RFC 9110, 12.4 and 12.5). All lines of the header count.
 * The weight of an offer is that of the most specific range that fits it, and a weight of 0 refuses it.
 */
record Preferences(List<QualityValue> ranges) {
    /** A malformed header is treated as if it were absent. */
    static Preferences of(Context ctx, String header) {
        QuotedQualityCSV ranges = new QuotedQualityCSV(QuotedQualityCSV.MOST_SPECIFIC_MIME_ORDERING);
        try {
            Requests.headerLines(ctx, header).forEach(line -> ranges.addValue(line.toLowerCase(Locale.ROOT)));
            return new Preferences(ranges.getQualityValues());
        } catch (IllegalArgumentException malformed) {
            return new Preferences(List.of());
        }
    }

    /** The offer that the caller likes best. If one range fits several, the first of those is taken. */
    Optional<String> best(List<String> offers) {
        return ranges.stream()
                .filter(QualityValue::isAcceptable)
                .flatMap(range -> offers.stream()
                        .filter(offer ->
                                specificity(range, offer) > 0 && specificity(range, offer) == mostSpecific(offer)))
                .findFirst();
    }

    /** Whether the wildcard has weight 1, and is the most specific range that matches the offer. */
    boolean likesBest(String wildcard, String offer) {
        return ranges.stream()
                .anyMatch(range -> range.getValue().equals(wildcard)
                        && range.getWeight() == 1
                        && specificity(range, offer) == mostSpecific(offer));
    }

    private int mostSpecific(String offer) {
        return ranges.stream()
                .mapToInt(range -> specificity(range, offer))
                .max()
                .orElse(0);
    }

    /** How specifically the range matches the offer, or 0 if it does not. A language range such as zh-CN matches zh. */
    private static int specificity(QualityValue range, String offer) {
        String name = range.getValue().split(";", 2)[0].strip();
        if (name.equals(offer)) {
            return range.isAcceptable() && !offer.contains("/") ? 2 : 3;
        } else if (name.equals(offer.split("/", 2)[0] + "/*")
                || (range.isAcceptable() && name.split("[-_]", 2)[0].equals(offer))) {
            return 2;
        }
        return name.equals("*") || name.equals("*/*") ? 1 : 0;
    }
}
