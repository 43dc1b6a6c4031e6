package dev.locus.service.lti;

import dev.locus.service.course.Course;
import dev.locus.service.course.PublishedAssignment;
import dev.locus.service.course.StudentResult;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Text;
import dev.locus.service.store.OutboxTable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.ObjectUtils;

/** Empties the outbox. A score that fails is tried again after ever longer pauses, and is never given up. */
record ScoreSender(Course course, Registrations platforms, ScoreService service) {
    private static final int BATCH = 32;
    private static final int AT_ONCE = 4;
    private static final Duration CLAIM = Duration.ofSeconds(25);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

    // Moodle compares timestamps in whole seconds, and refuses a score that is not later than the last.
    private static final Duration BETWEEN_SCORES = Duration.ofMillis(1_100);

    void sendDue() {
        for (List<OutboxTable.Cell> cells = due();
                !cells.isEmpty() && !Thread.currentThread().isInterrupted();
                cells = due()) {
            ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
            try {
                CompletableFuture.allOf(cells.stream()
                                .map(cell -> CompletableFuture.runAsync(() -> send(cell), threads))
                                .toArray(CompletableFuture<?>[]::new))
                        .join();
            } catch (CompletionException failure) {
                throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
            } finally {
                threads.shutdown();
            }
        }
    }

    private List<OutboxTable.Cell> due() {
        return course.database.read(tables -> tables.outbox().due(Instant.now(), BATCH));
    }

    // The timestamp is taken before the score is read.
    // So a later timestamp always goes with a score that is at least as new.
    private void send(OutboxTable.Cell cell) {
        long stamp = Math.max(System.currentTimeMillis(), cell.stamp() + 1);
        if (!course.database.write(
                tables -> tables.outbox().claim(cell, stamp, Instant.now().plus(CLAIM)))) {
            return;
        }
        try {
            PublishedAssignment published = course.catalog
                    .find(cell.assignment())
                    .orElseThrow(() -> new IOException("The course no longer has this assignment"));
            Registration platform = platforms
                    .named(cell.platform())
                    .orElseThrow(() -> new IOException("The platform is no longer registered"));
            Grade grade = course.database
                    .read(tables -> StudentResult.of(tables, published, cell.student(), UnaryOperator.identity()))
                    .grade();
            String score = grade.verdict() == Verdict.MISSING ? "" : grade.score() + "/" + grade.maxScore();
            if (!score.equals(cell.sentScore())) {
                service.post(platform, cell.lineItem(), cell.platformUser(), grade, Instant.ofEpochMilli(stamp));
            }
            course.database.change(tables ->
                    tables.outbox().sent(cell, stamp, score, Instant.now().plus(BETWEEN_SCORES)));
        } catch (IOException failure) {
            Duration pause = ObjectUtils.min(
                    LONGEST_PAUSE, BETWEEN_SCORES.multipliedBy(1L << Math.min(cell.failures(), Short.SIZE)));
            course.database.change(tables -> tables.outbox()
                    .failed(
                            cell,
                            stamp,
                            Text.printable(String.valueOf(failure.getMessage())),
                            Instant.now().plus(pause)));
        }
    }
}
