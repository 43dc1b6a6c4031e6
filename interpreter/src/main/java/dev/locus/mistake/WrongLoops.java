package dev.locus.mistake;

import dev.locus.source.Quirk;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;

/** The rule for where a loop ends, changed by a job's quirks. */
public final class WrongLoops {
    private WrongLoops() {}

    /** Gives the last value that a loop may reach, from its {@code TO} and its {@code STEP}. */
    public static DoubleBinaryOperator end(Set<Quirk> quirks) {
        return quirks.contains(Quirk.LOOP_END_EXCLUSIVE)
                ? (to, step) -> step > 0 ? Math.nextDown(to) : step < 0 ? Math.nextUp(to) : to
                : (to, step) -> to;
    }
}
