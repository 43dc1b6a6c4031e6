package dev.locus.service.course;

import dev.locus.IsolatePool;
import dev.locus.Task;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Schedule;
import dev.locus.service.assignment.Variant;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.runs.Isolates;
import dev.locus.service.store.Database;
import dev.locus.service.store.Enrolment;
import dev.locus.service.store.StoredGrade;
import dev.locus.service.store.Submission;
import dev.locus.service.store.SubmissionTable;
import dev.locus.service.store.Tables;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes submissions. Each is stored first and graded afterwards, by this replica or, if that fails, by any. */
public final class SubmissionService {
    public static final int MAX_SOURCE_BYTES = 256 << 10;

    private static final Duration CLAIM = Duration.ofSeconds(15);
    private static final Duration RETRY_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration CATCHING_UP = Duration.ofSeconds(5);
    private static final long PAUSE_MS = 250;
    private static final long GLANCE_MS = 2;
    private static final int BATCH = 64;

    /** What is handed in. A second one with the same {@code idempotencyKey} is the same submission. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record HandIn(
            PublishedAssignment published,
            Caller caller,
            String student,
            Question question,
            byte[] source,
            Instant arrived,
            String idempotencyKey) {}

    /** A stored submission. It has no {@code grading} if it is a repeat of one that has been graded. */
    private record Stored(
            Enrolment student,
            Submission submission,
            Schedule schedule,
            @Nullable Grading grading) {}

    private final Database database;
    private final Catalog catalog;
    private final IsolatePool pool;
    private final Executor threads;
    private final AtomicLong arrivals = new AtomicLong();
    private final AtomicInteger unfinished = new AtomicInteger();

    SubmissionService(Database database, Catalog catalog, IsolatePool pool, Executor threads) {
        this.database = database;
        this.catalog = catalog;
        this.pool = pool;
        this.threads = threads;
    }

