package dev.locus.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.source.Dialect;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LexerPropertyTest {
    @Provide
    Arbitrary<List<String>> pieces() {
        // The two halves of a surrogate pair are here, so that some cuts fall inside a character.
        return Arbitraries.of(
                        "1", ".", "e", "-", "+", "/", "*", "<", "=", "!", " ", "\r", "\n", "for", "T", "；", "@",
                        "\uD83D", "\uDE00", "")
                .list()
                .ofMaxSize(4)
                .map(parts -> String.join("", parts))
                .list()
                .ofMaxSize(20);
    }

    @Property(seed = "1", tries = 1000)
    void sourceCutAnywhereGivesTheSameTokens(@ForAll("pieces") List<String> pieces, @ForAll Dialect dialect) {
        assertThat(LexerTest.scan(dialect, pieces))
                .containsExactlyElementsOf(LexerTest.scan(dialect, List.of(String.join("", pieces))));
    }
}
