package dev.locus.service.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.service.Coursework;
import dev.locus.service.classroom.PlainQuestion;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.messages.Messages;
import dev.locus.service.platform.Platforms;
import dev.locus.service.results.ClassResults;
import dev.locus.service.sheet.Sheet;
import dev.locus.source.Hint;
import dev.locus.source.Span;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Inputs far longer than a fuzzer tries, on which quadratic work would take hours. The timeout only keeps such a fault
 * from hanging the build.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class LongRunsTest {
    private static final String ACCENTS_OUT_OF_ORDER = "\u0301".repeat(16_000) + "\u0316".repeat(16_000);

    private static Grade grade(String program, PrintedStage stage, String printed) {
        return IsolatePool.runAlone(interpreter ->
                Printed.grade(interpreter, Job.of(program).with(Seeds.limits(100)), Map.of(stage, printed)));
    }

    private static String filled(String sheet, String file) {
        ClassResults results = PlainQuestion.grade(
                PlainQuestion.sorter().sortFile(file, Coursework.bytes("rot is 0;")), UploadsTarget::grade);
        Sheet parsed = Sheet.parse(Coursework.bytes(sheet), Platforms.BY_SHEET, null, null);
        return new String(
                parsed.fill(parsed.enrol(results), Messages.ENGLISH).download().csv(), UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Σ", "İ"})
    void lettersThatAreSlowToLower(String letter) {
        String run = letter.repeat(500_000);
        Outcome outcome = IsolatePool.runAlone(
                        interpreter -> interpreter.render(Job.of(run + " is 1;").with(Seeds.limits(100))))
                .outcome();
        assertThat(outcome.diagnostics().get(0).span()).isEqualTo(new Span(0, run.length()));
        assertThat(grade("rot is 1;", PrintedStage.TREES, run + "\n1").verdict())
                .isEqualTo(Verdict.ACCEPTED);
        assertThat(filled("Name,Grade," + run + "\nz,,", "z.fml")).endsWith("z,45.5,");
    }

    @Test
    void namesThatDifferOnlyAtTheirEnds() {
        String name = "a".repeat(500_000);
        Job job = Job.of(name + "x = 1; rot is " + name + "y;").with(Seeds.limits(100));
        assertThat(IsolatePool.runAlone(interpreter -> interpreter.render(job))
                        .outcome()
                        .diagnostics())
                .singleElement()
                .satisfies(error -> assertThat(error.hint().kind()).isEqualTo(Hint.Kind.ASSIGN_FIRST));
    }

    @Test
    void accentsInAHeading() {
        assertThat(filled("Name,Grade," + ACCENTS_OUT_OF_ORDER.repeat(50) + "\nz,,", "z.fml"))
                .endsWith("z,45.5,");
    }

    @Test
    void accentsInTheNamesOfAZip() throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        for (int i = 0; i < 400; i++) {
            entries.put(i + "/" + ACCENTS_OUT_OF_ORDER, new byte[0]);
        }
        assertThat(PlainQuestion.sorter().sortArchive(Coursework.zip(entries)).students())
                .hasSize(400);
    }

    @Test
    void zerosInARow() {
        String sheet = "Identifier,Note,Full name,Grade\nParticipant 1," + "0".repeat(1_000_000) + "x,A,";
        assertThat(filled(sheet, "A_1_assignsubmission_file_a.fml")).endsWith("x,A,45.5");
    }

    @Test
    void manyComplaintsAboutALongProgram() {
        String program = "rot is @;\n" + "rot is 1;".repeat(50_000);
        String printed = "error\n".repeat(500_000);
        assertThat(grade(program, PrintedStage.TREES, printed).score().doubleValue())
                .isZero();
        assertThat(grade(program, PrintedStage.TREES, printed + "line 1").verdict())
                .isEqualTo(Verdict.ACCEPTED);
    }
}
