package dev.locus.semantic;

import dev.locus.source.Dialect;
import java.util.List;

/** A program without compile errors, ready for any tier. It is immutable: what changes in a run belongs to the run. */
public record CheckedProgram(Dialect dialect, List<Action> actions, int globalCount, int loopCount) {}
