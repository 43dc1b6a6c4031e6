package dev.locus.service.classroom;

import static java.util.Objects.requireNonNull;

import dev.locus.service.grading.Grade;
import dev.locus.service.grading.Grader;
import dev.locus.service.grading.Verdict;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Rejection;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Grades a class, some students at a time. The results do not depend on how many. */
public final class ClassGrading {

    private static final Logger LOG = LoggerFactory.getLogger(ClassGrading.class);
    private static final int AHEAD_PER_THREAD = 8;
    // No score ranks between zero and any other, so that a README's zero cannot hide a program that we failed to grade.
    private static final Comparator<Grade> MERIT = Comparator.<Grade>comparingDouble(
                    grade -> Objects.requireNonNullElse(grade.score(), Double.MIN_VALUE))
            .thenComparing(Grade::verdict, Comparator.reverseOrder());

    /** Hears of each student who is done, on the caller's thread. */
    public interface Progress {
        void graded(int done, int students);
    }

    private final Submissions submissions;
    private final double maxScore;
    private final Function<byte[], Grade> grader;

    private ClassGrading(Submissions submissions, double maxScore, Function<byte[], Grade> grader) {
        this.submissions = submissions;
        this.maxScore = maxScore;
        this.grader = grader;
    }

    /**
     * Whatever goes wrong with a file makes it inconclusive, and touches no other student.
     *
     * @param grader is called from {@code parallelism} threads of our own, so it must move to an isolate itself
     * @throws CancellationException if the caller is interrupted
     */
    public static ClassResults grade(
            Submissions submissions,
            double maxScore,
            Function<byte[], Grade> grader,
            int parallelism,
            Progress progress) {
        ExecutorService threads = Executors.newFixedThreadPool(parallelism);
        try {
            return new ClassGrading(submissions, maxScore, grader)
                    .all(threads, parallelism * AHEAD_PER_THREAD, progress);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            threads.shutdownNow();
        }
    }

    private ClassResults all(ExecutorService threads, int ahead, Progress progress) throws InterruptedException {
        List<Submissions.Work> works = submissions.works();
        Iterator<Submissions.Work> waiting = works.iterator();
        Queue<Future<ClassResults.Result>> running = new ArrayDeque<>();
        List<ClassResults.Result> results = new ArrayList<>();
        for (Submissions.Work work : works) {
            while (waiting.hasNext() && running.size() < ahead) {
                Submissions.Work next = waiting.next();
                running.add(threads.submit(() -> best(next)));
            }
            try {
                results.add(running.remove().get());
            } catch (ExecutionException e) {
                results.add(result(work, 0, failed(e)));
            }
            progress.graded(results.size(), works.size());
        }
        return new ClassResults(maxScore, List.copyOf(results), submissions.skipped(), submissions.warnings());
    }

    private ClassResults.Result best(Submissions.Work work) {
        InnerZips zips = submissions.newReader();
        List<Entry> files = work.files();
        Map<Integer, Phrase> ungraded = new LinkedHashMap<>();
        Grade best = null;
        int chosen = 0;
        for (int i = 0; i < files.size() && !Thread.currentThread().isInterrupted(); i++) {
            Grade grade = one(files.get(i), zips);
            if (grade.score() == null) {
                ungraded.put(i, grade.summary());
            }
            int order = best == null ? 1 : MERIT.compare(grade, best);
            // Of two that fail alike, the .txt is more likely to be a note.
            if (order > 0 || (order == 0 && isFml(files.get(i)) && !isFml(files.get(chosen)))) {
                best = grade;
                chosen = i;
            }
        }
        ungraded.remove(chosen);
        List<Grade.Warning> warnings = new ArrayList<>(requireNonNull(best).warnings());
        ungraded.forEach((i, why) -> warnings.add(new Grade.Warning(
                "FILE_NOT_GRADED",
                Phrase.of("class.file.not.graded", files.get(i).path(), why))));
        return result(work, chosen, best.withWarnings(warnings));
    }

    private Grade one(Entry file, InnerZips zips) {
        if (file.fault() != null) {
            return inconclusive(file.fault());
        } else if (file.size() > Grader.MAX_WORK_BYTES) {
            return inconclusive(Phrase.of("entry.too.large", Grader.MAX_WORK_BYTES >> 20));
        }
        try {
            return grader.apply(file.content().read(zips));
        } catch (IOException e) {
            return inconclusive(Phrase.of("entry.damaged"));
        } catch (Rejection rejection) {
            return inconclusive(rejection.detail());
        } catch (RuntimeException e) {
            return failed(e);
        }
    }

    private Grade failed(Exception cause) {
        LOG.error("Could not grade a submission", cause);
        return inconclusive(Phrase.of("class.failed"));
    }

    private Grade inconclusive(Phrase why) {
        return Grade.unscored(Verdict.INCONCLUSIVE, maxScore, why);
    }

    private static boolean isFml(Entry file) {
        return file.extension().equals("fml");
    }

    private static ClassResults.Result result(Submissions.Work work, int chosen, Grade grade) {
        List<String> paths =
                new ArrayList<>(work.files().stream().map(Entry::path).toList());
        String file = paths.remove(chosen);
        return new ClassResults.Result(work.student(), file, List.copyOf(paths), grade);
    }
}
