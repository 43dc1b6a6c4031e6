package dev.locus.service.messages;

import java.util.List;
import java.util.stream.Stream;

/** The languages that Locus speaks. */
public enum Language {
    EN,
    ZH;

    public static final List<String> TAGS =
            Stream.of(values()).map(Text::camelCase).toList();

    /** The language with this tag, or else English. */
    public static Language of(String tag) {
        return Stream.of(values())
                .filter(language -> language.name().equalsIgnoreCase(tag.strip()))
                .findFirst()
                .orElse(EN);
    }
}
