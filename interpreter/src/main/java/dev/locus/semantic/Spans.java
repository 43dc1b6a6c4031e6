package dev.locus.semantic;

import dev.locus.source.Span;
import java.util.IdentityHashMap;

/**
 * The source of each part of a checked program, for showing it to people. A run does not need this, so it is not kept in
 * the parts themselves, and is recorded only on request.
 */
public final class Spans {
    private final IdentityHashMap<Object, Span> spans = new IdentityHashMap<>();
    private final boolean recording;

    public Spans(boolean recording) {
        this.recording = recording;
    }

    /** Of a value, a link of a chain, or a draw without the loop that it is the body of. */
    public Span of(Object part, Span otherwise) {
        return spans.getOrDefault(part, otherwise);
    }

    void put(Object part, Span span) {
        if (recording) {
            spans.put(part, span);
        }
    }
}
