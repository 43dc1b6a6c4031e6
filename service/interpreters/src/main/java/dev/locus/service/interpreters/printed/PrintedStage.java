package dev.locus.service.interpreters.printed;

import java.util.Locale;

/** A stage that an interpreter prints as text. */
public enum PrintedStage {
    TOKENS,
    TREES,
    POINTS;

    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}
