package dev.locus.service.request;

import dev.locus.source.Diagnostic;
import dev.locus.source.Source;
import java.util.List;

/** Diagnostics, with the source that their spans point into. Errors come first. */
public record Findings(Source source, List<Diagnostic> diagnostics) {
    /** A diagnostic as one sentence that names its line. */
    public Phrase placed(Diagnostic diagnostic) {
        return Phrase.of("at.line", source.line(diagnostic.span().start()), diagnostic);
    }
}
