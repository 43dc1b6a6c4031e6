package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.locus.engine.TierChoice;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

// Only so that a fault fails the build instead of hanging it.
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class IsolatePoolTest {
    private static final Job CIRCLE = Job.of("for T from 0 to 7 step 0.01 draw (50*cos(T), 50*sin(T));");

    @Test
    void aFullQueueRefusesUntilThereIsRoom() throws Exception {
        CompletableFuture<String> gate = new CompletableFuture<>();
        CountDownLatch started = new CountDownLatch(1);
        ExecutorService callers = Executors.newCachedThreadPool();
        try (IsolatePool pool = new IsolatePool(1, 1)) {
            Future<String> running = callers.submit(() -> pool.run(interpreter -> {
                started.countDown();
                return gate.join();
            }));
            started.await();
            Future<String> queued = callers.submit(() -> pool.run(interpreter -> "second"));
            while (pool.waiting() == 0) {
                Thread.sleep(1);
            }
            assertThatThrownBy(() -> pool.run(interpreter -> "third")).isInstanceOf(IsolatePool.Busy.class);
            gate.complete("first");
            assertThat(List.of(running.get(), queued.get(), pool.<String>run(interpreter -> "fourth")))
                    .containsExactly("first", "second", "fourth");
        } finally {
            callers.shutdown();
        }
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void aRunThatTimesOutStopsAndItsIsolateServesTheNext(TierChoice tier) {
        Job endless = Job.of("color is red; for T from 0 to 1e15 step 1 draw (sin(T), cos(T));")
                .with(tier)
                .with(Limits.DEFAULT.withSteps(Long.MAX_VALUE).withTimeMs(100));
        try (IsolatePool pool = new IsolatePool(1, 0)) {
            Rendering stopped = pool.run(interpreter -> interpreter.render(endless));
            assertThat(stopped.outcome().diagnostics())
                    .extracting(Diagnostic::code)
                    .containsExactly(Code.TIME_LIMIT_EXCEEDED);
            assertThat(stopped.picture()).isNull();
            assertDrawsTheCircle(pool);
        }
    }

    @Test
    void aFailedTaskReachesItsCallerAndItsInterpreterIsReplaced() {
        try (IsolatePool pool = new IsolatePool(1, 0)) {
            Interpreter before = pool.run(interpreter -> interpreter);
            Error failure = new StackOverflowError();
            assertThatThrownBy(() -> pool.run(interpreter -> {
                        throw failure;
                    }))
                    .isInstanceOf(CompletionException.class)
                    .hasCause(failure);
            assertThat(pool.<Interpreter>run(interpreter -> interpreter)).isNotSameAs(before);
            assertDrawsTheCircle(pool);
        }
    }

    private static void assertDrawsTheCircle(IsolatePool pool) {
        Rendering served = pool.run(interpreter -> interpreter.render(CIRCLE));
        assertThat(served.picture().bytes())
                .isEqualTo(new Interpreter().render(CIRCLE).picture().bytes());
    }

    @Test
    void anIdleIsolateDoesOfferedWorkAndATaskComesFirst() throws InterruptedException {
        try (IsolatePool pool = new IsolatePool(1, 1)) {
            List<String> done = Collections.synchronizedList(new ArrayList<>());
            CountDownLatch started = new CountDownLatch(1);
            CompletableFuture<Void> queued = new CompletableFuture<>();
            CountDownLatch ended = new CountDownLatch(1);
            pool.offer(() -> {
                started.countDown();
                queued.join();
            });
            started.await();
            pool.offer(() -> {
                done.add("offer");
                ended.countDown();
            });
            pool.submit(new Task<>("someone", interpreter -> done.add("task")));
            queued.complete(null);
            ended.await();

            assertThat(done).containsExactly("task", "offer");
        }
    }

    @ParameterizedTest
    @MethodSource("dev.locus.programs.Samples#longCurves")
    void aCurveThatIdleIsolatesHelpWithIsTheWalkers(String text) {
        try (IsolatePool pool = new IsolatePool(3, 0)) {
            for (long steps : new long[] {100_001, 1_000_000}) {
                Job job = Job.of(text).with(Limits.DEFAULT.withSteps(steps));
                List<Observed> seen = Stream.of(TierChoice.WALKER, TierChoice.AUTO)
                        .map(tier -> pool.run(interpreter ->
                                Observed.of(interpreter, job.with(tier), Observed.Sink.OPERATIONS, log -> {})))
                        .toList();

                assertThat(seen.get(1).differenceFrom(seen.get(0))).isEmpty();
            }
        }
    }
}
