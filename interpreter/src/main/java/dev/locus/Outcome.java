package dev.locus;

import dev.locus.runtime.Output;
import dev.locus.runtime.TierLog;
import dev.locus.source.Diagnostic;
import java.util.List;

/** The diagnostics and statistics that every kind of job produces. */
public record Outcome(
        List<Diagnostic> diagnostics, long steps, long points, TierLog tiers, Timings timings, Output output) {
    /** Nanoseconds in each stage. Running includes plotting, as points are plotted while they are made. */
    public record Timings(long compile, long run, long encode) {}

    public boolean ok() {
        return diagnostics.stream().noneMatch(Diagnostic::isError);
    }
}
