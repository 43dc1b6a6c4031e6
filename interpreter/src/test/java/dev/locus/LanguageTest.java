package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.engine.TierChoice;
import dev.locus.operation.Operation;
import dev.locus.source.Diagnostic;
import dev.locus.source.Dialect;
import dev.locus.source.Source;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs every program under {@code resources/language} on every tier. A program states its result in comments:
 *
 * <pre>
 * -- expect: SET_ROT 512; DRAW 1 2       the next operations; together these must be all of them
 * -- expect error: CODE                  an error that starts on this line, and has no hint
 * -- expect warning: CODE HINT_KIND      a warning, here with a hint
 * -- expect error: CODE standard         an error of the course dialect that the standard one does not have
 * -- expect error on line 3: CODE        for a line that cannot hold the comment
 * -- expect steps: 12                    optional
 * -- dialect: course                     standard unless given
 * -- max steps: 100                      the default limit unless given
 * -- max call depth: 3                   likewise
 * </pre>
 *
 * A diagnostic or an operation that is not stated fails the test.
 */
class LanguageTest {
    private static final Path ROOT = Path.of("src/test/resources/language");
    private static final Pattern DIRECTIVE =
            Pattern.compile("-- (expect[a-z ]*?|dialect|max steps|max call depth)(?: on line (\\d+))?: (.*)");

    static Stream<Arguments> programs() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT)) {
            return files.filter(Files::isRegularFile).sorted().toList().stream()
                    .flatMap(file ->
                            Stream.of(TierChoice.values()).map(tier -> Arguments.of(ROOT.relativize(file), tier)));
        }
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("programs")
    void givesTheResultThatItStates(Path file, TierChoice tier) throws IOException {
        String text = Files.readString(ROOT.resolve(file));
        Job job = Job.of(text).with(tier);
        Source source = job.source();
        List<String> operations = new ArrayList<>();
        List<String> diagnostics = new ArrayList<>();
        Long steps = null;
        for (MatchResult directive : DIRECTIVE.matcher(text).results().toList()) {
            String value = directive.group(3).strip();
            int line =
                    directive.group(2) == null ? source.line(directive.start()) : Integer.parseInt(directive.group(2));
            switch (directive.group(1)) {
                case "expect" -> operations.addAll(List.of(value.split("; ", -1)));
                case "expect error" -> diagnostics.add(line + " ERROR " + value);
                case "expect warning" -> diagnostics.add(line + " WARNING " + value);
                case "expect steps" -> steps = Long.valueOf(value);
                case "dialect" -> job = job.with(Dialect.valueOf(value.toUpperCase(Locale.ROOT)));
                case "max steps" -> job = job.with(job.limits().withSteps(Long.parseLong(value)));
                case "max call depth" ->
                    job = job.with(TestLimits.withCallDepth(job.limits(), Integer.parseInt(value)));
                default -> throw new IllegalArgumentException("unknown directive: " + directive.group());
            }
        }

        Trace trace = Trace.of(job);

        assertThat(trace.diagnostics().stream().map(found -> describe(found, source)))
                .as("%s", file)
                .containsExactlyInAnyOrderElementsOf(diagnostics);
        assertThat(trace.operations().stream().map(LanguageTest::describe))
                .as("%s", file)
                .containsExactlyElementsOf(operations);
        if (steps != null) {
            assertThat(trace.steps()).as("steps of %s", file).isEqualTo(steps);
        }
    }

    private static String describe(Diagnostic found, Source source) {
        return source.line(found.span().start()) + " " + found.code().severity() + " " + found.code()
                + (found.hint() == null ? "" : " " + found.hint().kind())
                + (found.standardAccepts() ? " standard" : "");
    }

    private static String describe(Operation operation) {
        StringBuilder text = new StringBuilder(operation.op().name());
        for (double argument : operation.args()) {
            text.append(' ')
                    .append(BigDecimal.valueOf(argument).stripTrailingZeros().toPlainString());
        }
        return text.toString();
    }
}
