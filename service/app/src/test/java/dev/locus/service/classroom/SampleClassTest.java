package dev.locus.service.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.Interpreter;
import dev.locus.service.drawing.compare.Grader;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Platforms;
import dev.locus.service.results.ClassResults;
import dev.locus.service.sheet.Sheet;
import dev.locus.source.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SampleClassTest {
    private static final Path SAMPLE = Path.of("../docs/sample-class");

    @Test
    void theSampleShowsEachKindOfResult() throws IOException {
        byte[] reference = Files.readAllBytes(SAMPLE.resolve("reference.fml"));
        Grader grader = Grader.prepare(
                new Interpreter(), reference, RubricJson.DEFAULT, new Options(Option.OF_GRADE), Limits.DEFAULT);
        Submissions submissions = PlainQuestion.sorter().sort(SAMPLE.resolve("submissions"));
        ClassResults graded = PlainQuestion.grade(submissions, file -> grader.grade(new Interpreter(), file));
        Sheet sheet = Sheet.parse(Files.readAllBytes(SAMPLE.resolve("grades.csv")), Platforms.BY_SHEET, null, null);
        Sheet.Filled filled = sheet.fill(sheet.enrol(graded), Messages.ENGLISH);

        assertThat(filled.results().results())
                .map(it -> it.grade().mistakes().isEmpty()
                        ? it.grade().verdict().text()
                        : it.grade().mistakes().get(0).code())
                .containsExactly(
                        "accepted",
                        "accepted",
                        "ROT_REVERSED",
                        "ROT_IN_DEGREES",
                        "SHIFTED",
                        "SCALED",
                        "WRONG_COLOUR",
                        "partial",
                        "compile_error",
                        "limit_exceeded",
                        "accepted",
                        "inconclusive",
                        "ROT_REVERSED",
                        "ROT_REVERSED",
                        "missing");
        assertThat(new String(filled.download().csv(), UTF_8))
                .contains("Participant 101,S01,Submitted for grading,10,10.00,");
    }
}
