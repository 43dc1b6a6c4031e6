package dev.locus.service.interpreters.printed;

import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.service.messages.Message;
import dev.locus.source.RunContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * One way to read printed tokens, compared with the right ones. A line such as "2 ROT 0" may be the second token or
 * one of kind 2, so the whole output is read in each form, and the form that fits best is taken.
 *
 * @param tokens without comments and the end token
 * @param numbers the numbering of kinds, with what this output adds to it
 * @param clashes why a token's number is wrong, by the token's index
 */
record TokenReading(
        List<PrintedToken> tokens, Alignment alignment, KindNumbers numbers, Map<Integer, Message> clashes) {
    private static final List<BiFunction<String, RunContext, List<PrintedToken>>> OTHER_FORMS =
            List.of(TokenFields::parse, TokenColumns::numbered, TokenColumns::countedAndNumbered);

    static TokenReading best(String output, List<Token> right, KindNumbers known, RunContext context) {
        TokenReading best = of(TokenColumns.named(output, context), right, known, context);
        for (BiFunction<String, RunContext, List<PrintedToken>> form : OTHER_FORMS) {
            if (best.alignment.slips() > 0 || best.tokens.isEmpty()) {
                TokenReading other = of(form.apply(output, context), right, known, context);
                best = other.fit(right) > best.fit(right) ? other : best;
            }
        }
        return best;
    }

    // A form that recognises no token scores 0. A token with a clashing number counts, because its text was found.
    private int fit(List<Token> right) {
        int matched = Math.max(right.size(), tokens.size()) - alignment.slips() + clashes.size();
        boolean recognised = matched > 0
                || tokens.stream()
                        .anyMatch(token -> !KindNames.meanings(token.kind()).isEmpty());
        return !recognised ? 0 : alignment.slips() == 0 ? Integer.MAX_VALUE : 1 + Math.max(0, matched);
    }

    private static TokenReading of(List<PrintedToken> all, List<Token> right, KindNumbers known, RunContext context) {
        List<PrintedToken> tokens = all.stream()
                .takeWhile(token -> !token.isNamed(TokenKind.NON_TOKEN))
                .filter(token -> !isComment(token, known))
                .toList();
        if (!tokens.isEmpty() && tokens.stream().allMatch(PrintedToken::isNumbered)) {
            return numbered(tokens, right, known.copy(), context);
        }
        Alignment alignment = Alignment.of(
                right.size(),
                tokens.size(),
                (i, j) -> tokens.get(j).isNamed(right.get(i).kind())
                        && tokens.get(j).hasTextOf(right.get(i)),
                context);
        return new TokenReading(tokens, alignment, known, Map.of());
    }

    private static boolean isComment(PrintedToken token, KindNumbers known) {
        return token.isNumbered()
                ? token.hasTextOfComment() && !known.isUsed(token.kind())
                : token.isNamed(TokenKind.COMMENT);
    }

    // The texts show which token each line is, and so what its number stands for.
    private static TokenReading numbered(
            List<PrintedToken> all, List<Token> right, KindNumbers numbers, RunContext context) {
        int[] partners = Alignment.partners(
                right.size(), all.size(), (i, j) -> all.get(j).hasTextOf(right.get(i)), context);
        Map<Integer, Message> clashes = new HashMap<>();
        for (int j = 0; j < all.size(); j++) {
            Message clash = partners[j] < 0
                    ? null
                    : numbers.add(right.get(partners[j]), all.get(j).kind());
            if (clash != null) {
                clashes.put(j, clash);
            }
        }
        int last = all.size() - 1;
        boolean hasEnd = partners[last] < 0
                && all.get(last).hasTextOfEnd()
                && !numbers.isUsed(all.get(last).kind());
        List<PrintedToken> tokens = hasEnd ? all.subList(0, last) : all;
        Alignment alignment = Alignment.of(
                right.size(), tokens.size(), (i, j) -> partners[j] == i && !clashes.containsKey(j), context);
        return new TokenReading(tokens, alignment, numbers, clashes);
    }
}
