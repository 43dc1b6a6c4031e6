package dev.locus.service.interpreters.printed;

import dev.locus.mistake.Mistake;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Message;
import java.util.Collection;
import java.util.List;

/**
 * How a printed stage compares with the right one.
 *
 * @param share of it that is right, which is 1 only if all is
 * @param message names the first difference
 */
public record Comparison(double share, Message message, List<Grade.NamedMistake> mistakes) {
    private static final double MOST_IF_UNEQUAL = 0.99;

    static Comparison same(Message message) {
        return new Comparison(1, message, List.of());
    }

    static Comparison differing(double share, Message message) {
        return new Comparison(Math.max(0, Math.min(MOST_IF_UNEQUAL, share)), message, List.of());
    }

    public boolean equal() {
        return share == 1;
    }

    Comparison causedBy(Collection<Mistake> codes) {
        return new Comparison(
                share,
                message,
                codes.stream()
                        .map(code -> new Grade.NamedMistake(code, Message.of(code + ".interpreter")))
                        .toList());
    }
}
