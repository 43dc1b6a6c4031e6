package dev.locus.service.grading.printed;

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
