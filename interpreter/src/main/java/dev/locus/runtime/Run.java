package dev.locus.runtime;

import dev.locus.semantic.CheckedProgram;
import dev.locus.source.Diagnostics;

/** What all tiers share during one run. Each run has a new one, so nothing carries over to the next. */
public record Run(
        CheckedProgram program, Budget budget, CallStack stack, Pen pen, Diagnostics diagnostics, TierLog log) {}
