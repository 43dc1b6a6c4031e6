package dev.locus.tier.jit;

import static java.util.Objects.requireNonNull;

import dev.locus.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * The charges that compiled code has run past and not yet taken from its fuel, the latest first. They are known as the
 * code is compiled, so one subtraction serves them all, and yet the one that the steps did not reach can be told.
 *
 * @param steps of this charge and the earlier ones
 * @param statements how many of them are the start of a statement
 * @param points how many points were drawn after the first charge. Those after this one are included
 */
record Debt(@Nullable Debt earlier, Span at, @Nullable Activation frame, int steps, int statements, int points) {
    static final Debt NONE = new Debt(null, Span.START, null, 0, 0, 0);

    Debt plus(int more, boolean isStatement, Span span, Activation in) {
        return new Debt(this, span, in, steps + more, statements + (isStatement ? 1 : 0), points);
    }

    Debt withPoint() {
        return isNone() ? this : new Debt(earlier, at, frame, steps, statements, points + 1);
    }

    boolean isNone() {
        return earlier == null;
    }

    /** The debt up to the first charge that so many steps do not cover. */
    Debt firstBeyond(long covered) {
        Debt first = this;
        while (requireNonNull(first.earlier).steps > covered) {
            first = first.earlier;
        }
        return first;
    }
}
