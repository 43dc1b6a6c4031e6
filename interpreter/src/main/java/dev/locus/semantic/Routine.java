package dev.locus.semantic;

import dev.locus.source.Span;
import java.util.List;

/**
 * A function, a generator, or the top level. Its frame holds the variables (parameters first), then the state of its
 * loops, then the temporaries for intermediate values.
 *
 * @param height how many statements and expressions lie inside one another, at most
 */
public record Routine(
        int index,
        String name,
        Span span,
        int parameters,
        List<String> variables,
        int firstTemporary,
        int frameSize,
        int height,
        boolean generator,
        List<Action> body) {
    public static final int TOP_LEVEL = 0;

    public boolean isTopLevel() {
        return index == TOP_LEVEL;
    }
}
