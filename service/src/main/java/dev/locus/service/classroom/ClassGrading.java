package dev.locus.service.classroom;

import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Grades a class, several students in parallel. The results do not depend on the number of threads. */
public final class ClassGrading {

    private static final int AHEAD_PER_THREAD = 8;

    /** Is notified on the caller's thread each time a student has been graded. */
    public interface Progress {
        void graded(int done, int students);
    }

    /** Gives one student's result. */
    interface Marker {
        ClassResults.Result mark(Submissions.Work work, FileGrading files);
    }

    private final Submissions submissions;
    private final BigDecimal maxScore;
    private final Marker marker;

    private ClassGrading(Submissions submissions, BigDecimal maxScore, Marker marker) {
        this.submissions = submissions;
        this.maxScore = maxScore;
        this.marker = marker;
    }

    /**
     * Grades every student. A failure on one file makes that file's grade inconclusive, and does not affect other
     * students.
     *
     * @param grader is called from {@code parallelism} threads of our own, so it must move to an isolate itself
     * @throws CancellationException if the caller is interrupted
     */
    public static ClassResults grade(
            Submissions submissions,
            BigDecimal maxScore,
            Function<byte[], Grade> grader,
            int parallelism,
            Progress progress) {
        Marker best = (work, files) ->
                CountingFile.choose(work.student(), work.files(), file -> files.grade(file, maxScore, grader));
        return mark(submissions, maxScore, best, parallelism, progress);
    }

    static ClassResults mark(
            Submissions submissions, BigDecimal maxScore, Marker marker, int parallelism, Progress progress) {
        ExecutorService threads = Executors.newFixedThreadPool(parallelism);
        try {
            return new ClassGrading(submissions, maxScore, marker)
                    .all(threads, parallelism * AHEAD_PER_THREAD, progress);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            threads.shutdownNow();
        }
    }

    private ClassResults all(ExecutorService threads, int ahead, Progress progress) throws InterruptedException {
        List<Submissions.Work> works = submissions.works;
        Iterator<Submissions.Work> waiting = works.iterator();
        Queue<Future<ClassResults.Result>> running = new ArrayDeque<>();
        List<ClassResults.Result> results = new ArrayList<>();
        for (Submissions.Work work : works) {
            while (waiting.hasNext() && running.size() < ahead) {
                Submissions.Work next = waiting.next();
                running.add(threads.submit(() -> marker.mark(next, new FileGrading(submissions.newReader()))));
            }
            try {
                results.add(running.remove().get());
            } catch (ExecutionException e) {
                results.add(CountingFile.choose(work.student(), work.files(), file -> FileGrading.failed(maxScore, e)));
            }
            progress.graded(results.size(), works.size());
        }
        return new ClassResults(
                maxScore, List.copyOf(results), List.copyOf(submissions.skipped), submissions.warnings());
    }
}
