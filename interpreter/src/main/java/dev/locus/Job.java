package dev.locus;

import dev.locus.actuator.Viewport;
import dev.locus.engine.TierChoice;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import dev.locus.source.Source;

/** A program, and everything else that its result depends on. */
public record Job(Source source, Dialect dialect, TierChoice tier, Limits limits, Viewport viewport) {
    /** A job with every default. */
    public static Job of(String text) {
        return new Job(new Source(text), Dialect.STANDARD, TierChoice.AUTO, Limits.DEFAULT, Viewport.AUTOMATIC);
    }

    public Job with(Dialect newDialect) {
        return new Job(source, newDialect, tier, limits, viewport);
    }

    public Job with(TierChoice newTier) {
        return new Job(source, dialect, newTier, limits, viewport);
    }

    public Job with(Limits newLimits) {
        return new Job(source, dialect, tier, newLimits, viewport);
    }

    public Job with(Viewport newViewport) {
        return new Job(source, dialect, tier, limits, newViewport);
    }
}
