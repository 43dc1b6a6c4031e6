package dev.locus.service.course;

import dev.locus.IsolatePool;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.runs.Isolates;
import dev.locus.service.store.Database;
import dev.locus.source.Limits;
import java.nio.file.Path;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running course: its parts, and the threads that do their work. */
public final class Course implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Course.class);
    private static final int THREADS = 16;
    private static final int MOST_WAITING = 4_096;
    private static final int CHORES = 7;
    private static final long SEARCH_POLL_MS = 100;
    private static final long POLL_MS = 500;

    public final Database database;
    public final Catalog catalog;
    public final Passes passes;
    public final SubmissionService submissions;
    public final PersonalTerms terms;
    public final Gradebook gradebook;
    public final CopyWatch copies;
    public final Staff staff;
    public final Regrader regrader;

    // The server's own threads never wait, so whatever waits for the database runs on these.
    private final ExecutorService threads = new ThreadPoolExecutor(
            THREADS, THREADS, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MOST_WAITING), (task, full) -> {
                throw new Rejection(Problem.BUSY, "busy");
            });
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(CHORES);

    /** It takes over the database, and closes it in the end. */
    public Course(Path folder, Database database, IsolatePool pool, Limits limits) {
        this.database = database;
        catalog = new Catalog(
                folder,
                database,
                Isolates.inBackground(pool, "course"),
                limits.withTimeMs(PreparedAssignment.BACKSTOP_MS));
        passes = new Passes(database);
        submissions = new SubmissionService(database, catalog, pool, threads);
        terms = new PersonalTerms(database);
        gradebook = new Gradebook(database, catalog);
        copies = new CopyWatch(database, catalog, gradebook, submissions, Isolates.inBackground(pool, "copies"));
        staff = new Staff(database, catalog);
        regrader = new Regrader(database, catalog);
        catalog.refresh();
        if (catalog.all().isEmpty()) {
            LOG.warn("The course has no assignment yet. Each is a folder with assignment.yaml, inside {}", folder);
        }
        repeat(catalog::refresh, POLL_MS);
        repeat(passes::refresh, POLL_MS);
        repeat(submissions::gradeWaiting, POLL_MS);
        repeat(copies::searchWhatChanged, SEARCH_POLL_MS);
    }

    /** For work that waits for the database. */
    public <T> CompletableFuture<T> async(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    /** A chore that fails is simply done again the next time. */
    @SuppressWarnings("FutureReturnValueIgnored") // It ends with its executor.
    public void repeat(Runnable chore, long pauseMs) {
        chores.scheduleWithFixedDelay(
                () -> {
                    try {
                        chore.run();
                    } catch (Rejection | CancellationException passing) {
                        // The database or the pool is away for now, or the server is stopping.
                    } catch (RuntimeException | OutOfMemoryError failure) {
                        LOG.error("A chore of the course failed", failure);
                    }
                },
                pauseMs,
                pauseMs,
                TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        chores.shutdownNow();
        threads.shutdown();
        database.close();
    }
}
