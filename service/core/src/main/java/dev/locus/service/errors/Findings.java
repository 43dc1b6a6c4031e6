package dev.locus.service.errors;

import dev.locus.service.messages.Message;
import dev.locus.source.Diagnostic;
import dev.locus.source.Source;
import java.util.List;

/** Diagnostics, with the source that their spans point into. Errors come first. */
public record Findings(Source source, List<Diagnostic> diagnostics) {
    public static final Findings NONE = new Findings(new Source(""), List.of());

    /** A diagnostic as one sentence that names its line. */
    public Message placed(Diagnostic diagnostic) {
        return Message.of("at.line", source.line(diagnostic.span().start()), diagnostic);
    }
}
