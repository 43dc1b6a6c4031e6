package dev.locus.service.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Messages;
import dev.locus.service.views.DiagnosticText;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/**
 * A grade as the output of a CodeRunner combinator grader, which may have no other fields than these.
 *
 * @param testresults a table, whose cells CodeRunner shows as text. The first row has the headings
 * @param files in base64, by the names that the HTML gives them
 */
public record CodeRunnerResult(
        BigDecimal fraction,
        String epiloguehtml,
        List<List<Object>> testresults,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> files) {
    private static final String OVERLAY = "overlay.png";

    /** The grade must have a score. */
    public static CodeRunnerResult of(Grade grade, Messages messages) {
        List<List<Object>> table = new ArrayList<>();
        table.add(List.of(
                "iscorrect", messages.say("jobe.check"), messages.say("jobe.points"), messages.say("jobe.feedback")));
        grade.checks()
                .forEach(check -> table.add(List.of(
                        check.passed() ? 1 : 0,
                        messages.checkName(check.name()),
                        messages.say("report.score", check.score(), check.maxScore()),
                        wrapped(GradeText.message(check, grade, messages)))));
        GradeText.listedParts(grade)
                .forEach(part -> table.add(List.of(
                        part.score() >= 1 ? 1 : 0,
                        messages.say(GradeText.title(part, grade)),
                        Points.percent(part.score()) + "%",
                        wrapped(messages.say(part.message())))));
        byte[] overlay = grade.overlay();
        List<String> sentences = GradeText.sentences(grade, messages);
        StringWriter html = new StringWriter();
        Templates.CODERUNNER.write(
                Map.of(
                        "summary",
                        messages.say(grade.summary()),
                        "hasSentences",
                        !sentences.isEmpty(),
                        "sentences",
                        sentences,
                        "diagnostics",
                        DiagnosticText.of("answer", grade.findings(), messages),
                        "overlay",
                        overlay == null ? "" : OVERLAY),
                messages,
                html);
        return new CodeRunnerResult(
                requireNonNull(grade.score()).divide(grade.maxScore(), MathContext.DECIMAL64),
                html.toString(),
                table,
                overlay == null ? Map.of() : Map.of(OVERLAY, Base64.getEncoder().encodeToString(overlay)));
    }

    // CodeRunner shows a cell as preformatted text, and would not break a long line.
    private static String wrapped(String text) {
        return text.replaceAll("(.{40,}?[ ，。])", "$1\n");
    }
}
