package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.lexer.TokenKind;
import dev.locus.operation.OperationPage;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import dev.locus.source.Span;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class BadInputPropertyTest {
    @Provide
    Arbitrary<String> soup() {
        Arbitrary<String> word = Arbitraries.of(TokenKind.class).map(TokenKind::text);
        Arbitrary<String> phrase = Arbitraries.of(
                "for T from 0 to 9 step 1",
                "draw (T, 1)",
                "rot is",
                "color is",
                "size",
                "x =",
                "x",
                "1",
                "1e999",
                "sin(",
                "min(",
                "pi",
                "red",
                ";",
                "\n",
                "/*",
                "--",
                "；",
                "\"",
                "😀");
        return Arbitraries.oneOf(List.of(word, phrase)).list().ofMaxSize(30).map(parts -> String.join(" ", parts));
    }

    @Property(seed = "4", tries = 1000)
    void arbitraryBytesGiveAPictureOrAnError(@ForAll byte[] bytes, @ForAll Dialect dialect) {
        check(new String(bytes, StandardCharsets.UTF_8), dialect);
    }

    @Property(seed = "5", tries = 3000)
    void tokenSoupGivesAPictureOrAnError(@ForAll("soup") String text, @ForAll Dialect dialect) {
        check(text, dialect);
    }

    private static void check(String text, Dialect dialect) {
        Job job = Job.of(text).with(dialect).with(Limits.DEFAULT.withSteps(10_000));
        Rendering rendering = new Interpreter().render(job);
        Analysis analysis = new Interpreter().analyze(job, true, new OperationPage(0, 0));
        assertThat(rendering.picture() != null).isEqualTo(rendering.outcome().ok());
        assertThat(analysis.outcome().diagnostics())
                .isEqualTo(rendering.outcome().diagnostics());
        List<Span> spans = new ArrayList<>();
        rendering.outcome().diagnostics().forEach(diagnostic -> spans.add(diagnostic.span()));
        for (int node = 0; node < analysis.parseTree().size(); node++) {
            spans.add(analysis.parseTree().span(node));
        }
        assertThat(spans)
                .allMatch(span -> 0 <= span.start() && span.start() <= span.end() && span.end() <= text.length());
    }
}
