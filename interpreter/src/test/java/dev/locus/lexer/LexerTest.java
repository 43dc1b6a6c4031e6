package dev.locus.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.source.Dialect;
import dev.locus.source.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LexerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            STANDARD | 12 2. 2.5 .5 1e3 2.5E-3 | NUM:12 NUM:2. NUM:2.5 NUM:.5 NUM:1e3 NUM:2.5E-3
            STANDARD | 1e+x | NUM:1 CONST_ID:e PLUS:+ ID:x
            STANDARD | 1--2 | NUM:1 COMMENT:--2
            STANDARD | ***^<== | POWER:** MUL:* POWER:^ LE:<= ASSIGN:=
            STANDARD | fOr forT Sin t _a1 | FOR:fOr ID:forT FUNC:Sin T:t ID:_a1
            STANDARD | /*a**/1/*/ | COMMENT:/*a**/ NUM:1 ERR_TOKEN:/*/
            STANDARD | 1@a;b 2 | NUM:1 ERR_TOKEN:@a;b NUM:2
            STANDARD | （，）； | L_BRACKET:（ COMMA:， R_BRACKET:） SEMICOLON:；
            COURSE | .5 1e3 | ERR_TOKEN:. NUM:5 NUM:1 ERR_TOKEN:e3
            COURSE | color @😀； | ERR_TOKEN:color ERR_TOKEN:@ ERR_TOKEN:😀 ERR_TOKEN:；
            COURSE | /*^ | DIV:/ MUL:* ERR_TOKEN:^
            """)
    void takesTheLongestMatch(Dialect dialect, String text, String expected) {
        assertThat(scan(dialect, List.of(text)).stream().map(token -> token.kind() + ":" + token.text()))
                .containsExactly((expected + " NON_TOKEN:").split(" ", -1));
    }

    @Test
    void unicodeSpacesAndTheByteOrderMarkAreWhiteSpace() {
        assertThat(scan(Dialect.STANDARD, List.of("\uFEFFa\u00A0b\u3000c")))
                .extracting(Token::text)
                .containsExactly("a", "b", "c", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void everyLineEndClosesACommentAndColumnsCountCodePoints(String lineEnd) {
        Source source = new Source("-- 😀" + lineEnd + "/*😀*/x");
        int x = scan(Dialect.STANDARD, List.of(source.text())).span(2).start();
        assertThat(List.of(source.line(x), source.column(x))).containsExactly(2, 6);
    }

    static Tokens scan(Dialect dialect, List<String> pieces) {
        Lexer lexer = new Lexer(dialect);
        pieces.forEach(lexer::append);
        return lexer.finish();
    }
}
