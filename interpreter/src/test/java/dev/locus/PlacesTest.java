package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.engine.TierChoice;
import dev.locus.operation.OperationPage;
import dev.locus.semantic.Checker;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Hint;
import dev.locus.source.Limits;
import dev.locus.source.Span;
import dev.locus.tier.vm.Listing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Errors, hints and instructions point at what a student must look at. */
class PlacesTest {
    private final Interpreter interpreter = new Interpreter();

    private static String text(String program, Span span) {
        return program.substring(span.start(), span.end());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "while 1 { x = 1; y = 2; } # while 1",
                "while 1 { for t from 0 to 50 step 1 draw (t, t); } # while 1",
                "for i from 0 to 3 step 1 { while i < 5 { x = i; } } # while i < 5",
                "while t < 9 { j = 0; while j < 5 { j = j + 1; } } # while t < 9",
                "while t < 9 { while j < 5 { j = j; } t = t + 1; } # while j < 5",
                "def f(n) { for i from 0 to n step 1 { x = i; } } while 1 { f(20); } # while 1",
                "def f(n) { while n > 0 { n = n + 1; } } for i from 0 to 3 step 1 { f(i); } # while n > 0",
                "for i from 0 to 3 step 1 { for t from 0 to 1e12 step 1 draw (1, 1); } # for t",
                "for i from 0 to 1e12 step 1 { for t from 0 to 3 step 1 draw (1, 1); } # for i"
            })
    @Tag("slow")
    void aLimitPointsAtTheLoopThatDoesNotEnd(String program, String loop) {
        for (TierChoice tier : TierChoice.values()) {
            for (int steps = 100_000; steps < 100_008; steps++) {
                Diagnostic error = interpreter
                        .render(Job.of(program).with(tier).with(Limits.DEFAULT.withSteps(steps)))
                        .outcome()
                        .diagnostics()
                        .get(0);
                assertThat(text(program, error.span())).startsWith(loop);
            }
        }
        Diagnostic late = interpreter
                .render(Job.of(program).with(Limits.DEFAULT.withSteps(1L << 36).withTimeMs(300)))
                .outcome()
                .diagnostics()
                .get(0);
        assertThat(late.code()).isEqualTo(Code.TIME_LIMIT_EXCEEDED);
        assertThat(text(program, late.span())).startsWith(loop);
    }

    @Test
    void anInstructionPointsAtItsOwnSource() {
        String program = "for T from 0 to 9 step 1 draw ((1+T)*(3+T)*5, -2**2*T);";
        Analysis analysis = interpreter.analyze(Job.of(program), false, new OperationPage(0, 0));
        Listing listing = Listing.of(Checker.withSpans(analysis.ast(), analysis.program()), String::valueOf)
                .next();
        assertThat(listing.lines().stream().map(line -> text(program, line.span())))
                .containsSubsequence(
                        "0",
                        "9",
                        "1",
                        program,
                        "1+T",
                        "3+T",
                        "(1+T)*(3+T)",
                        "(1+T)*(3+T)*5",
                        "2**2",
                        "-2**2",
                        "-2**2*T",
                        program.substring(25));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "-t*2; # ",
                "x = 1; -x; # ",
                "- a note # COMMENT_MARK",
                "draw (1, 2) - 3; # ",
                "for t from 0 to 10 (t, t); # ADD_STEP",
                "for t from 0 to 10 by 1 draw (t, t); # ADD_STEP",
                "for t from 0 to 2 pi step 1 draw (t, t); # ADD_MULTIPLY",
                "for t from 0 to 2pi draw (t, t); # ADD_MULTIPLY",
                "for t from 0 to 9 step 3 begin draw (t, t); # ADD_BRACES",
                "rot is 3 begin; # ",
                "rot is 30 degrees; # ",
                "x = 1; rot is 3 x; # ADD_MULTIPLY",
                "def f(a) = 3 a; # ADD_MULTIPLY",
                "print t; # ADD_BRACKETS"
            })
    void aHintFitsOrIsLeftOut(String program, Hint.Kind expected) {
        Hint hint = interpreter
                .render(Job.of(program))
                .outcome()
                .diagnostics()
                .get(0)
                .hint();
        assertThat(hint == null ? null : hint.kind()).isEqualTo(expected);
    }
}
