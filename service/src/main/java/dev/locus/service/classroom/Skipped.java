package dev.locus.service.classroom;

import dev.locus.service.request.Phrase;

/** An entry that belongs to no result, and why. */
public record Skipped(String file, Phrase reason) {}
