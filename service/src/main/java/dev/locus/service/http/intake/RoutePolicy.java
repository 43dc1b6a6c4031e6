package dev.locus.service.http.intake;

/**
 * What must be known of a route before its request is read.
 *
 * @param name for logs and metrics. It never holds anything that the caller wrote
 */
public record RoutePolicy(String name, Access access, BodyRule body) {
    /** Who may pass. */
    public enum Access {
        OPEN,
        /** With a key, but at any rate, and also while the server stops. */
        OPERATOR,
        WORK
    }
}
