package dev.locus.service.drawing.compare;

import dev.locus.Job;
import dev.locus.lexer.Lexer;
import dev.locus.lexer.TokenKind;
import dev.locus.lexer.Tokens;
import dev.locus.source.RunContext;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds where a program could not be decoded. Such bytes do no harm in a comment, and are an error anywhere else. */
final class Undecodable {
    // What a decoder puts in place of bytes that are not text in its charset.
    private static final char REPLACEMENT = '\uFFFD';

    private Undecodable() {}

    /** The first line that has such bytes outside a comment. */
    static OptionalInt line(Job job, RunContext context) {
        String text = job.source().text();
        if (text.indexOf(REPLACEMENT) < 0) {
            return OptionalInt.empty();
        }
        Tokens tokens = Lexer.scan(text, job.dialect(), context);
        return IntStream.range(0, tokens.size())
                .filter(i -> tokens.kind(i) == TokenKind.ERR_TOKEN)
                .mapToObj(tokens::span)
                // A comment that is never closed is an error whatever it holds.
                .filter(span -> !text.startsWith("/*", span.start()))
                .filter(span -> text.substring(span.start(), span.end()).indexOf(REPLACEMENT) >= 0)
                .mapToInt(span -> job.source().line(span.start()))
                .findFirst();
    }
}
