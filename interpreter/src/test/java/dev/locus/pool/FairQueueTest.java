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
    void aNewPageWaitsForNoneOfThePagesBeforeIt() {
        IntStream.range(0, 15).forEach(page -> slow("campus", "" + page, "endless"));
        slow("campus", "new", "mandelbrot");
        assertThat(run(1)).containsExactly("mandelbrot");
    }

    @Test
    void aPageThatHasHadItsTurnGoesBehindAndKeepsItsOwnOrder() {
        slow("campus", "a", "a1");
        slow("campus", "a", "a2");
        slow("campus", "b", "b1");
        assertThat(run(1)).containsExactly("b1");
        assertThat(queue.isBehindAnotherPage(slow("campus", "b", "b2"))).isTrue();
        assertThat(run(3)).containsExactly("a1", "b2", "a2");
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
