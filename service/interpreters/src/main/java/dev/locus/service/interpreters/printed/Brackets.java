package dev.locus.service.interpreters.printed;

import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The round brackets of a program, which its syntax tree does not keep. */
final class Brackets {
    /** A range of the tokens that are not brackets. */
    private record Range(int from, int to) {}

    private final List<Integer> starts = new ArrayList<>();
    private final Map<Range, Integer> pairs = new HashMap<>();

    Brackets(List<Token> tokens) {
        Deque<Integer> open = new ArrayDeque<>();
        for (Token token : tokens) {
            if (token.kind() == TokenKind.L_BRACKET) {
                open.push(starts.size());
            } else if (token.kind() != TokenKind.R_BRACKET) {
                starts.add(token.span().start());
            } else if (!open.isEmpty()) {
                pairs.merge(new Range(open.pop(), starts.size()), 1, Integer::sum);
            }
        }
    }

    /** How many pairs enclose this expression and nothing else. */
    int around(Span expression) {
        return pairs.getOrDefault(new Range(tokensBefore(expression.start()), tokensBefore(expression.end())), 0);
    }

    private int tokensBefore(int offset) {
        int found = Collections.binarySearch(starts, offset);
        return found < 0 ? -found - 1 : found;
    }
}
