package dev.locus.pool;

import dev.locus.pool.Ticket.Pace;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The waiting tasks, in a separate line for each caller and pace. The next task comes from the line with the fewest
 * running tasks or, in a tie, from the line that has used the least time. It is not thread-safe.
 */
final class FairQueue<S> {
    private static final int REMEMBERED_LINES = 10_000;
    // A whole campus may share one address, and so be one caller. When a caller has more slow tasks waiting than this,
    // its new quick tasks may displace them.
    private static final int SLOW_PLACES_KEPT = 16;

    private record Key(String caller, Pace pace) {}

    private final class Line {
        final Key key;
        final Deque<Ticket<S, ?>> waiting = new ArrayDeque<>();
        final PageTurns pages = new PageTurns();
        final Deque<Ticket<S, ?>> running = new ArrayDeque<>();
        long usedNanos;

        Line(Key key) {
            this.key = key;
        }

        int load() {
            return running.size() + waiting.size();
        }

        // Quick tasks hardly delay each other, so they keep their order.
        Optional<Ticket<S, ?>> next(Predicate<Ticket<S, ?>> canStart) {
            Stream<Ticket<S, ?>> ready = waiting.stream().filter(canStart);
            return key.pace() == Pace.SLOW ? pages.next(ready) : ready.findFirst();
        }
    }

    private final Map<Key, Line> lines = new HashMap<>();
    private final Set<Line> backlog = new LinkedHashSet<>();
    // Every line counts as having used at least this much time, so that a line gains no priority by being idle.
    private long clock;
    private int size;

    private final Comparator<Line> fairOrder = Comparator.<Line>comparingInt(line -> line.running.size())
            .thenComparingLong(line -> Math.max(line.usedNanos, clock))
            .thenComparing(line -> line.key.pace());

    void add(Ticket<S, ?> task) {
        Line line = lineOf(task);
        line.waiting.add(task);
        backlog.add(line);
        size++;
    }

    /** Removes the next task in fair order, among those that can start. It counts as running until {@link #stopped}. */
    @Nullable
    Ticket<S, ?> take(Predicate<Ticket<S, ?>> canStart) {
        Line best = null;
        Ticket<S, ?> next = null;
        for (Line line : backlog) {
            if (best == null || fairOrder.compare(line, best) < 0) {
                Ticket<S, ?> first = line.next(canStart).orElse(null);
                if (first != null) {
                    best = line;
                    next = first;
                }
            }
        }
        if (best != null && next != null) {
            remove(next);
            if (backlog.remove(best)) {
                backlog.add(best);
            }
            started(next);
        }
        return next;
    }

    void started(Ticket<S, ?> task) {
        Line line = lineOf(task);
        line.running.add(task);
        clock = Math.max(clock, line.usedNanos);
        line.usedNanos = clock;
    }

    void stopped(Ticket<S, ?> task, long nanos) {
        Line line = lineOf(task);
        line.running.remove(task);
        line.usedNanos += nanos;
        if (line.load() == 0) {
            line.pages.forget();
        } else if (task.pace == Pace.SLOW) {
            line.pages.charge(task, nanos);
        }
    }

    /** Whether the caller's next slow task is another page's, and has a better claim than this task. */
    boolean isBehindAnotherPage(Ticket<S, ?> task) {
        Line slow = lines.get(new Key(task.caller, Pace.SLOW));
        return slow != null
                && slow.next(other -> !other.page.equals(task.page))
                        .filter(next -> slow.pages.order().compare(next, task) < 0)
                        .isPresent();
    }

    /**
     * Whether a running task that is past its trial keeps another page of its caller from a quick run or a trial. The
     * caller's slow task that started first may always finish, so only the one that started last gives way.
     */
    boolean holdsUpAnotherPage(Ticket<S, ?> task) {
        Line slow = lineOf(task);
        if (slow.running.size() < 2 || !slow.running.getLast().equals(task)) {
            return false;
        }
        Line quick = lines.get(new Key(task.caller, Pace.QUICK));
        return isAnotherPageOnTrial(task)
                || (quick != null
                        && quick.running.isEmpty()
                        && quick.waiting.stream().anyMatch(other -> !other.page.equals(task.page)));
    }

    /** Whether the caller's next slow task is another page's, and has not had its trial. */
    private boolean isAnotherPageOnTrial(Ticket<S, ?> task) {
        return lineOf(task)
                .next(other -> !other.page.equals(task.page))
                .filter(next -> !next.isPastTrial)
                .isPresent();
    }

    /** Queues a task that was just stopped for other tasks, in a position where it does not run before them again. */
    void addBehind(Ticket<S, ?> task, Pace others) {
        Line ahead = lines.get(new Key(task.caller, others));
        add(task);
        Line line = lineOf(task);
        line.usedNanos = Math.max(line.usedNanos, ahead == null ? 0 : ahead.usedNanos);
    }

    /** Says whether the task was waiting. */
    boolean remove(Ticket<S, ?> task) {
        Line line = lineOf(task);
        if (!line.waiting.remove(task)) {
            return false;
        }
        if (line.waiting.isEmpty()) {
            backlog.remove(line);
        }
        size--;
        return true;
    }

    /** The waiting task, if any, that should be rejected to make room for a new task of this caller. */
    Optional<Ticket<S, ?>> displacedBy(String caller) {
        Line ownSlow = lines.get(new Key(caller, Pace.SLOW));
        return backlog.stream()
                .filter(line -> line.key.pace() != Pace.BACKGROUND)
                .max(Comparator.<Line>comparingInt(line -> load(line.key.caller()))
                        .thenComparingInt(Line::load))
                .filter(longest -> hasMore(longest.key.caller(), caller))
                .or(() -> Optional.ofNullable(ownSlow).filter(line -> line.waiting.size() > SLOW_PLACES_KEPT))
                .map(line -> line.waiting.getLast());
    }

    /** Whether {@code one} would still have at least as many tasks as {@code other} after losing a place to it. */
    boolean hasMore(String one, String other) {
        return load(one) > load(other) + 1;
    }

    /** Finds a starved task: it has waited since before {@code madeBy}, and no task of its line is running. */
    Optional<Ticket<S, ?>> starved(long madeBy) {
        return backlog.stream()
                .filter(line -> line.running.isEmpty() && line.key.pace() != Pace.BACKGROUND)
                .<Ticket<S, ?>>map(line -> line.waiting.getFirst())
                .filter(task -> task.madeAt - madeBy < 0)
                .findFirst();
    }

    boolean hasQuick() {
        return backlog.stream().anyMatch(line -> line.key.pace() == Pace.QUICK);
    }

    Stream<Ticket<S, ?>> waiting() {
        return backlog.stream().flatMap(line -> line.waiting.stream());
    }

    int size() {
        return size;
    }

    private int load(String caller) {
        return Stream.of(Pace.QUICK, Pace.SLOW)
                .map(pace -> lines.get(new Key(caller, pace)))
                .mapToInt(line -> line == null ? 0 : line.load())
                .sum();
    }

    private Line lineOf(Ticket<S, ?> task) {
        Key key = new Key(task.caller, task.pace);
        if (lines.size() > REMEMBERED_LINES + size && !lines.containsKey(key)) {
            lines.values().removeIf(line -> line.load() == 0);
        }
        return lines.computeIfAbsent(key, Line::new);
    }
}
