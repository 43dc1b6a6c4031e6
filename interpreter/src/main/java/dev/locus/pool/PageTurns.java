package dev.locus.pool;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Shares one line's turn among the pages that its caller names, such as the students behind one address. It only orders
 * tasks within the line, so a caller gains nothing over other callers by naming many pages.
 */
final class PageTurns {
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

    /** In whole seconds, so that a page does not fall behind for a few ordinary runs. */
    long used(Ticket<?, ?> task) {
        return TimeUnit.NANOSECONDS.toSeconds(usedNanos.getOrDefault(task.page, 0L));
    }

    /**
     * The oldest task of the page that has used the least. Of pages that tie, the one that came last goes first: when
     * slow tasks pile up, most of them are endless loops, and a newcomer would time out behind them.
     */
    <T extends Ticket<?, ?>> Optional<T> next(Stream<T> waiting) {
        Set<String> pages = new HashSet<>();
        return waiting.filter(task -> pages.add(task.page))
                .reduce((best, later) -> used(later) <= used(best) ? later : best);
    }
}
