package dev.locus.service.interpreters.printed;

import dev.locus.service.messages.Text;
import dev.locus.source.RunContext;
import dev.locus.source.Source;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Matches printed points against the expected ones, in order. A doubtful point may or may not be printed, so the
 * matcher tracks several possible positions at once.
 */
final class PointMatcher {
    private static final int POLL_EVERY = 1 << 8;
    // C++ prints six digits unless it is told otherwise.
    private static final MathContext SIX_DIGITS = new MathContext(6);
    private static final double LARGEST_OF_SIX_DIGITS = 999_999;

    private final List<RightPoints.Point> right;
    private final PrintedPoints printed;
    private int matched;
    private int reached;

    PointMatcher(List<RightPoints.Point> right, PrintedPoints printed, RunContext context) {
        this.right = right;
        this.printed = printed;
        int[] places = {0};
        while (places.length > 0) {
            if (matched % POLL_EVERY == 0) {
                context.check();
            }
            places = advance(places);
            matched += places.length > 0 ? 1 : 0;
        }
    }

    boolean isSame() {
        return matched == printed.size() && reached == right.size();
    }

    Comparison comparison(Source source) {
        Alignment.Kind kind = isSame()
                ? Alignment.Kind.SAME
                : matched == printed.size()
                        ? Alignment.Kind.MISSING
                        : reached == right.size() ? Alignment.Kind.EXTRA : Alignment.Kind.CHANGED;
        int length = Math.max(1, Math.max(right.size(), printed.size()));
        int agreeing = Math.max(matched + commonEnd(), inPlace());
        return new Alignment(length - agreeing, length, isSame() ? matched : reached, matched, kind)
                .comparison(
                        PrintedStage.POINTS,
                        at -> source.line(
                                right.isEmpty()
                                        ? 0
                                        : right.get(Math.min(at, right.size() - 1))
                                                .at()
                                                .start()),
                        at -> text(right.get(at).x(), right.get(at).y()),
                        at -> text(printed.x(at), printed.y(at)));
    }

    // Given the possible positions of the next printed point, returns those of the point after it.
    // Both arrays are sorted.
    private int[] advance(int[] places) {
        IntStream.Builder next = IntStream.builder();
        int place = -1;
        for (int first : places) {
            for (place = Math.max(place, first); place <= right.size(); place++) {
                reached = place;
                if (place < right.size() && matched < printed.size() && agree(place, matched)) {
                    next.add(place + 1);
                }
                if (place == right.size() || !right.get(place).doubtful()) {
                    place++;
                    break;
                }
            }
        }
        return next.build().toArray();
    }

    private int commonEnd() {
        int count = 0;
        while (count < Math.min(right.size() - reached, printed.size() - matched)
                && agree(right.size() - 1 - count, printed.size() - 1 - count)) {
            count++;
        }
        return count;
    }

    private int inPlace() {
        return (int) IntStream.range(0, Math.min(right.size(), printed.size()))
                .filter(i -> agree(i, i))
                .count();
    }

    private boolean agree(int place, int index) {
        return near(right.get(place).x(), printed.x(index))
                && near(right.get(place).y(), printed.y(index));
    }

    // An interpreter may print the exact point or its pixel, and may be one pixel off. A number may also have only the
    // precision of a float, or of six digits, provided that it is not printed with more digits than that.
    private static boolean near(double exact, double given) {
        double slack = 1 + 1e-9;
        if (Math.abs(given) > LARGEST_OF_SIX_DIGITS && Double.isFinite(given)) {
            BigDecimal rounded = new BigDecimal(given).round(SIX_DIGITS);
            slack += rounded.doubleValue() == given
                    ? rounded.ulp().doubleValue() / 2
                    : Math.abs(exact) * PrintedNumber.FLOAT_ERROR;
        }
        return Math.abs(given - exact) <= slack || Math.abs(given - (double) (long) exact) <= 1;
    }

    private static String text(double x, double y) {
        return "(" + Text.number(Math.rint(x * 100) / 100 + 0.0) + ", " + Text.number(Math.rint(y * 100) / 100 + 0.0)
                + ")";
    }
}
