package dev.locus.service.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.Coursework;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.Variant;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.http.InterpreterPictures;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.printed.StagesQuestion;
import dev.locus.service.messages.Language;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.report.GradeJson;
import dev.locus.service.report.GradeText;
import dev.locus.service.runs.Isolates;
import dev.locus.service.views.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** What holds for everything that Locus prints. */
final class Printed {
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private Printed() {}

    /** It has nothing that a terminal would obey. */
    static void checkPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != '\n' && Character.isISOControl(text.charAt(i))) {
                throw new AssertionError("A control character at " + i + " of " + Text.printable(text));
            }
        }
    }

    /** It can be read back, and has no key twice. */
    static void checkJson(Object writing) {
        try (JsonParser json = JSON.createParser(Json.bytes(writing))) {
            assertEquals(JsonToken.START_OBJECT, json.nextToken());
            json.skipChildren();
            assertNull(json.nextToken());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A refusal is the caller's fault, and has words in every language. */
    static void checkRefusal(Rejection rejection) {
        assertEquals(4, rejection.status() / 100, rejection.code());
        for (Language language : Language.values()) {
            checkPlain(Messages.in(language).say(rejection.detail()));
        }
    }

    /** Its score is in range and is the sum of its parts, and it can be shown in every language. */
    static void checkGrade(Grade grade) {
        if (grade.score() != null) {
            assertTrue(
                    grade.checks().stream()
                            .allMatch(check ->
                                    check.score().signum() >= 0 && check.score().compareTo(check.maxScore()) <= 0),
                    () -> "checks " + grade.checks());
            assertEquals(
                    0,
                    Points.sum(grade.checks().stream().map(Grade.Check::maxScore))
                            .compareTo(grade.maxScore()),
                    "the sum of the parts");
        }
        for (Language language : Language.values()) {
            checkJson(GradeJson.of(grade, Messages.in(language)));
            checkPlain(GradeText.of("a.fml", grade, Messages.in(language)));
        }
    }

    static Grade grade(Interpreter interpreter, Job job, Map<PrintedStage, String> printed) {
        Isolates isolates = Isolates.current(interpreter);
        Map<String, byte[]> files = new HashMap<>();
        printed.forEach((stage, text) -> files.put(stage.text(), Coursework.bytes(text)));
        return new StagesQuestion(job, new InterpreterPictures())
                .prepare(isolates, Variant.NONE, Coursework.options(), job.limits())
                .grade(isolates, Answer.of(files));
    }
}
