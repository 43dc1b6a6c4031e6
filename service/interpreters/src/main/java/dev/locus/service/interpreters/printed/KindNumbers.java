package dev.locus.service.interpreters.printed;

import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.service.messages.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that one interpreter prints for the kinds of token. Any numbering is right if it is consistent: a kind
 * keeps its number, and no other kind has that number.
 */
public final class KindNumbers {
    private record Use(TokenKind kind, String text, String number) {}

    // The key is the finest division of tokens that a right interpreter may number.
    private final Map<String, Use> uses = new LinkedHashMap<>();

    KindNumbers copy() {
        KindNumbers copy = new KindNumbers();
        copy.adopt(this);
        return copy;
    }

    void adopt(KindNumbers other) {
        uses.putAll(other.uses);
    }

    boolean isUsed(String number) {
        return uses.values().stream().anyMatch(use -> use.number().equals(number));
    }

    /** Records a token's number. If that contradicts an earlier one, it records nothing and says why. */
    @Nullable
    Message add(Token token, String number) {
        // The course has one kind for numbers and for PI and E.
        TokenKind kind = token.kind() == TokenKind.CONST_ID ? TokenKind.NUM : token.kind();
        Use same = uses.get(key(token));
        if (same != null) {
            return same.number().equals(number) ? null : Message.of("stage.number.changed", same.text(), same.number());
        }
        for (Use use : uses.values()) {
            if (use.number().equals(number) && use.kind() != kind) {
                return Message.of("stage.number.shared", use.text(), number);
            }
        }
        Use other = kind == TokenKind.FUNC ? contradictingFunction(number) : null;
        if (other != null) {
            return Message.of("stage.number.changed", other.text(), other.number());
        }
        uses.put(key(token), new Use(kind, token.text(), number));
        return null;
    }

    // The functions share one number, or each has its own. A mixture means that one of them was not recognised.
    private @Nullable Use contradictingFunction(String number) {
        List<Use> functions = uses.values().stream()
                .filter(use -> use.kind() == TokenKind.FUNC)
                .toList();
        long sharing =
                functions.stream().filter(use -> use.number().equals(number)).count();
        boolean distinct = functions.stream().map(Use::number).distinct().count() == functions.size();
        return sharing == 0 && distinct
                ? null
                : functions.stream()
                        .filter(use -> !use.number().equals(number))
                        .findFirst()
                        .orElse(null);
    }

    private static String key(Token token) {
        return switch (token.kind()) {
            case FUNC, CONST_ID -> token.text().toLowerCase(Locale.ROOT);
            case NUM -> token.text().contains(".") ? "FRACTION" : "INTEGER";
            default -> token.kind().name();
        };
    }
}
