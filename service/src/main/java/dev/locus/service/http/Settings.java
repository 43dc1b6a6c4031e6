package dev.locus.service.http;

import dev.locus.source.Limits;

/** How a server is set up. */
public record Settings(String host, int port, int isolates, int queue, Limits limits) {}
