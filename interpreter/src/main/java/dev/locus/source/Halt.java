package dev.locus.source;

/** Ends a run with an error. It is control flow, so it has no Java stack trace. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    public Halt(Diagnostic diagnostic) {
        super(diagnostic.code().name(), null, false, false);
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
