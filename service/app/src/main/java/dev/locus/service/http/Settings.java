package dev.locus.service.http;

import dev.locus.pool.Capacity;
import dev.locus.service.http.intake.Keys;
import dev.locus.service.http.intake.Proxies;
import dev.locus.service.http.intake.Rates;
import dev.locus.source.Limits;

/**
 * How a server is set up.
 *
 * @param transferBytes the memory that requests and replies may hold between them
 */
public record Settings(
        String host,
        int port,
        Limits limits,
        Capacity capacity,
        long cacheBytes,
        long transferBytes,
        int connections,
        Trust trust,
        Timeouts timeouts,
        boolean logsRequests,
        boolean warmsUp) {

    /** Who may call and how often, and which proxies are trusted to report a caller's address. */
    public record Trust(Keys keys, Rates rates, Proxies proxies, CrossOrigin crossOrigin) {}

    /**
     * How long the server waits for others.
     *
     * @param clientMs the period in which a client must move a kibibyte a second
     * @param drainMs for a load balancer to notice that it is stopping
     * @param stopMs for accepted work to end
     */
    public record Timeouts(long clientMs, long drainMs, long stopMs) {}
}
