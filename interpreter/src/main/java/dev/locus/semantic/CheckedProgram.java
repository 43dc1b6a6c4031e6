package dev.locus.semantic;

import dev.locus.source.Dialect;
import dev.locus.source.Quirk;
import dev.locus.source.Span;
import java.util.List;
import java.util.Set;

/** A program without compile errors, ready for any tier. It is immutable: what changes in a run belongs to the run. */
public record CheckedProgram(
        Dialect dialect,
        Set<Quirk> quirks,
        List<Routine> routines,
        List<CallSite> callSites,
        List<Action.Draw> draws,
        int loopCount,
        Spans spans) {
    /** Where a call is written, and the innermost loop around it. */
    public record CallSite(Span span, int loop) {}

    public Routine topLevel() {
        return routines.get(Routine.TOP_LEVEL);
    }
}
