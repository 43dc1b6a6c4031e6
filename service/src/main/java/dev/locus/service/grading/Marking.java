package dev.locus.service.grading;

import dev.locus.lexer.Tokens;
import dev.locus.service.request.Findings;
import dev.locus.service.request.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns what was found about a submission into its grade. {@code tokens} is null for a picture. */
record Marking(
        Rubric rubric,
        List<Grade.Warning> warnings,
        Findings findings,
        @Nullable Tokens tokens) {

    /** For work that does not run or draws nothing, which earns no rule's points either. */
    Grade nothing(Verdict verdict, Phrase why, List<Grade.Mistake> mistakes) {
        List<Grade.Check> checks = new ArrayList<>(List.of(new Grade.Check("drawing", 0, rubric.drawingPoints(), why)));
        rubric.rules()
                .forEach(rule ->
                        checks.add(new Grade.Check(rule.name(), 0, rule.points(), Phrase.of("rule.not.counted"))));
        return new Grade(verdict, 0.0, rubric.maxScore(), why, checks, mistakes, List.of(), warnings, findings, null);
    }

    Grade inconclusive(Phrase why, byte @Nullable [] overlay) {
        return new Grade(
                Verdict.INCONCLUSIVE,
                null,
                rubric.maxScore(),
                why,
                List.of(),
                List.of(),
                List.of(),
                warnings,
                findings,
                overlay);
    }

    Grade drawn(double credit, List<Grade.Mistake> mistakes, List<Phrase> feedback, byte @Nullable [] overlay) {
        boolean accepted = credit >= rubric.acceptAt();
        Verdict verdict = Verdict.of(credit, accepted);
        Phrase summary = Phrase.of("summary." + verdict);
        if (!accepted && !mistakes.isEmpty()) {
            summary = mistakes.get(0).message();
        } else if (!feedback.isEmpty()) {
            summary = Phrase.of("summary.both", summary, feedback.get(0));
        }
        List<Grade.Check> checks = new ArrayList<>();
        checks.add(new Grade.Check(
                "drawing", rounded((accepted ? 1 : credit) * rubric.drawingPoints()), rubric.drawingPoints(), summary));
        List<String> unmet = new ArrayList<>();
        for (Rubric.Rule rule : rubric.rules()) {
            Grade.Check check = check(rule);
            checks.add(check);
            if (check.score() < check.maxScore()) {
                unmet.add(rule.name());
            }
        }
        double score = accepted && unmet.isEmpty()
                ? rubric.maxScore()
                : rounded(checks.stream().mapToDouble(Grade.Check::score).sum());
        return new Grade(
                verdict,
                score,
                rubric.maxScore(),
                unmet.isEmpty() ? summary : Phrase.of("summary.unmet", summary, unmet),
                checks,
                mistakes,
                feedback,
                warnings,
                findings,
                overlay);
    }

    private Grade.Check check(Rubric.Rule rule) {
        if (tokens == null) {
            return new Grade.Check(rule.name(), 0, rule.points(), Phrase.of("rule.picture"));
        }
        long count = IntStream.range(0, tokens.size())
                .mapToObj(tokens::kind)
                .filter(rule.token()::equals)
                .count();
        boolean met = count >= rule.min() && count <= rule.max();
        String key = met ? "rule.met" : count < rule.min() ? "rule.too.few" : "rule.too.many";
        return new Grade.Check(
                rule.name(),
                met ? rule.points() : 0,
                rule.points(),
                Phrase.of(key, rule.token(), count, rule.min(), rule.max()));
    }

    private static double rounded(double points) {
        return Math.round(points * 100) / 100.0;
    }
}
