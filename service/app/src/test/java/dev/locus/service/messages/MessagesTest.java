package dev.locus.service.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.runtime.TierLog;
import dev.locus.source.Code;
import dev.locus.source.Hint;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
    private static final Object[] ARGS = {"a", "b", "c", "d", "e"};

    @Test
    void everyCodeHintAndReasonHasWords() {
        Map<String, Enum<?>[]> namesByPrefix = Map.of(
                "code.",
                Code.values(),
                "hint.",
                Hint.Kind.values(),
                "reason.",
                TierLog.Reason.values(),
                "text.",
                TierLog.Event.values());
        namesByPrefix.forEach((prefix, names) -> {
            for (Enum<?> name : names) {
                assertThat(Messages.ENGLISH.say(prefix + name, ARGS))
                        .isNotBlank()
                        .doesNotContainPattern("\\{\\d");
            }
        });
    }

    @Test
    void usersTextStaysShortAndInert() {
        String said = Messages.ENGLISH.say("code.INVALID_TOKEN", "$1{0}\033[2J\n" + "x".repeat(1_000));
        assertThat(said).startsWith("$1{0}␛[2J␊x").hasSizeLessThan(300);
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "-0.0, -0.0", "0.1, 0.1", "2e23, 2.0E23"})
    void numbersReadBackExactly(double value, String text) {
        assertThat(Text.number(value)).isEqualTo(text);
    }

    @Test
    void everyMessageIsInBothLanguagesWithTheSameBlanks() throws IOException {
        for (String name : Messages.bundles()) {
            Map<String, String> english = bundle(name);
            Map<String, String> chinese = bundle(name + "_zh");
            // These say how other messages fit together, in any language.
            english.keySet().removeIf(key -> key.startsWith("frame."));
            assertThat(chinese.keySet()).as(name).containsExactlyInAnyOrderElementsOf(english.keySet());
            english.forEach((key, text) -> {
                assertThat(blanks(chinese.get(key))).as(key).isEqualTo(blanks(text));
                if (text.matches("(?s).*[a-z]{3}.*")) {
                    assertThat(chinese.get(key)).as(key).containsPattern("\\p{IsHan}");
                }
            });
        }
    }

    private static Set<String> blanks(String text) {
        return Pattern.compile("\\{\\d}")
                .matcher(text)
                .results()
                .map(blank -> blank.group())
                .collect(Collectors.toSet());
    }

    private static Map<String, String> bundle(String name) throws IOException {
        Properties bundle = new Properties();
        bundle.load(new StringReader(IOUtils.toString(Messages.class.getResource(name + ".properties"), UTF_8)));
        return bundle.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, bundle::getProperty));
    }
}
