package dev.locus.service.drawing;

import dev.locus.Interpreter;
import dev.locus.lexer.Lexer;
import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.source.Dialect;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the names of functions in FML that need not compile. */
final class FunctionNames {
    private FunctionNames() {}

    /** In the order of their first calls. */
    static Set<String> called(Interpreter interpreter, String code) {
        return between(interpreter, code, (previous, next) -> next == TokenKind.L_BRACKET);
    }

    static Set<String> defined(Interpreter interpreter, String code) {
        return between(interpreter, code, (previous, next) -> previous == TokenKind.DEF);
    }

    /** The words that stand between two such tokens. */
    private static Set<String> between(
            Interpreter interpreter, String code, BiPredicate<TokenKind, TokenKind> neighbours) {
        List<Token> tokens = Lexer.scan(code, Dialect.STANDARD, interpreter.context());
        return IntStream.range(0, tokens.size() - 1)
                .filter(i -> neighbours.test(
                        tokens.get(Math.max(0, i - 1)).kind(), tokens.get(i + 1).kind()))
                .mapToObj(i -> tokens.get(i).word())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