    /** It completes when the submission is on disk, and has been graded unless that would take long. It gives what the caller may see. */
    public CompletableFuture<SubmissionView> submit(HandIn work) {
        if (work.source().length > MAX_SOURCE_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "course.too.large", MAX_SOURCE_BYTES >> 10);
        }
        work.published().requireOpen(work.arrived());
        noteActivity();
        return CompletableFuture.supplyAsync(() -> storeWithRetry(work), threads)
                .thenCompose(stored -> {
                    Grading grading = stored.grading();
                    if (grading == null) {
                        return CompletableFuture.completedFuture(
                                database.read(tables -> new SubmissionViews(tables, work.published(), work.caller())
                                        .whole(stored.submission())));
                    }
                    SubmissionView waiting = SubmissionView.waiting(
                            work.published(),
                            stored.student().student(),
                            stored.schedule(),
                            stored.submission(),
                            work.source());
                    boolean seesOpenGrade =
                            !work.caller().isStaff() && work.published().hides(work.question(), Instant.now());
                    return gradeNow(stored, grading, seesOpenGrade)
                            .thenApply(grade -> waiting.with(grade, seesOpenGrade))
                            .exceptionally(mustWait -> waiting)
                            .completeOnTimeout(waiting, CLAIM.toMillis(), TimeUnit.MILLISECONDS);
                });
    }

    // The reply to a student does not wait for the hidden tests, because even the time that they take would tell of
    // them.
    @SuppressWarnings("FutureReturnValueIgnored") // If a grading fails, the submission waits for the background.
    private CompletableFuture<StoredGrade> gradeNow(Stored stored, Grading grading, boolean seesOpenGrade) {
        Supplier<CompletableFuture<StoredGrade>> whole =
                () -> run(stored, grading, false).thenApply(grade -> {
                    byte[] json = grade.bytes();
                    database.change(tables -> save(tables, grading, stored.submission(), grade, json));
                    return grade;
                });
        if (!grading.published().mayHide(grading.question())) {
            return whole.get();
        }
        unfinished.incrementAndGet();
        CompletableFuture<StoredGrade> open = run(stored, grading, true).thenApply(grade -> {
            database.change(tables -> tables.submissions().setOpenGrade(stored.submission(), grade));
            return grade;
        });
        CompletableFuture<StoredGrade> both =
                open.thenCompose(unused -> whole.get()).whenComplete((grade, failure) -> unfinished.decrementAndGet());
        return seesOpenGrade ? open : both;
    }

    private CompletableFuture<StoredGrade> run(Stored stored, Grading grading, boolean isOpen) {
        // Each student takes turns with the others, also if staff hand in for them all.
        Task<StoredGrade> task = new Task<>(
                "student " + stored.student().link(),
                interpreter -> grading.grade(Isolates.current(interpreter), isOpen));
        pool.submit(task);
        return task.result()
                .handleAsync(
                        (grade, failure) -> {
                            // Even a lack of memory may pass, so it is tried once more in the background.
                            if (failure instanceof IsolatePool.Busy busy) {
                                throw busy;
                            }
                            return failure == null ? grade : grading.referred(failure);
                        },
                        threads);
    }

    /** Says that a student is at work, so that staff are not kept waiting for a quiet moment. */
    public void noteActivity() {
        arrivals.incrementAndGet();
    }

    /** Waits a moment for the hidden tests of what has just been handed in, so that staff who look at once see the marks. */
    public void catchUp() {
        catchUp(() -> false);
    }

    /** The same, and for other work of the background. It never waits on a busy server, where that work does not end. */
    void catchUp(BooleanSupplier isBehind) {
        long before = arrivals.get();
        Instant end = Instant.now().plus(CATCHING_UP);
        while (arrivals.get() == before
                && pool.waiting() <= 1
                && Instant.now().isBefore(end)
                && (unfinished.get() > 0 || isBehind.getAsBoolean())) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(GLANCE_MS));
        }
    }

    // A student who is told to try again would arrive later, and perhaps late. So a short outage is waited out.
    private Stored storeWithRetry(HandIn work) {
        while (true) {
            try {
                return database.write(tables -> store(tables, work));
            } catch (Rejection refusal) {
                if (!refusal.is(Problem.STORE_UNAVAILABLE)
                        || Instant.now().isAfter(work.arrived().plus(RETRY_TIMEOUT))) {
                    throw refusal;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MS));
            }
        }
    }

    // Enrolling holds the student's row, so two replicas cannot both take the last attempt, or the same key.
    private static Stored store(Tables tables, HandIn work) {
        Enrolment student = tables.students().enrol(work.student(), "");
        SubmissionTable table = tables.submissions();
        PublishedAssignment published = work.published();
        Question question = work.question();
        Schedule schedule = new Ledgers(tables, published).scheduleOf(student.student());
        // A repeat of what came in time is answered even after closing.
        Submission earlier = table.withKey(published.key(), student.code(), work.idempotencyKey())
                .orElse(null);
        if (earlier != null) {
            if (!question.keys().contains(earlier.question())
                    || !Arrays.equals(table.source(earlier.id()).orElseThrow(), work.source())) {
                throw new Rejection(Problem.IDEMPOTENCY_KEY_REUSED, "course.key.reused");
            }
            boolean isGraded = earlier.graded() != null
                    || (earlier.openMark() != null && !work.caller().isStaff());
            return new Stored(
                    student,
                    earlier,
                    schedule,
                    isGraded ? null : Grading.of(tables, published, earlier).orElseThrow());
        } else if (schedule.isClosed(work.arrived())) {
            throw new Rejection(Problem.CLOSED, "course.closed", String.valueOf(schedule.closes()));
        }
        Assignment assignment = published.assignment();
        int used = table.attempts(published.key(), student.code(), question.keys());
        if (used >= assignment.terms().attempts()) {
            throw new Rejection(
                    Problem.NO_ATTEMPTS_LEFT,
                    "course.attempts",
                    assignment.terms().attempts());
        }
        Variant variant = PersonalTerms.kept(
                published, student.student(), question, PersonalTerms.show(tables, published, student.student()));
        Submission submission = new Submission(
                UUID.randomUUID().toString(),
                published.key(),
                student.code(),
                question.key(),
                used + 1,
                work.arrived(),
                assignment.version(),
                0,
                null,
                null,
                true);
        table.add(
                submission,
                work.idempotencyKey(),
                work.source(),
                variant,
                Instant.now().plus(CLAIM));
        return new Stored(
                student,
                submission,
                schedule,
                new Grading(published, question, student.student().id(), variant, work.source()));
    }

    /** Grades what had to wait, what a replica left when it died, and what staff want graded again. */
    void gradeWaiting() {
        for (List<Submission> batch = waiting();
                !batch.isEmpty() && !Thread.currentThread().isInterrupted();
                batch = waiting()) {
            batch.forEach(this::gradeInBackground);
        }
    }

    private List<Submission> waiting() {
        return database.read(tables -> tables.submissions().waiting(Instant.now(), BATCH));
    }

    // One whose question has gone goes on waiting, as the question may come back.
    private void gradeInBackground(Submission submission) {
        Instant now = Instant.now();
        Grading grading = database.write(tables -> tables.submissions().claim(submission, now, now.plus(CLAIM))
                        ? catalog.withKey(submission.assignment())
                                .flatMap(published -> Grading.of(tables, published, submission))
                        : Optional.<Grading>empty())
                .orElse(null);
        if (grading != null) {
            Isolates isolates = Isolates.inBackground(pool, "course");
            StoredGrade open =
                    grading.published().mayHide(grading.question()) ? grading.gradeOrRefer(isolates, true) : null;
            StoredGrade whole = grading.gradeOrRefer(isolates, false);
            byte[] json = whole.bytes();
            database.change(tables -> {
                tables.submissions().setOpenGrade(submission, open);
                save(tables, grading, submission, whole, json);
            });
        }
    }

    private static void save(Tables tables, Grading grading, Submission given, StoredGrade grade, byte[] json) {
        if (tables.submissions()
                .setGrade(
                        given,
                        grade,
                        json,
                        grading.published().assignment().version(),
                        grading.question().marking())) {
            // Its student may have been joined to another since it was read.
            tables.outbox()
                    .touch(
                            given.assignment(),
                            tables.submissions().find(given.id()).orElseThrow().student());
        }
    }
}
