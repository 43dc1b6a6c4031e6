package dev.locus.service.classroom;

import static java.util.Objects.requireNonNull;

import dev.locus.service.archive.Entry;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Schedule;
import dev.locus.service.assignment.Variant;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Student;
import dev.locus.service.grading.model.Total;
import dev.locus.service.options.Option;
import dev.locus.service.sheet.SheetFormat;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Marks one student's work for an assignment: which question each file answers, which file counts, and what lateness costs. */
final class QuestionMarking {
    /** A file graded as the answer to one question. */
    private record Fit(Question question, Variant variant, Grade grade) {
        double share() {
            BigDecimal score = grade.score();
            return score == null ? 0 : score.doubleValue() / grade.maxScore().doubleValue();
        }
    }

    private final QuestionsKey key;
    private final Assignment assignment;
    private final Submissions submissions;
    private final List<String> students;
    private final List<SheetFormat.Status> statuses;
    private final ResultShare share;
    private final Map<String, Map<Entry, Fit>> answers = new HashMap<>();

    /** {@code students} pick the variant. A group has several, and may answer that of any member. */
    QuestionMarking(
            QuestionsKey key, Submissions submissions, List<String> students, List<SheetFormat.Status> statuses) {
        this.key = key;
        this.submissions = submissions;
        this.students = students;
        this.statuses = statuses;
        assignment = key.key().assignment();
        share = new ResultShare(
                submissions.works.size() * assignment.questions().size());
    }

    ClassResults.Result mark(Submissions.Work work, FileGrading files) {
        Map<Entry, List<Fit>> fits = new LinkedHashMap<>();
        work.files().forEach(file -> fits.put(file, bestFits(file, work.student(), files)));
        // A file that fits several questions equally, such as one that does not compile, goes last, to an open
        // question.
        fits.entrySet().stream()
                .sorted(Comparator.comparingInt(file -> file.getValue().size()))
                .forEachOrdered(file -> {
                    Fit fit = file.getValue().stream()
                            .filter(each -> !answers.containsKey(each.question().name()))
                            .findFirst()
                            .orElse(file.getValue().get(0));
                    answers.computeIfAbsent(fit.question().name(), name -> new LinkedHashMap<>())
                            .put(file.getKey(), fit);
                });
        List<Grade.Question> questions = assignment.questions().stream()
                .map(question -> answer(question, work))
                .toList();
        List<String> counted = questions.stream()
                .map(Grade.Question::file)
                .filter(Objects::nonNull)
                .toList();
        List<String> others = work.files().stream()
                .map(Entry::path)
                .filter(path -> !counted.contains(path))
                .toList();
        return new ClassResults.Result(work.student(), counted.get(0), others, Total.of(questions));
    }

    private List<Fit> bestFits(Entry file, Student student, FileGrading files) {
        List<String> named = key.options()
                .get(Option.QUESTION)
                .map(List::of)
                .orElseGet(() -> submissions.questionsNamedBy(file, student.name()));
        List<Fit> all = (named.isEmpty()
                        ? assignment.questions().stream()
                        : named.stream().map(assignment::question))
                .map(question -> fit(file, question, files))
                .toList();
        double best = all.stream().mapToDouble(Fit::share).max().orElseThrow();
        return all.stream().filter(fit -> fit.share() == best).toList();
    }

    private Fit fit(Entry file, Question question, FileGrading files) {
        return variants(question)
                .map(variant -> new Fit(
                        question,
                        variant,
                        files.grade(
                                file,
                                question.points(),
                                work -> share.fit(key.isolates()
                                        .run(interpreter -> key.key()
                                                .of(interpreter, question, variant)
                                                .grade(interpreter, work))))))
                .max(Comparator.comparing(Fit::grade, CountingFile.MERIT))
                .orElseThrow();
    }

    private Stream<Variant> variants(Question question) {
        return students.isEmpty()
                ? Stream.of(assignment.variant(question, null))
                : students.stream()
                        .map(student -> assignment.variant(question, student))
                        .distinct();
    }

    private Grade.Question answer(Question question, Submissions.Work work) {
        Map<Entry, Fit> given = answers.get(question.name());
        if (given == null) {
            return new Grade.Question(
                    question.name(),
                    null,
                    variants(question).findFirst().orElseThrow().values(),
                    Total.unanswered(question.points()));
        }
        ClassResults.Result best = CountingFile.choose(
                work.student(),
                List.copyOf(given.keySet()),
                file -> charged(
                        requireNonNull(given.get(file)).grade(), work.times().get(file.path())));
        Variant variant = given.entrySet().stream()
                .filter(file -> file.getKey().path().equals(best.file()))
                .findFirst()
                .orElseThrow()
                .getValue()
                .variant();
        return new Grade.Question(question.name(), best.file(), variant.values(), best.grade());
    }

    private Grade charged(Grade grade, @Nullable LocalDateTime ofFile) {
        Schedule schedule = assignment.schedule().of(students);
        Optional<Instant> arrived = key.options()
                .get(Option.SUBMITTED)
                .map(OffsetDateTime::toInstant)
                .or(() -> Optional.ofNullable(ofFile)
                        .or(() -> statuses.stream()
                                .flatMap(status -> Stream.ofNullable(status.handedIn()))
                                .findFirst())
                        .map(schedule::instant));
        return arrived.isEmpty() || statuses.stream().anyMatch(SheetFormat.Status::isExcusedLateness)
                ? grade
                : schedule.charge(grade, arrived.get());
    }
}
