package dev.locus.service.request;

/** The languages that Locus speaks. */
public enum Language {
    EN,
    ZH;

    /** The first that an {@code Accept-Language} list names, in the caller's order of preference, else English. */
    public static Language firstOf(Iterable<String> ranges) {
        for (String range : ranges) {
            for (Language language : values()) {
                if (range.split("[-_;]", 2)[0].strip().equalsIgnoreCase(language.name())) {
                    return language;
                }
            }
        }
        return EN;
    }
}
