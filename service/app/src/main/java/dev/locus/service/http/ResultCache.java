package dev.locus.service.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.Task;
import dev.locus.service.http.intake.RequestState;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.commons.codec.digest.DigestUtils;

/** Finished replies and runs in progress, so that identical requests do not run the program twice. */
final class ResultCache {
    static final String HEADER = "X-Locus-Cache";

    // The estimated overhead of an entry: its key, its headers and the cache's own records.
    private static final int BYTES_OF_AN_ENTRY = 1 << 10;
    private static final int FEWEST_ENTRIES = 8;
    private static final Map<String, String> HIT = Map.of(HEADER, "hit", "Server-Timing", "cache;desc=hit");

    /** {@code lasting} means that the same request will always get this reply, so it may be cached. */
    record Answer(Reply reply, boolean lasting) {}

    /** A run, and the number of clients that wait for it. It is cancelled when the last of them disconnects. */
    private final class SharedRun {
        final Task<Reply> task;
        private int waiting = 1;

        SharedRun(Task<Reply> task) {
            this.task = task;
        }

        synchronized boolean join() {
            boolean open = waiting > 0 && !task.result().isDone();
            waiting += open ? 1 : 0;
            return open;
        }

        void leave() {
            if (wasLast()) {
                pool.cancel(task);
            }
        }

        private synchronized boolean wasLast() {
            return --waiting == 0;
        }
    }

    private final IsolatePool pool;
    private final Metrics metrics;
    private final long largestEntry;
    private final Cache<String, Reply> replies;
    private final Map<String, SharedRun> runs = new ConcurrentHashMap<>();

    ResultCache(IsolatePool pool, long bytes, Metrics metrics) {
        this.pool = pool;
        this.metrics = metrics;
        largestEntry = bytes / FEWEST_ENTRIES;
        replies = Caffeine.newBuilder()
                .maximumWeight(bytes)
                .weigher((String key, Reply reply) -> BYTES_OF_AN_ENTRY + reply.body().length)
                // Evict on the writing thread, so that a busy machine cannot delay eviction.
                .executor(Runnable::run)
                .build();
    }

    /** {@code question} must hold everything besides the source that the answer depends on. */
    @SuppressWarnings("FutureReturnValueIgnored") // Removing a run cannot fail.
    CompletableFuture<Reply> get(
            RequestState state, String question, String source, Function<Interpreter, Answer> work) {
        String key = question + Base64.getEncoder().encodeToString(DigestUtils.sha256(source));
        Reply known = replies.getIfPresent(key);
        if (known != null) {
            metrics.cache("hit");
            return CompletableFuture.completedFuture(known);
        }
        SharedRun own = new SharedRun(new Task<>(
                state.caller, state.page, metrics.timingTheWait(interpreter -> answer(key, interpreter, work))));
        SharedRun run = runs.merge(key, own, (earlier, later) -> earlier.join() ? earlier : later);
        boolean leads = run.task == own.task;
        if (leads) {
            own.task.result().whenComplete((reply, failure) -> runs.remove(key, own));
            pool.submit(own.task);
        } else {
            pool.share(run.task, state.caller);
        }
        state.onHangUp(run::leave);
        String how = leads ? "miss" : "shared";
        metrics.cache(how);
        return run.task.result().thenApply(reply -> reply.with(Map.of(HEADER, how)));
    }

    long bytes() {
        return replies.policy().eviction().orElseThrow().weightedSize().orElse(0);
    }

    private Reply answer(String key, Interpreter interpreter, Function<Interpreter, Answer> work) {
        // Check the cache again: an identical run may have finished between the first lookup and the start of this run.
        Reply known = replies.getIfPresent(key);
        if (known != null) {
            return known;
        }
        Answer answer = work.apply(interpreter);
        if (answer.lasting() && answer.reply().body().length < largestEntry) {
            replies.put(key, answer.reply().with(HIT));
        }
        return answer.reply();
    }
}
