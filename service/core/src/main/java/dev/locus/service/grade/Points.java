package dev.locus.service.grade;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Arithmetic on points. They are exact decimals, so that the parts of a grade add up to its total. */
public final class Points {
    public static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final int DECIMALS = 2;

    private Points() {}

    /** A share of some points, to a hundredth. A share of 1 is all of them, however many decimals they have. */
    public static BigDecimal share(BigDecimal points, double share) {
        return share >= 1
                ? points
                : points.multiply(BigDecimal.valueOf(share))
                        .setScale(DECIMALS, RoundingMode.HALF_UP)
                        .min(points);
    }

    /** One of {@code count} nearly equal parts that add up to the total. The first part takes what is left over. */
    public static BigDecimal part(BigDecimal total, int index, int count) {
        BigDecimal each = total.divide(BigDecimal.valueOf(count), DECIMALS, RoundingMode.DOWN);
        return index > 0 ? each : total.subtract(each.multiply(BigDecimal.valueOf(count - 1L)));
    }

    /** Parts in proportion to the weights, which add up to the total. At least one weight must be above 0. */
    public static List<BigDecimal> split(BigDecimal total, List<BigDecimal> weights) {
        BigDecimal all = sum(weights.stream());
        List<BigDecimal> parts = new ArrayList<>();
        BigDecimal weightSoFar = BigDecimal.ZERO;
        BigDecimal given = BigDecimal.ZERO;
        // Rounding the running total, and not each part, keeps the errors from adding up.
        for (BigDecimal weight : weights) {
            weightSoFar = weightSoFar.add(weight);
            BigDecimal upToHere = weightSoFar.compareTo(all) == 0
                    ? total
                    : divide(total.multiply(weightSoFar), all).min(total);
            parts.add(upToHere.subtract(given));
            given = upToHere;
        }
        return parts;
    }

    /** The same share of other points, to a hundredth. */
    public static BigDecimal scale(BigDecimal score, BigDecimal from, BigDecimal to) {
        return from.compareTo(to) == 0
                ? score
                : score.compareTo(from) == 0
                        ? to
                        : divide(score.multiply(to), from).min(to);
    }

    /** To a hundredth. */
    public static BigDecimal divide(BigDecimal points, BigDecimal by) {
        return points.divide(by, DECIMALS, RoundingMode.HALF_UP);
    }

    /** To a hundredth, or null if there are no scores. */
    public static @Nullable BigDecimal mean(List<BigDecimal> scores) {
        return scores.isEmpty() ? null : divide(sum(scores.stream()), BigDecimal.valueOf(scores.size()));
    }

    public static BigDecimal sum(Stream<BigDecimal> points) {
        return points.reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** A share to a thousandth, as JSON gives it. */
    public static BigDecimal thousandths(double share) {
        return BigDecimal.valueOf(share).setScale(3, RoundingMode.HALF_UP);
    }

    /** A share as a whole percentage, for a message. */
    public static long percent(double share) {
        return Math.round(100 * share);
    }
}
