package dev.locus.source;

/** A range of the source, as UTF-16 offsets with an exclusive end. {@link Source} turns it into lines and columns. */
public record Span(int start, int end) {
    public static final Span START = new Span(0, 0);

    /** From the start of this span to the end of {@code last}. */
    public Span through(Span last) {
        return new Span(start, last.end);
    }
}
