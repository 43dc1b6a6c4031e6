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
        WORK,

        /** Work that brings its own proof, and needs no key. */
        LAUNCH,

        /** Work for CodeRunner, which sends its key in a header of its own, and reads 401 as a rate limit and 403 as a bad key. */
        JOBE;

        public boolean isWork() {
            return this != OPEN && this != OPERATOR;
        }

        boolean needsKey() {
            return this != OPEN && this != LAUNCH;
        }
    }
}
