package dev.locus.service.course;

import dev.locus.IsolatePool;
import dev.locus.Task;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Failures;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Text;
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
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Takes submissions. Each is stored first and graded afterwards, by this replica or, if that fails, by any. */
public final class SubmissionService {
    public static final int MAX_SOURCE_BYTES = 256 << 10;

    private static final Duration CLAIM = Duration.ofSeconds(15);
    private static final Duration RETRY_TIMEOUT = Duration.ofSeconds(30);
    private static final long PAUSE_MS = 250;
    private static final int BATCH = 64;

    /** What is handed in. A second one with the same {@code idempotencyKey} is the same submission. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record HandIn(
            PublishedAssignment published,
            String student,
            Question question,
            byte[] source,
            Instant arrived,
            String idempotencyKey) {}

    /** {@code submission} is as it was before this request graded it. {@code grade} is null while it waits. */
    public record Receipt(
            Enrolment student,
            Submission submission,
            @Nullable StoredGrade grade) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Grading(PublishedAssignment published, Question question, String student, byte[] source) {
        Grade grade(Isolates isolates) {
            return published.prepared().questionFor(isolates, question, student).grade(isolates, Answer.of(source));
        }

        StoredGrade stored(Grade grade) {
            return StoredGrade.of(
                    grade, published.assignment().variant(question, student).values());
        }
    }

    private final Database database;
    private final Catalog catalog;
    private final IsolatePool pool;
    private final Executor threads;

    SubmissionService(Database database, Catalog catalog, IsolatePool pool, Executor threads) {
        this.database = database;
        this.catalog = catalog;
        this.pool = pool;
        this.threads = threads;
    }

    /** It completes when the submission is on disk, and has been graded unless that would take long. */
    public CompletableFuture<Receipt> submit(HandIn work) {
        if (work.source().length > MAX_SOURCE_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "course.too.large", MAX_SOURCE_BYTES >> 10);
        }
        work.published().requireOpen(work.arrived());
        return CompletableFuture.supplyAsync(() -> storeWithRetry(work), threads)
                .thenCompose(stored ->
                        stored.grade() == null ? gradeNow(work, stored) : CompletableFuture.completedFuture(stored));
    }

    private CompletableFuture<Receipt> gradeNow(HandIn work, Receipt stored) {
        Grading grading = new Grading(work.published(), work.question(), work.student(), work.source());
        // Each student takes turns with the others, also if staff hand in for them all.
        Task<Grade> task = new Task<>(
                "student " + stored.student().link(), interpreter -> grading.grade(Isolates.current(interpreter)));
        pool.submit(task);
        return task.result()
                .handleAsync(
                        (grade, failure) -> {
                            // Even a lack of memory may pass, so it is tried once more in the background.
                            if (failure instanceof IsolatePool.Busy) {
                                return stored;
                            }
                            StoredGrade given = grading.stored(
                                    failure == null
                                            ? grade
                                            : Failures.refer(work.question().points(), failure));
                            save(work.published(), stored.submission(), given);
                            return new Receipt(stored.student(), stored.submission(), given);
                        },
                        threads)
                .exceptionally(mustWait -> stored)
                .completeOnTimeout(stored, CLAIM.toMillis(), TimeUnit.MILLISECONDS);
    }

    // A student who is told to try again would arrive later, and perhaps late. So a short outage is waited out.
    private Receipt storeWithRetry(HandIn work) {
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
    private static Receipt store(Tables tables, HandIn work) {
        Enrolment student = tables.students().enrol(work.student(), "");
        SubmissionTable table = tables.submissions();
        String name = work.published().name();
        String question = Text.caseless(work.question().name());
        Submission earlier =
                table.withKey(name, student.code(), work.idempotencyKey()).orElse(null);
        if (earlier != null) {
            if (!earlier.question().equals(question)
                    || !Arrays.equals(table.source(earlier.id()).orElseThrow(), work.source())) {
                throw new Rejection(Problem.IDEMPOTENCY_KEY_REUSED, "course.key.reused");
            }
            return new Receipt(student, earlier, table.grade(earlier.id()).orElse(null));
        }
        Assignment assignment = work.published().assignment();
        int used = table.attempts(name, student.code(), question);
        if (used >= assignment.terms().attempts()) {
            throw new Rejection(
                    Problem.NO_ATTEMPTS_LEFT,
                    "course.attempts",
                    assignment.terms().attempts());
        }
        Submission submission = new Submission(
                UUID.randomUUID().toString(),
                name,
                student.code(),
                question,
                used + 1,
                work.arrived(),
                assignment.version(),
                null,
                true);
        table.add(
                submission, work.idempotencyKey(), work.source(), Instant.now().plus(CLAIM));
        return new Receipt(student, submission, null);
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

    private void gradeInBackground(Submission submission) {
        Instant now = Instant.now();
        Optional<byte[]> source =
                database.write(tables -> tables.submissions().claim(submission.id(), now, now.plus(CLAIM))
                        ? tables.submissions().source(submission.id())
                        : Optional.empty());
        // One whose question has gone from the folder goes on waiting, as the question may come back.
        PublishedAssignment published = catalog.find(submission.assignment()).orElse(null);
        Question question = published == null
                ? null
                : published.assignment().find(submission.question()).orElse(null);
        if (source.isPresent() && published != null && question != null) {
            Grading grading = new Grading(published, question, submission.student(), source.get());
            Grade grade = Failures.gradeOrRefer(
                    question.points(), () -> grading.grade(Isolates.inBackground(pool, "course")));
            save(published, submission, grading.stored(grade));
        }
    }

    private void save(PublishedAssignment published, Submission given, StoredGrade grade) {
        Submission.Mark mark = new Submission.Mark(
                grade.grade().score(), grade.maxScore(), published.assignment().version());
        byte[] json = grade.bytes();
        database.change(tables -> {
            tables.submissions().setGrade(given.id(), mark, json);
            tables.outbox().touch(given.assignment(), given.student());
        });
    }
}
