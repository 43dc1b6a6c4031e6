package dev.locus.service.errors;

/** The stable name of each way in which a request can fail, other than by the errors of its program. */
public enum Problem {
    INVALID_OPTION(400),
    INVALID_REQUEST(400),
    INVALID_RUBRIC(400),
    HUNG_UP(400),
    UNAUTHORIZED(401),
    NOT_FOUND(404),
    METHOD_NOT_ALLOWED(405),
    NOT_ACCEPTABLE(406),
    REQUEST_TOO_LARGE(413),
    RESULT_TOO_LARGE(413),
    UNSUPPORTED_MEDIA_TYPE(415),
    INVALID_REFERENCE(422),
    INVALID_ARCHIVE(400),
    INVALID_SHEET(400),
    RATE_LIMITED(429),
    INTERNAL_ERROR(500),
    NOT_ENOUGH_MEMORY(503),
    STOPPING(503),
    BUSY(503);

    private final int status;

    Problem(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }
}
