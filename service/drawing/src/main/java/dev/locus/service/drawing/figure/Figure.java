package dev.locus.service.drawing.figure;

import dev.locus.Interpreter;

/** A drawing that can be sent to a sink any number of times. */
public interface Figure {
    /** It throws a {@link dev.locus.source.Halt} if it takes longer than the time limit. */
    void play(Interpreter interpreter, long limitMs, FigureSink sink);
}
