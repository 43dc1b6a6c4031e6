package dev.locus.service.report;

import static java.util.stream.Collectors.joining;

import dev.locus.service.assignment.Variant;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.views.DiagnosticText;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** A grade as plain text, for a terminal or an autograder's output box. */
public final class GradeText {
    private GradeText() {}

    public static String of(String file, Grade grade, Messages messages) {
        if (!grade.questions().isEmpty()) {
            return ofAssignment(grade, messages);
        }
        StringBuilder text = new StringBuilder(headline(grade, messages));
        for (Grade.Check check : grade.checks()) {
            String message = message(check, grade, messages);
            text.append("  %s  %s%s\n"
                    .formatted(
                            messages.say("report.score", check.score(), check.maxScore()),
                            messages.checkName(check.name()),
                            message.isEmpty() ? "" : ": " + message));
            grade.tests().stream()
                    .filter(test -> test.name().equals(check.name()) && !test.passed())
                    .flatMap(test -> Stream.ofNullable(test.text()))
                    .flatMap(String::lines)
                    .forEach(line ->
                            text.append("      ").append(Text.printable(line)).append('\n'));
        }
        return text + parts(grade, messages) + advice(file, grade, messages);
    }

    private static String ofAssignment(Grade total, Messages messages) {
        return headline(total, messages)
                + total.questions().stream()
                        .map(question -> "\n" + title(question) + "\n"
                                + of(question, messages).indent(2))
                        .collect(joining())
                + total.warnings().stream()
                        .map(warning -> warning(warning, messages))
                        .collect(joining());
    }

    static String of(Grade.Question question, Messages messages) {
        return of(Objects.requireNonNullElse(question.file(), ""), question.grade(), messages);
    }

    /** As in {@code clock (hour = 3)}. */
    static String title(Grade.Question question) {
        return Text.printable(question.name()
                + (question.parameters().isEmpty() ? "" : " (" + new Variant(question.parameters()) + ")"));
    }

    static String withoutChecks(String file, Grade grade, Messages messages) {
        return headline(grade, messages) + parts(grade, messages) + advice(file, grade, messages);
    }

    public static String score(Grade grade, Messages messages) {
        BigDecimal score = grade.score();
        return score == null ? messages.say("report.unscored") : messages.say("report.score", score, grade.maxScore());
    }

    static String verdict(Verdict verdict, Messages messages) {
        return messages.say("report.verdict." + verdict);
    }

    /** The mistakes and the feedback, less what the summary has said. */
    static List<String> sentences(Grade grade, Messages messages) {
        String summary = messages.say(grade.summary());
        return Stream.concat(grade.mistakes().stream().map(Grade.NamedMistake::message), grade.feedback().stream())
                .map(messages::say)
                .filter(sentence -> !summary.contains(sentence))
                .toList();
    }

    /** Empty if the summary has said it. */
    static String message(Grade.Check check, Grade grade, Messages messages) {
        return check.message().equals(grade.summary()) ? "" : messages.say(check.message());
    }

    public static String warning(Grade.Warning warning, Messages messages) {
        return "%s: %s [%s]\n"
                .formatted(messages.say("severity.WARNING"), messages.say(warning.message()), warning.code());
    }

    private static String headline(Grade grade, Messages messages) {
        return "%s  %s\n%s\n"
                .formatted(score(grade, messages), verdict(grade.verdict(), messages), messages.say(grade.summary()));
    }

    /** The parts that are worth listing: a single one is the drawing itself. */
    static List<Grade.Part> listedParts(Grade grade) {
        return grade.parts().size() > 1 ? grade.parts() : List.of();
    }

    /** The part's name, and its weight if the weights differ. */
    static Message title(Grade.Part part, Grade grade) {
        boolean equal = grade.parts().stream().allMatch(other -> other.weight() == part.weight());
        return equal ? part.name() : Message.of("report.part.weighted", part.name(), part.weight());
    }

    private static String parts(Grade grade, Messages messages) {
        return listedParts(grade).stream()
                .map(part -> String.format(
                        Locale.ROOT,
                        "    %3d%%  %s\n",
                        Points.percent(part.score()),
                        messages.say("report.part", title(part, grade), part.message())))
                .collect(joining());
    }

    private static String advice(String file, Grade grade, Messages messages) {
        StringBuilder text = new StringBuilder();
        sentences(grade, messages)
                .forEach(sentence -> text.append("- ").append(sentence).append('\n'));
        text.append(DiagnosticText.of(file, grade.findings(), messages));
        for (AttachmentJson attachment : AttachmentJson.of(grade, messages)) {
            if (attachment.images() == null) {
                text.append(attachment.title()).append('\n');
                attachment
                        .lines()
                        .forEach(line -> text.append("  ").append(line).append('\n'));
            }
        }
        grade.warnings().forEach(warning -> text.append(warning(warning, messages)));
        return text.toString();
    }
}
