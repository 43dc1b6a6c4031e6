package dev.locus;

import dev.locus.actuator.Viewport;
import dev.locus.engine.TierChoice;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import dev.locus.source.Quirk;
import dev.locus.source.Source;
import java.util.Set;

/** A program, and everything else that its result depends on. */
public record Job(
        Source source, Dialect dialect, TierChoice tier, Limits limits, Viewport viewport, Set<Quirk> quirks) {
    /** A job with every default. */
    public static Job of(String text) {
        return new Job(
                new Source(text), Dialect.STANDARD, TierChoice.AUTO, Limits.DEFAULT, Viewport.AUTOMATIC, Set.of());
    }

    public Job with(Dialect newDialect) {
        return new Job(source, newDialect, tier, limits, viewport, quirks);
    }

    public Job with(TierChoice newTier) {
        return new Job(source, dialect, newTier, limits, viewport, quirks);
    }

    public Job with(Limits newLimits) {
        return new Job(source, dialect, tier, newLimits, viewport, quirks);
    }

    public Job with(Viewport newViewport) {
        return new Job(source, dialect, tier, limits, newViewport, quirks);
    }

    public Job with(Set<Quirk> newQuirks) {
        return new Job(source, dialect, tier, limits, viewport, newQuirks);
    }
}
