package dev.locus.service.classroom;

import dev.locus.service.archive.Entry;
import dev.locus.service.archive.InnerArchives;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Schedule;
import dev.locus.service.assignment.Variant;
import dev.locus.service.grade.Failures;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Message;
import dev.locus.service.options.Option;
import dev.locus.service.results.ClassResults;
import dev.locus.service.runs.Isolates;
import dev.locus.service.sheet.SheetFormat;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Marks one student's work, on one thread: which question each file answers, which file counts, and what lateness costs. */
final class StudentMarking {
    private static final int MAX_ANSWER_BYTES = 16 << 20;

    /** A file or a folder of this name, graded as the answer to one question. */
    private record Marked(String name, Question question, Variant variant, Grade grade) {
        boolean hasUsualExtension() {
            return FilenameUtils.getExtension(name)
                    .strip()
                    .equalsIgnoreCase(question.definition().extension());
        }
    }

    private final ClassGrader grader;
    private final Assignment assignment;
    private final Submissions.Work work;
    private final FileRelevance relevance;
    private final InnerArchives reader;
    private final ResultShare share;
    private final List<String> ids;
    private final Collection<SheetFormat.Status> statuses;

    /** {@code ids} pick the variant. A group has several, and may answer the variant of any member. */
    StudentMarking(
            ClassGrader grader,
            Submissions submissions,
            Submissions.Work work,
            List<String> ids,
            Collection<SheetFormat.Status> statuses) {
        this.grader = grader;
        this.work = work;
        this.ids = ids;
        this.statuses = statuses;
        assignment = grader.assignment();
        relevance = submissions.relevance();
        reader = submissions.newReader();
        share = new ResultShare(
                submissions.works().size() * assignment.questions().size());
    }

    ClassResults.Result mark() {
        Map<String, List<Marked>> answers = new HashMap<>();
        // A file that fits several questions equally, such as one that does not compile, goes last, to an open one.
        work.files().stream()
                .map(this::bestFits)
                .sorted(Comparator.comparingInt(List::size))
                .forEachOrdered(fits -> {
                    Marked fit = fits.stream()
                            .filter(each -> !answers.containsKey(each.question().name()))
                            .findFirst()
                            .orElse(fits.get(0));
                    answers.computeIfAbsent(fit.question().name(), name -> new ArrayList<>())
                            .add(fit);
                });

        for (Question question : assignment.questions()) {
            if (question.takesFolder()) {
                answers.put(
                        question.name(),
                        work.folders().entrySet().stream()
                                .map(folder -> mark(folder.getKey(), folder.getValue(), question))
                                .toList());
            }
        }
        List<Grade.Question> questions = assignment.questions().stream()
                .map(question -> best(question, answers.getOrDefault(question.name(), List.of())))
                .toList();
        List<String> counted = questions.stream()
                .map(Grade.Question::file)
                .filter(Objects::nonNull)
                .toList();
        List<String> others =
                work.names().stream().filter(path -> !counted.contains(path)).toList();
        return new ClassResults.Result(work.student(), counted.get(0), others, assignment.total(questions));
    }

    private List<Marked> bestFits(Entry file) {
        List<String> named = grader.options()
                .get(Option.QUESTION)
                .map(List::of)
                .orElseGet(() -> relevance.questionsNamedBy(file, work.student().name()));
        Entry limited = file.fault() == null && file.size() > MAX_ANSWER_BYTES
                ? file.failing(Message.of("entry.too.large", MAX_ANSWER_BYTES >> 20))
                : file;
        List<Marked> all = relevance.questionsFor(file, named).stream()
                .map(question -> mark(file.path(), List.of(limited), question))
                .toList();
        double best =
                all.stream().map(Marked::grade).mapToDouble(Grade::share).max().orElseThrow();
        return all.stream().filter(fit -> fit.grade().share() == best).toList();
    }

    private Marked mark(String name, List<Entry> files, Question question) {
        Answer answer = new Answer(
                name, files, reader, List.of(work.student().id(), work.student().name()));
        return variants(question)
                .map(variant -> new Marked(name, question, variant, grade(answer, question, variant)))
                .max(Comparator.comparing(Marked::grade, Grade.MERIT))
                .orElseThrow();
    }

    private Grade grade(Answer answer, Question question, Variant variant) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Isolates isolates = grader.isolates();
        return Failures.gradeOrRefer(
                question.points(),
                () -> share.fit(
                        grader.prepared().question(isolates, question, variant).grade(isolates, answer)));
    }

    private Stream<Variant> variants(Question question) {
        return ids.isEmpty()
                ? Stream.of(assignment.variant(question, null))
                : ids.stream().map(id -> assignment.variant(question, id)).distinct();
    }

    /** The answer that counts, with a warning for each other one that has no score. */
    private Grade.Question best(Question question, List<Marked> given) {
        if (given.isEmpty()) {
            return new Grade.Question(
                    question.name(),
                    null,
                    variants(question).findFirst().orElseThrow().values(),
                    question.unanswered());
        }
        List<Marked> charged = given.stream()
                .map(each -> new Marked(each.name(), question, each.variant(), charged(each)))
                .toList();
        // In a tie, a file with another extension is more likely to be a copy.
        Marked best = Collections.max(
                charged, Comparator.comparing(Marked::grade, Grade.MERIT).thenComparing(Marked::hasUsualExtension));
        List<Grade.Warning> ungraded = charged.stream()
                .filter(each -> each.grade().score() == null && !each.equals(best))
                .map(each -> Grade.Warning.of(
                        "FILE_NOT_GRADED",
                        "class.file.not.graded",
                        each.name(),
                        each.grade().summary()))
                .toList();
        return new Grade.Question(
                question.name(),
                best.name(),
                best.variant().values(),
                best.grade().withWarnings(ungraded));
    }

    private Grade charged(Marked answer) {
        Schedule schedule = assignment.schedule().of(ids);
        Optional<LocalDateTime> ofFiles = answer.question().takesFolder()
                ? work.times().values().stream().max(Comparator.naturalOrder())
                : Optional.ofNullable(work.times().get(answer.name()));
        Optional<Instant> arrived = grader.options()
                .get(Option.SUBMITTED)
                .map(OffsetDateTime::toInstant)
                .or(() -> ofFiles.or(() -> statuses.stream()
                                .flatMap(status -> Stream.ofNullable(status.handedIn()))
                                .findFirst())
                        .map(schedule::instant));
        return arrived.isEmpty() || statuses.stream().anyMatch(SheetFormat.Status::isExcusedLateness)
                ? answer.grade()
                : schedule.charge(answer.grade(), arrived.get());
    }
}
