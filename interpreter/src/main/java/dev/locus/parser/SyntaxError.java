package dev.locus.parser;

import dev.locus.source.Diagnostic;

/** Unwinds the parser to the statement that holds the error. */
final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Diagnostic diagnostic;

    SyntaxError(Diagnostic diagnostic) {
        super(null, null, false, false);
        this.diagnostic = diagnostic;
    }
}
