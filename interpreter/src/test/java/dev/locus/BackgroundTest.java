package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BackgroundTest {
    @Test
    void backgroundTasksWaitTheirTurnAndLeaveAnIsolateFree() throws InterruptedException {
        CompletableFuture<String> release = new CompletableFuture<>();
        Semaphore begun = new Semaphore(0);
        try (IsolatePool pool = new IsolatePool(2, 0)) {
            List<Thread> jobs = Stream.generate(() -> new Thread(() -> pool.runInBackground("a", interpreter -> {
                        begun.release();
                        return release.join();
                    })))
                    .limit(4)
                    .toList();
            jobs.forEach(Thread::start);
            begun.acquire();
            while (!jobs.stream().allMatch(job -> job.getState() == Thread.State.WAITING)) {
                Thread.onSpinWait();
            }
            int othersBegun = pool.run(interpreter -> begun.availablePermits());
            assertThat(othersBegun).isZero();
            release.complete("done");
            for (Thread job : jobs) {
                job.join();
            }
            assertThat(begun.availablePermits()).isEqualTo(3);
        }
    }
}
