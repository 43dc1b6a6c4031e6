package dev.locus.pool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FairQueueTest {
    private static final long SLOW_RUN = TimeUnit.SECONDS.toNanos(5);

    private final FairQueue<Object> queue = new FairQueue<>();

    private Ticket<Object, String> slow(String caller, String page, String name) {
        Ticket<Object, String> task = new Ticket<>(caller, page, false, state -> name);
        task.pace = Ticket.Pace.SLOW;
        queue.add(task);
        return task;
    }

    /** Runs the next tasks one after another, each for a slow run, and returns their names. */
    private List<Object> run(int count) {
        List<Object> names = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Ticket<Object, ?> task = queue.take(any -> true);
            names.add(task.work.apply(null));
            queue.stopped(task, SLOW_RUN);
        }
        return names;
    }

    @Test
    void aTaskOnTrialWaitsForNoneThatHaveHadTheirs() {
        IntStream.range(0, 15).forEach(page -> slow("campus", "" + page, "endless").isPastTrial = true);
        slow("campus", "new", "mandelbrot");
        slow("campus", "newer", "koch");
        assertThat(run(3)).containsExactly("mandelbrot", "koch", "endless");
    }

    @Test
    void aPageThatHasHadItsTurnGoesBehindAndKeepsItsOwnOrder() {
        slow("campus", "a", "a1");
        slow("campus", "a", "a2");
        Ticket<Object, String> other = slow("campus", "b", "b1");
        assertThat(run(1)).containsExactly("a1");
        assertThat(queue.isBehindAnotherPage(slow("campus", "a", "a3"))).isTrue();
        assertThat(queue.isBehindAnotherPage(other)).isFalse();
        assertThat(run(3)).containsExactly("b1", "a2", "a3");
    }

    @Test
    void onlyTheLastOfSeveralLongRunsGivesWayAndOnlyToAnotherPage() {
        Ticket<Object, String> first = slow("campus", "a", "first");
        Ticket<Object, String> last = slow("campus", "b", "last");
        queue.take(any -> true);
        queue.take(any -> true);
        queue.add(new Ticket<>("campus", "b", false, state -> "own rose"));
        slow("campus", "c", "endless").isPastTrial = true;
        slow("elsewhere", "d", "mandelbrot");
        assertThat(queue.holdsUpAnotherPage(last)).isFalse();

        Ticket<Object, String> trial = slow("campus", "e", "mandelbrot");
        assertThat(queue.holdsUpAnotherPage(last)).isTrue();
        queue.remove(trial);
        queue.add(new Ticket<>("campus", "f", false, state -> "rose"));
        assertThat(queue.holdsUpAnotherPage(last)).isTrue();
        assertThat(queue.holdsUpAnotherPage(first)).isFalse();
        queue.stopped(first, SLOW_RUN);
        assertThat(queue.holdsUpAnotherPage(last)).isFalse();
    }

    @Test
    void aCallerGainsNothingByNamingManyPages() {
        for (int i = 0; i < 10; i++) {
            slow("many", "" + i, "many");
            slow("one", "", "one");
        }
        assertThat(run(10)).filteredOn("one"::equals).hasSize(5);
    }
}
