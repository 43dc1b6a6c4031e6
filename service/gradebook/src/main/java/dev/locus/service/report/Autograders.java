package dev.locus.service.report;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.views.DiagnosticText;
import dev.locus.service.views.Json;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A grade as the {@code results.json} of an autograder. */
public final class Autograders {
    private static final int PRAIRIELEARN_BYTES = 1_000_000;
    // With these lengths the text fits in that, even if JSON spells each character in six bytes.
    private static final int LONGEST_OUTPUT = 50_000;
    private static final int LONGEST_MESSAGE = 600;
    // Gradescope's default is HTML, which students' own text must not be taken for.
    private static final String TEXT = "text";
    // While any test is out of a student's sight, Gradescope hides the total too.
    private static final String AFTER_PUBLISHED = "after_published";

    @JsonNaming(SnakeCaseStrategy.class)
    private record Gradescope(
            @JsonInclude(NON_NULL) @Nullable BigDecimal score,
            String output,
            String outputFormat,
            String testOutputFormat,
            String testNameFormat,
            List<Test> tests) {
        @JsonNaming(SnakeCaseStrategy.class)
        record Test(
                String name,
                BigDecimal score,
                BigDecimal maxScore,
                String status,
                String output,
                @JsonInclude(NON_NULL) @Nullable String visibility) {}
    }

    @JsonNaming(SnakeCaseStrategy.class)
    private record PrairieLearn(
            boolean gradable,
            @JsonInclude(NON_NULL) @Nullable BigDecimal score,
            List<String> formatErrors,
            String output,
            List<Image> images,
            List<Part> tests) {
        record Image(String label, String url) {}

        @JsonNaming(SnakeCaseStrategy.class)
        record Part(String name, BigDecimal points, BigDecimal maxPoints, String message) {}
    }

    private Autograders() {}

    /** Gradescope has no way to say "not scored". Such a grade is given no score, rather than a 0 that would look earned.
     *
     * @param withheld the questions whose marks students see only once they are published
     */
    public static byte[] gradescope(String file, Grade grade, Set<String> withheld, Messages messages) {
        List<Gradescope.Test> tests = scoredChecks(grade)
                .map(check -> new Gradescope.Test(
                        check.name(),
                        check.score(),
                        check.maxScore(),
                        check.passed() ? "passed" : "failed",
                        answer(grade, check)
                                .map(question -> GradeText.of(question, messages))
                                .orElseGet(() -> messages.say(check.message())),
                        withheld.contains(check.name()) ? AFTER_PUBLISHED : null))
                .toList();
        return Json.bytes(new Gradescope(
                grade.score(),
                withheld.isEmpty() || grade.score() == null
                        ? output(file, grade, messages)
                        : openPart(grade, withheld, messages),
                TEXT,
                TEXT,
                TEXT,
                tests));
    }

    /** What may be said of the withheld questions: their errors, and how their open tests went. */
    private static String openPart(Grade grade, Set<String> withheld, Messages messages) {
        StringBuilder text = new StringBuilder(messages.say("report.withheld")).append('\n');
        for (Grade.Question question : grade.questions()) {
            if (withheld.contains(question.name())) {
                text.append('\n').append(GradeText.title(question)).append('\n');
                text.append(
                        question.file() == null
                                ? messages.say(question.grade().summary()) + "\n"
                                : DiagnosticText.of(
                                        question.file(), question.grade().findings(), messages));
                question.grade().tests().stream()
                        .filter(test -> test.text() != null)
                        .forEach(test -> text.append(
                                "- %s: %s\n".formatted(messages.checkName(test.name()), messages.say(test.message()))));
            }
        }
        return text.toString();
    }

    /** Work that is unscored or does not compile is not gradable, which costs the student neither points nor an attempt. */
    public static byte[] prairieLearn(String file, Grade grade, Messages messages) {
        byte[] json = prairieLearn(file, grade, true, messages);
        return json.length <= PRAIRIELEARN_BYTES ? json : prairieLearn(file, grade, false, messages);
    }

    private static byte[] prairieLearn(String file, Grade grade, boolean withImages, Messages messages) {
        BigDecimal score = grade.score();
        boolean gradable = score != null && grade.verdict() != Verdict.COMPILE_ERROR;
        return Json.bytes(new PrairieLearn(
                gradable,
                score == null ? null : score.divide(grade.maxScore(), MathContext.DECIMAL64),
                gradable ? List.of() : List.of(messages.say(grade.summary())),
                Text.cut(
                        grade.questions().isEmpty()
                                ? output(file, grade, messages)
                                : GradeText.of(file, grade, messages),
                        LONGEST_OUTPUT),
                withImages ? images(grade, messages) : List.of(),
                scoredChecks(grade)
                        .map(check -> new PrairieLearn.Part(
                                check.name(),
                                check.score(),
                                check.maxScore(),
                                Text.cut(messages.say(check.message()), LONGEST_MESSAGE)))
                        .toList()));
    }

    private static List<PrairieLearn.Image> images(Grade grade, Messages messages) {
        return Stream.concat(
                        Stream.ofNullable(grade.overlay())
                                .map(png ->
                                        new PrairieLearn.Image(messages.say("report.overlay.label"), DataUrl.png(png))),
                        grade.questions().stream()
                                .flatMap(question -> Stream.ofNullable(
                                                question.grade().overlay())
                                        .map(png -> new PrairieLearn.Image(question.name(), DataUrl.png(png)))))
                .toList();
    }

    /** The question that a check of an assignment's total stands for. */
    private static Optional<Grade.Question> answer(Grade grade, Grade.Check check) {
        return grade.questions().stream()
                .filter(question -> question.name().equals(check.name()))
                .findFirst();
    }

    private static Stream<Grade.Check> scoredChecks(Grade grade) {
        return grade.verdict().hasScore() ? grade.checks().stream() : Stream.empty();
    }

    private static String output(String file, Grade grade, Messages messages) {
        return GradeText.withoutChecks(file, grade, messages)
                + (grade.score() == null ? messages.say("report.ask.staff") + "\n" : "");
    }
}
