package dev.locus.service.grading;

import java.util.Locale;

/** What a grade comes to, in a word. */
public enum Verdict {
    ACCEPTED,
    PARTIAL,
    WRONG_DRAWING,
    EMPTY_DRAWING,
    COMPILE_ERROR,
    RUNTIME_ERROR,
    LIMIT_EXCEEDED,
    // These two have no score.
    MISSING,
    INCONCLUSIVE;

    /** As it is written in JSON and in sheets. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}
