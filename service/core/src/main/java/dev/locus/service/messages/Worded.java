package dev.locus.service.messages;

import java.util.function.Function;

/** A message that has been said in each language. This is how one is stored, because a later release may not have its key. */
public record Worded(String en, String zh) {
    public static Worded of(Function<Messages, String> saying) {
        return new Worded(saying.apply(Messages.ENGLISH), saying.apply(Messages.in(Language.ZH)));
    }

    String in(Language language) {
        return switch (language) {
            case EN -> en;
            case ZH -> zh;
        };
    }
}
