package dev.locus.service.http.intake;

/**
 * What must be known of a route before its request is read.
 *
 * @param name for logs and metrics. It never holds anything that the caller wrote
 */
public record RoutePolicy(String name, Access access, BodyRule body) {
    /** Who may call a route. */
    public enum Access {
        OPEN,
        /** Needs an API key, but has no rate limit, and stays available while the server shuts down. */
        OPERATOR,
        WORK
    }
}
