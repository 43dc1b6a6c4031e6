package dev.locus.service.grading.model;

import dev.locus.lexer.TokenKind;
import dev.locus.service.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one place where a rubric turns the measurement of a drawing into points. */
public record DrawingMarker(Rubric rubric) {
    private static final String DRAWING = "drawing";

    public Grade.Builder mark(Measurement measurement) {
        Grade.Builder grade = measurement.result() instanceof Measurement.Drawing drawing
                ? drawn(drawing, measurement.tokens())
                : failed((Measurement.Failure) measurement.result());
        return grade.measurement(measurement);
    }

    /** The share of the drawing's points that it earns, before {@code acceptAt} rounds that up. */
    public double credit(Measurement.Likeness plain, Measurement.@Nullable Explanation explanation) {
        if (explanation == null) {
            return plain.score();
        }
        double share = rubric.allow().contains(explanation.mistake().code()) ? 1 : rubric.mistakeCredit();
        return Math.max(plain.score(), share * explanation.likeness().score());
    }

    // Work that does not run, or draws nothing, earns no rule's points either.
    private Grade.Builder failed(Measurement.Failure failure) {
        List<Grade.Check> checks = new ArrayList<>();
        if (failure.verdict().hasScore()) {
            checks.add(Grade.Check.of(DRAWING, rubric.drawingPoints(), 0, failure.why()));
            rubric.rules()
                    .forEach(rule ->
                            checks.add(Grade.Check.of(rule.name(), rule.points(), 0, Message.of("rule.not.counted"))));
        }
        return Grade.of(failure.verdict(), rubric.maxScore(), failure.why())
                .checks(checks)
                .mistakes(failure.mistakes());
    }

    private Grade.Builder drawn(Measurement.Drawing drawing, @Nullable Map<TokenKind, Long> tokens) {
        double credit = credit(drawing.likeness(), drawing.explanation());
        boolean accepted = credit >= rubric.acceptAt();
        Verdict verdict = Verdict.of(credit, accepted);
        List<Grade.NamedMistake> mistakes = Stream.ofNullable(drawing.explanation())
                .map(Measurement.Explanation::mistake)
                .toList();
        List<Message> feedback = accepted ? List.of() : drawing.differences();
        Message summary = Message.of("summary." + verdict);
        if (!accepted && !mistakes.isEmpty()) {
            summary = mistakes.get(0).message();
        } else if (!feedback.isEmpty()) {
            summary = Message.of("summary.both", summary, feedback.get(0));
        }

        List<Grade.Check> rules =
                rubric.rules().stream().map(rule -> check(rule, tokens)).toList();
        List<String> unmet = rules.stream()
                .filter(rule -> !rule.passed())
                .map(Grade.Check::name)
                .toList();
        List<Grade.Check> checks = new ArrayList<>(rules);
        checks.add(0, Grade.Check.of(DRAWING, rubric.drawingPoints(), accepted ? 1 : credit, summary));
        return Grade.of(
                        verdict,
                        rubric.maxScore(),
                        unmet.isEmpty() ? summary : Message.of("summary.unmet", summary, unmet))
                .checks(checks)
                .mistakes(mistakes)
                .feedback(feedback);
    }

    private static Grade.Check check(Rubric.Rule rule, @Nullable Map<TokenKind, Long> tokens) {
        if (tokens == null) {
            return Grade.Check.of(rule.name(), rule.points(), 0, Message.of("rule.picture"));
        }
        long count = tokens.getOrDefault(rule.token(), 0L);
        boolean met = count >= rule.min() && count <= rule.max();
        String key = met ? "rule.met" : count < rule.min() ? "rule.too.few" : "rule.too.many";
        return Grade.Check.of(
                rule.name(), rule.points(), met ? 1 : 0, Message.of(key, rule.token(), count, rule.min(), rule.max()));
    }
}
