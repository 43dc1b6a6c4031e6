package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.pool.Capacity;
import dev.locus.source.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** How a pool shares its isolates. Tasks wait at gates, so nothing here depends on how fast they run. */
// Only so that a fault fails the build instead of hanging it.
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SharingTest {
    private static final long NEVER = 3_600_000;
    private static final long SMALL = 8 << 20;
    private static final long LARGE = Runtime.getRuntime().maxMemory() / 5 * 2;

    private final List<String> order = new CopyOnWriteArrayList<>();
    private final CompletableFuture<String> gate = new CompletableFuture<>();
    private IsolatePool pool;

    @AfterEach
    void close() {
        gate.complete("");
        pool.close();
    }

    @Test
    void aNewcomerGoesBeforeACallersBacklog() {
        start(1, 8, NEVER, NEVER);
        hold("flood");
        List<Task<String>> tasks =
                List.of(note("flood", "f1"), note("flood", "f2"), note("flood", "f3"), note("rose", "r"));
        finish(tasks);
        assertThat(order).containsExactly("r", "f1", "f2", "f3");
    }

    @Test
    void aFullQueueTakesItsPlaceFromTheCallerWithTheMost() {
        start(1, 2, NEVER, NEVER);
        hold("flood");
        Task<String> kept = note("flood", "f1");
        Task<String> displaced = note("flood", "f2");
        assertThat(shortage(note("flood", "f3"))).isEqualTo(IsolatePool.Shortage.QUEUE);
        Task<String> rose = note("rose", "r1");
        assertThat(shortage(displaced)).isEqualTo(IsolatePool.Shortage.QUEUE);
        assertThat(shortage(note("rose", "r2"))).isEqualTo(IsolatePool.Shortage.QUEUE);
        finish(List.of(kept, rose));
        assertThat(order).containsExactly("r1", "f1");
    }

    @Test
    void aTaskThatWaitsTooLongGivesUpItsPlace() {
        start(1, 1, 500, NEVER);
        hold("a");
        assertThat(shortage(note("b", "late"))).isEqualTo(IsolatePool.Shortage.WAIT);
        assertThat(shortage(note("b", "as late"))).isEqualTo(IsolatePool.Shortage.WAIT);
        assertThat(order).isEmpty();
    }

    @Test
    void aSharedTaskDoesNotWaitBehindItsFirstCallersBacklog() {
        start(1, 8, NEVER, NEVER);
        hold("flood");
        List<Task<String>> tasks = List.of(note("flood", "f1"), note("flood", "f2"), note("flood", "wanted"));
        pool.share(tasks.get(2), "rose");
        finish(tasks);
        assertThat(order).containsExactly("wanted", "f1", "f2");
    }

    @Test
    void aSlowTaskMakesWayOnceForItsCallersQuickOnes() {
        start(1, 8, NEVER, 0);
        Task<String> slow = submit("campus", interpreter -> {
            order.add("slow begins");
            gate.join();
            interpreter.context().reserve(0);
            order.add("slow ends");
            return "";
        });
        awaitRunning(1);
        finish(List.of(slow, note("campus", "quick")));
        assertThat(order).containsExactly("slow begins", "quick", "slow begins", "slow ends");
    }

    @Test
    void largeTasksRunOneAtATimeWhileSmallOnesPass() {
        start(2, 8, NEVER, NEVER);
        Semaphore grown = new Semaphore(0);
        Function<Interpreter, String> large = interpreter -> {
            interpreter.context().reserve(LARGE);
            grown.release();
            return gate.join();
        };
        Task<String> first = submit("a", large);
        grown.acquireUninterruptibly();
        Task<String> second = submit("b", large);
        assertThat(note("c", "small").result().join()).isEqualTo("small");
        assertThat(grown.availablePermits()).isZero();
        assertThat(pool.waiting()).isOne();
        finish(List.of(first, second));
        assertThat(grown.availablePermits()).isOne();
    }

    @Test
    void garbageAloneMakesNoTaskLarge() {
        start(2, 8, NEVER, NEVER);
        Semaphore littered = new Semaphore(0);
        Function<Interpreter, String> littering = interpreter -> {
            for (int i = 0; i < 40; i++) {
                order.add("" + new byte[1 << 20].length);
                interpreter.context().reserve(0);
            }
            littered.release();
            return gate.join();
        };
        List<Task<String>> tasks = List.of(submit("a", littering), submit("b", littering));
        littered.acquireUninterruptibly(2);
        assertThat(pool.running()).isEqualTo(2);
        finish(tasks);
    }

    @Test
    void aLongTaskMakesWayForACallerWhoIsStarvedAndThenStartsAgain() {
        pool = new IsolatePool(new Capacity(1, 8, NEVER, NEVER, 0, SMALL, 1));
        Task<String> grade = submit("a", interpreter -> {
            order.add("long begins");
            while (!gate.isDone()) {
                interpreter.context().reserve(0);
            }
            return "";
        });
        awaitRunning(1);
        note("b", "rose").result().join();
        finish(List.of(grade));
        assertThat(order).containsExactly("long begins", "rose", "long begins");
    }

    @Test
    void aLongBackgroundTaskPausesForEachCallerWhoIsStarvedAndStartsOnlyOnce() {
        pool = new IsolatePool(new Capacity(1, 8, NEVER, NEVER, 0, SMALL, 1));
        CompletableFuture<String> grade =
                CompletableFuture.supplyAsync(() -> pool.runInBackground("class", interpreter -> {
                    order.add("class begins");
                    while (!gate.isDone()) {
                        interpreter.context().reserve(0);
                    }
                    return "graded";
                }));
        awaitRunning(1);
        note("steady", "first").result().join();
        note("steady", "second").result().join();
        gate.complete("");
        assertThat(grade.join()).isEqualTo("graded");
        assertThat(order).containsExactly("class begins", "first", "second");
    }

    @Test
    void aTaskThatTheHeapCannotHoldIsStoppedBeforeItAsks() {
        start(1, 0, NEVER, NEVER);
        Task<String> huge = submit("a", interpreter -> {
            interpreter.context().reserve(Runtime.getRuntime().maxMemory());
            return "allocated";
        });
        assertThat(shortage(huge)).isEqualTo(IsolatePool.Shortage.MEMORY);
    }

    @Test
    void aCancelledTaskLeavesItsIsolateOrItsPlace() {
        start(1, 1, NEVER, NEVER);
        Job endless = Job.of("while 1 { }")
                .with(Limits.DEFAULT.withSteps(Long.MAX_VALUE).withTimeMs(NEVER));
        Task<String> running =
                submit("a", interpreter -> interpreter.render(endless).toString());
        awaitRunning(1);
        pool.cancel(note("a", "never"));
        Task<String> next = note("a", "next");
        pool.cancel(running);
        finish(List.of(next));
        assertThat(order).containsExactly("next");
    }

    @Test
    void underAnyMixEveryTaskEndsAndEveryPlaceComesBack() {
        start(3, 12, NEVER, 0);
        Random random = new Random(7);
        List<Task<String>> tasks = new ArrayList<>();
        for (int i = 0; i < 5_000; i++) {
            long wanted = random.nextInt(4) == 0 ? LARGE : 0;
            tasks.add(submit("caller " + random.nextInt(5), interpreter -> {
                interpreter.context().reserve(wanted);
                return "done";
            }));
            Task<String> some = tasks.get(Math.max(0, i - random.nextInt(20)));
            switch (random.nextInt(12)) {
                case 0 -> pool.cancel(some);
                case 1 -> pool.share(some, "caller " + random.nextInt(5));
                case 2 -> some.result().exceptionally(failure -> "").join();
                default -> {}
            }
        }
        assertThat(tasks.stream()
                        .map(task -> task.result()
                                .exceptionally(failure -> "refused")
                                .join()))
                .containsOnly("done", "refused");
        while (pool.running() + pool.waiting() > 0) {
            Thread.onSpinWait();
        }
        List<Task<String>> full = Stream.generate(() -> submit("a", interpreter -> gate.join()))
                .limit(15)
                .toList();
        assertThat(shortage(note("a", "one too many"))).isEqualTo(IsolatePool.Shortage.QUEUE);
        finish(full);
    }

    private void start(int isolates, int queue, long waitMs, long quickMs) {
        pool = new IsolatePool(new Capacity(isolates, queue, waitMs, quickMs, NEVER, SMALL, 1));
    }

    private void hold(String caller) {
        submit(caller, interpreter -> gate.join());
        awaitRunning(1);
    }

    private void awaitRunning(int tasks) {
        while (pool.running() < tasks) {
            Thread.onSpinWait();
        }
    }

    private Task<String> note(String caller, String name) {
        return submit(caller, interpreter -> {
            order.add(name);
            return name;
        });
    }

    private Task<String> submit(String caller, Function<Interpreter, String> work) {
        Task<String> task = new Task<>(caller, work);
        pool.submit(task);
        return task;
    }

    private void finish(List<Task<String>> tasks) {
        gate.complete("");
        tasks.forEach(task -> task.result().join());
    }

    private static IsolatePool.Shortage shortage(Task<?> task) {
        return task.result()
                .handle((value, failure) -> ((IsolatePool.Busy) failure).shortage)
                .join();
    }
}
