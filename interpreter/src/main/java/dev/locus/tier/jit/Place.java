package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A call out of a compiled method, and what a lower tier would have kept at run time to know where it is.
 *
 * @param call the function or the generator that starts here, if any
 * @param action the statement that is carried out here, if any
 */
record Place(
        Errand errand,
        Activation frame,
        Debt debt,
        Span span,
        Value.@Nullable Call call,
        @Nullable Action action) {
    /** What {@link Errands} does here. Its operands and its result are in fields of the {@link Unit}. */
    enum Errand {
        /** Nothing but to look at the clock, and to take the budget's next slice. */
        REFUEL,
        DRAW,
        /** Both the {@code OF} and the point. */
        DRAW_TINTED,
        SET,
        TINT,
        UNTINT,
        PRINT,
        /** For a loop that does not begin plainly. The result is whether it has an iteration. */
        BEGIN,
        /** A step did not change a loop's counter. A zero step just ends the loop; any other step is an error. */
        STALL,
        /** See {@link Loops#offerIterations}. */
        OFFER,
        /** None. From here on, the code that runs is that of the loop which takes a generator's values. */
        YIELD
    }
}
