package dev.locus.service.drawing.figure;

import java.util.List;

/**
 * How a drawing is divided for marking. A <em>piece</em> is what one top-level statement draws. A <em>part</em> is a
 * piece by itself, or all the pieces under a {@code -- part:} line.
 *
 * @param headings the {@code -- part:} lines, one for each name
 * @param headingOfPiece for each piece, an index into {@code headings}, or {@link #NONE}
 */
public record Outline(List<Heading> headings, List<Integer> headingOfPiece) {
    public static final int NONE = -1;
    public static final int MOST_HEADINGS = 100;
    public static final int MOST_PIECES = 250;
    public static final int MOST_WEIGHT = 1_000_000_000;
    /** For a picture, which shows no statements. */
    public static final Outline WHOLE = new Outline(List.of(), List.of(NONE));

    /** {@code name} is empty if the line gives only a weight. */
    public record Heading(String name, double weight) {}
}
