package dev.locus.trace;

/** Ends a run without an error, because the rest of it is not wanted. */
public final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;

    Enough() {
        super(null, null, false, false);
    }
}
