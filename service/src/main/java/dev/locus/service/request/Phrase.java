package dev.locus.service.request;

import java.util.List;

/** Words that are chosen when the reader's language is known: a key of the bundle, and what fills its blanks. */
public record Phrase(String key, List<Object> args) {
    public static Phrase of(String key, Object... args) {
        return new Phrase(key, List.of(args));
    }
}
