package dev.locus.source;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A program's text, and the lines and columns of its offsets. Both count from 1, columns in code points. */
public final class Source {
    private final String text;
    private final int[] lineStarts;
    // Stored so that finding a column is a binary search and not a scan of the line, which may be the whole program.
    private final int[] surrogatePairs;

    public Source(String text) {
        this.text = text;
        IntStream.Builder starts = IntStream.builder().add(0);
        IntStream.Builder pairs = IntStream.builder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            } else if (Character.isHighSurrogate(c) && text.codePointAt(i) != c) {
                pairs.add(i);
            }
        }
        lineStarts = starts.build().toArray();
        surrogatePairs = pairs.build().toArray();
    }

    public String text() {
        return text;
    }

    public int line(int offset) {
        return countBelow(lineStarts, offset + 1);
    }

    public int column(int offset) {
        int start = lineStarts[line(offset) - 1];
        return offset - start + 1 - (countBelow(surrogatePairs, offset) - countBelow(surrogatePairs, start));
    }

    /** The line that holds the offset, without its line end. */
    public Span lineAround(int offset) {
        int line = line(offset);
        int start = lineStarts[line - 1];
        int end = line < lineStarts.length ? lineStarts[line] : text.length();
        while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return new Span(start, end);
    }

    private static int countBelow(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 1;
    }
}
