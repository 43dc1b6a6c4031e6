package dev.locus.service.drawing.fingerprint;

import dev.locus.Job;
import dev.locus.lexer.Lexer;
import dev.locus.mistake.WrongGrammar;
import dev.locus.parser.Parser;
import dev.locus.parser.Program;
import dev.locus.source.Diagnostics;
import dev.locus.source.Halt;
import dev.locus.source.RunContext;
import dev.locus.source.Source;
import dev.locus.source.Span;
import java.util.List;
import java.util.Set;

/** Parses as much of a program as it can, and reports no errors. */
final class LenientParser {
    private LenientParser() {}

    static Program parse(Job job, RunContext context) {
        String text = job.source().text();
        int end = Math.min(text.length(), job.limits().sourceBytes());
        // The parser gives up where the nesting is too deep, so the second attempt stops before that place.
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                return parse(text.substring(0, end), job, context);
            } catch (Halt halt) {
                end = Math.max(0, text.lastIndexOf(';', halt.diagnostic().span().start() - 1) + 1);
            }
        }
        return new Program(List.of(), Set.of(), Span.START);
    }

    private static Program parse(String text, Job job, RunContext context) {
        return new Parser(
                        new Source(text),
                        Lexer.scan(text, job.dialect(), context),
                        job.dialect(),
                        WrongGrammar.of(Set.of()),
                        job.limits().nesting(),
                        false,
                        new Diagnostics(),
                        context)
                .program();
    }
}
