package dev.locus.service.archive;

import dev.locus.service.messages.Message;

/** An entry that belongs to no result, and why. */
public record Skipped(String file, Message reason) {}
