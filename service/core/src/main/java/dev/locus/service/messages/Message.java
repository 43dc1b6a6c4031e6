package dev.locus.service.messages;

import java.util.List;

/** A message that is translated later, when the reader's language is known: a key of the bundle, and its arguments. */
public record Message(String key, List<Object> args) {
    /** An argument that is said in full, on one line. A plain string is cut short, as it is only being quoted. */
    public record Whole(String text) {}

    public static Message of(String key, Object... args) {
        return new Message(key, List.of(args));
    }

    /** One or more sentences, one after another. */
    public static Message sentences(List<Message> sentences) {
        return sentences.stream()
                .reduce((first, second) -> of("sentences", first, second))
                .orElseThrow();
    }
}
