package dev.locus.service.request;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.runtime.TierLog;
import dev.locus.source.Code;
import dev.locus.source.Hint;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
    private static final Object[] ARGS = {"a", "b", "c", "d", "e"};

    @Test
    void everyCodeHintAndReasonHasWords() {
        Map<String, Enum<?>[]> families = Map.of(
                "code.",
                Code.values(),
                "hint.",
                Hint.Kind.values(),
                "reason.",
                TierLog.Reason.values(),
                "text.",
                TierLog.Event.values());
        families.forEach((prefix, names) -> {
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
}
