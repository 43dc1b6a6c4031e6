package dev.locus.service.grading;

import dev.locus.lexer.TokenKind;
import dev.locus.source.Dialect;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * How an assignment is marked.
 *
 * @param maxSteps what a submission may take, if not the usual multiple of the reference's steps
 */
public record Rubric(
        double maxScore,
        double acceptAt,
        int tolerance,
        boolean colour,
        boolean overlay,
        Dialect dialect,
        double mistakeCredit,
        Set<MistakeCode> allow,
        List<Rule> rules,
        OptionalLong maxSteps) {
    public static final int MAX_TOLERANCE = 16;
    public static final Rubric DEFAULT =
            new Rubric(100, 0.98, 2, true, true, Dialect.STANDARD, 0.5, Set.of(), List.of(), OptionalLong.empty());

    /** Points for using a kind of token from {@code min} to {@code max} times. Without a limit, {@code max} is the largest int. */
    public record Rule(String name, double points, TokenKind token, int min, int max) {}

    /** What the rules leave for the drawing. */
    public double drawingPoints() {
        return Math.max(0, maxScore - rules.stream().mapToDouble(Rule::points).sum());
    }
}
