package dev.locus.service.toy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.mistake.Mistake;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.interpreters.check.Checks;
import dev.locus.service.interpreters.check.StudentInterpreter;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.messages.Message;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The checker against an interpreter that owes nothing to Locus. {@code -Dlocus.seeds=N} tries more seeds. */
class ToyCheckTest {
    private static final long[] SEEDS =
            LongStream.rangeClosed(1, Long.getLong("locus.seeds", 20)).toArray();
    private static final Pattern STATEMENT = Pattern.compile("(?i)\\b(?:ORIGIN|SCALE|ROT|FOR)\\b");

    @Test
    void aRightInterpreterNeverLosesAMarkAndIsStarted150TimesAtMost() {
        for (long seed : SEEDS) {
            AtomicInteger starts = new AtomicInteger();
            Grade grade = Checks.check(
                    (stage, program) -> {
                        starts.incrementAndGet();
                        return toy().run(stage, program);
                    },
                    seed);

            assertThat(grade.feedback()).as("seed %d", seed).isEmpty();
            assertThat(grade.mistakes()).isEmpty();
            assertThat(grade.score()).isEqualByComparingTo(grade.maxScore());
            assertThat(grade.verdict()).isEqualTo(Verdict.ACCEPTED);
            assertThat(starts).hasValueBetween(1, 150);
        }
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void aFaultIsFoundInItsStageAndNamedOnAShortProgram(Fault fault) {
        for (long seed : SEEDS) {
            Grade grade = Checks.check(toy(fault), seed);

            assertThat(grade.checks().stream().filter(check -> !check.passed()).map(Grade.Check::name))
                    .as("stages that lose marks, seed %d", seed)
                    .startsWith(stageOf(fault).text());
            assertThat(grade.mistakes())
                    .as("mistakes, seed %d", seed)
                    .extracting(named -> Mistake.valueOf(named.code()))
                    .isEqualTo(namesOf(fault));
            assertThat(reportedPrograms(grade))
                    .as("programs, seed %d", seed)
                    .isNotEmpty()
                    .allMatch(program -> STATEMENT.matcher(program).results().count() <= 3);
        }
    }

    @Test
    @Tag("slow")
    void faultsInDifferentPartsAreAllNamed() {
        for (long seed : SEEDS) {
            StudentInterpreter toy =
                    toy(Fault.POWER_GROUPS_LEFT, Fault.LOOP_STOPS_EARLY, Fault.Y_UPWARDS, Fault.ANGLE_REVERSED);

            assertThat(Checks.check(toy, seed).mistakes())
                    .as("seed %d", seed)
                    .extracting(Grade.NamedMistake::code)
                    .contains("POWER_LEFT_ASSOCIATIVE", "LOOP_END_EXCLUSIVE", "Y_AXIS_FLIPPED");
        }
    }

    @Test
    void aNamedMistakeIsShownOnceHoweverManyTopicsItSpoils() {
        assertThat(reportedPrograms(Checks.check(toy(Fault.Y_UPWARDS), 1))).hasSize(1);
    }

    @Test
    void aPlusSignMayBePrintedAsAnAdditionToZero() {
        // The toy prints (0 + 3) as such an interpreter prints +3.
        StudentInterpreter adding = (stage, program) -> toy().run(
                        stage,
                        stage == PrintedStage.TREES ? program.replaceAll("IS \\+(\\d)", "IS (0 + $1)") : program);

        assertThat(Checks.check(adding, 3).verdict()).isEqualTo(Verdict.ACCEPTED);
    }

    private static StudentInterpreter toy(Fault... faults) {
        return (stage, program) -> {
            Toy.Printed printed = Toy.run(stage.text(), program, Set.of(faults));
            return StudentInterpreter.Output.exited(printed.status(), printed.out(), printed.err());
        };
    }

    private static List<String> reportedPrograms(Grade grade) {
        return grade.feedback().stream()
                .filter(phrase -> phrase.key().equals("check.failure"))
                .map(failure -> ((Message) failure.args().get(failure.args().size() - 1)).toString())
                .toList();
    }

    private static PrintedStage stageOf(Fault fault) {
        return switch (fault) {
            case CASE_SENSITIVE,
                    POWER_AS_TWO_STARS,
                    SLASHES_NOT_A_COMMENT,
                    DRAW_NEEDS_SPACE,
                    LAST_COMMENT_NEEDS_LINE_END -> PrintedStage.TOKENS;
            case POWER_GROUPS_LEFT,
                    SIGN_TIGHTER_THAN_POWER,
                    MINUS_GROUPS_RIGHT,
                    DIVIDE_GROUPS_RIGHT,
                    PLUS_AS_TIGHT_AS_TIMES,
                    LAST_STATEMENT_LOST,
                    SEMICOLON_OPTIONAL,
                    WRONG_ERROR_LINE,
                    BAD_FIRST_WORD_ENDS_PROGRAM,
                    JUNK_AFTER_BRACKET_SKIPPED,
                    T_ONLY_IN_LOOPS,
                    PARSER_SEES_COMMENTS,
                    ERROR_IS_A_SIGNAL,
                    ERROR_IS_A_NULL_POINTER,
                    ERROR_LISTS_EVERY_LINE -> PrintedStage.TREES;
            case LOOP_STOPS_EARLY,
                    ROTATE_BEFORE_SCALE,
                    TRANSLATE_FIRST,
                    ANGLE_REVERSED,
                    ANGLE_IN_DEGREES,
                    Y_UPWARDS,
                    WRONG_DEFAULTS,
                    BLANK_LINE_ENDS_DRAWING,
                    DRAWING_NEEDS_CAPITALS -> PrintedStage.POINTS;
        };
    }

    private static List<Mistake> namesOf(Fault fault) {
        return switch (fault) {
            case POWER_GROUPS_LEFT -> List.of(Mistake.POWER_LEFT_ASSOCIATIVE);
            case SIGN_TIGHTER_THAN_POWER -> List.of(Mistake.UNARY_BINDS_TIGHTER);
            case LOOP_STOPS_EARLY -> List.of(Mistake.LOOP_END_EXCLUSIVE);
            case ROTATE_BEFORE_SCALE -> List.of(Mistake.ROTATE_BEFORE_SCALE);
            case TRANSLATE_FIRST -> List.of(Mistake.TRANSLATE_FIRST);
            case ANGLE_REVERSED -> List.of(Mistake.ROT_REVERSED);
            case ANGLE_IN_DEGREES -> List.of(Mistake.ROT_IN_DEGREES);
            case Y_UPWARDS -> List.of(Mistake.Y_AXIS_FLIPPED);
            default -> List.of();
        };
    }
}
