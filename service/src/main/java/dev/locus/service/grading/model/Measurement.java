package dev.locus.service.grading.model;

import dev.locus.lexer.TokenKind;
import dev.locus.service.messages.Message;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What was found out about one submitted drawing, before any points are given. {@link DrawingMarker} turns it into a grade.
 *
 * @param tokens how often the program uses each kind of token; null for a picture
 */
public record Measurement(Result result, @Nullable Map<TokenKind, Long> tokens) {
    /** How far the work got. */
    public sealed interface Result {}

    /** It did not run, drew nothing, or cannot be judged. */
    public record Failure(Verdict verdict, Message why, List<Grade.NamedMistake> mistakes) implements Result {
        public static Failure of(Verdict verdict, String key) {
            return new Failure(verdict, Message.of(key), List.of());
        }
    }

    /** It drew something. {@code explanation} is the mistake that accounts for the difference, if one does. */
    public record Drawing(Likeness likeness, @Nullable Explanation explanation, List<Message> differences)
            implements Result {}

    /** A mistake, and how like the reference the drawing is once that is allowed for. */
    public record Explanation(Grade.NamedMistake mistake, Likeness likeness) {}

    /** How a drawing compares with the reference. Each figure is a share from 0 to 1, as {@code docs/grading.md} defines. */
    public record Likeness(double precision, double coverage, double colour, boolean rightBackground) {
        private static final double COLOUR_WEIGHT = 0.4;
        private static final double WRONG_BACKGROUND = 0.9;

        public double shape() {
            return precision * coverage;
        }

        public double score() {
            return shape() * (1 - COLOUR_WEIGHT * (1 - colour)) * (rightBackground ? 1 : WRONG_BACKGROUND);
        }
    }
}
