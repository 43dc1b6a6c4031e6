package dev.locus.service.report;

import static java.util.stream.Collectors.joining;

import dev.locus.service.copies.SimilarAnswers;
import dev.locus.service.messages.Text;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A piece of a program, and whether the other program of a pair has it too. */
record MarkedText(String text, boolean shared) {
    static List<MarkedText> of(SimilarAnswers.Listing listing) {
        List<MarkedText> pieces = new ArrayList<>();
        int done = 0;
        for (Span span : listing.shared()) {
            int start = Math.max(done, span.start());
            int end = Math.max(start, span.end());
            pieces.add(piece(listing.source().substring(done, start), false));
            pieces.add(piece(listing.source().substring(start, end), true));
            done = end;
        }
        pieces.add(piece(listing.source().substring(done), false));
        pieces.removeIf(piece -> piece.text().isEmpty());
        return pieces;
    }

    private static MarkedText piece(String text, boolean shared) {
        return new MarkedText(
                Stream.of(text.replace("\t", "    ").split("\\R", -1))
                        .map(Text::printable)
                        .collect(joining("\n")),
                shared);
    }
}
