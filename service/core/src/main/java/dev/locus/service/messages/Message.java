package dev.locus.service.messages;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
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

    /** In JSON, a message is written in each language, and is read back with those words. */
    @JsonValue
    Worded worded() {
        return Worded.of(messages -> messages.say(this));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Message ofWords(Worded words) {
        return of("as.is", words);
    }
}
