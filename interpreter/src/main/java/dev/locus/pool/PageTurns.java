package dev.locus.pool;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/**
 * Shares one line's turn among the pages that its caller names, such as the students behind one address. It only orders
 * tasks within the line, so a caller gains nothing over other callers by naming many pages.
 *
 * <p>A page's past does not tell whether its next program ends, and a new page has no past. So every slow task first gets
 * a short trial, in which most programs that end at all do so.
 */
final class PageTurns {
    /** The CPU time of a trial. It is about a third of what the step limit allows compiled code. */
    static final long TRIAL_MS = 250;

    private static final int REMEMBERED_PAGES = 1_000;

    private final Map<String, Long> usedNanos = new LinkedHashMap<>(16, 0.75f, true);

    void charge(Ticket<?, ?> task, long nanos) {
        usedNanos.merge(task.page, nanos, Long::sum);
        if (usedNanos.size() > REMEMBERED_PAGES) {
            usedNanos.remove(usedNanos.keySet().iterator().next());
        }
    }

    /** Called when the line is idle, so that an endless loop of an hour ago is not held against a page. */
    void forget() {
        usedNanos.clear();
    }

    /** Tasks on trial come first, and then those of the page that has used the least. */
    Comparator<Ticket<?, ?>> order() {
        return Comparator.<Ticket<?, ?>, Boolean>comparing(task -> task.isPastTrial)
                .thenComparingLong(this::used);
    }

    /** In whole seconds, so that a page does not fall behind for a few ordinary runs. */
    private long used(Ticket<?, ?> task) {
        return TimeUnit.NANOSECONDS.toSeconds(usedNanos.getOrDefault(task.page, 0L));
    }

    /** The first in {@link #order} of each page's first waiting task. Of those that tie, it is the one that came first. */
    <T extends Ticket<?, ?>> Optional<T> next(Stream<T> waiting) {
        Set<String> pages = new HashSet<>();
        return waiting.filter(task -> pages.add(task.page)).reduce(BinaryOperator.minBy(order()));
    }
}
