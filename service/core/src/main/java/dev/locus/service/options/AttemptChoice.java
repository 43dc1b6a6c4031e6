package dev.locus.service.options;

/** Which of a student's attempts counts, where the platform dates them. */
public enum AttemptChoice {
    BEST,
    LATEST
}
