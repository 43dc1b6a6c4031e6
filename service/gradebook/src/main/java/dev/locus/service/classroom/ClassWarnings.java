package dev.locus.service.classroom;

import dev.locus.service.assignment.Assignment;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.options.Option;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What an instructor must know about the grading of a class as a whole. */
record ClassWarnings(ClassGrader grader, Submissions submissions, ClassRoll roll, List<ClassResults.Result> results) {
    static final Grade.Warning NO_STUDENT = Grade.Warning.of("NO_STUDENT", "variant.no.student");

    private static final int FEWEST_TO_DOUBT_VARIANTS = 5;

    List<Grade.Warning> all() {
        Assignment assignment = grader.assignment();
        List<Grade.Warning> warnings = new ArrayList<>();
        if (assignment.isOneQuestion()) {
            warnings.addAll(grader.prepared().onlyQuestion(grader.isolates()).warnings());
        }
        warnings.addAll(submissions.warnings());
        warnings.addAll(grader.prepared().faults());
        if (assignment.hasVariants() && submissions.students().stream().anyMatch(ClassRoll::isUnnamed)) {
            warnings.add(NO_STUDENT);
        }
        uncharged().ifPresent(warnings::add);
        assignment.points().keySet().forEach(question -> unfitVariants(question).ifPresent(warnings::add));
        picturesOnly().ifPresent(warnings::add);
        warnings.addAll(roll.warnings());
        return warnings.stream().distinct().toList();
    }

    /** An instructor who set a penalty must learn where it could not be applied. */
    private Optional<Grade.Warning> uncharged() {
        if (!grader.assignment().schedule().chargesLateness()
                || grader.options().get(Option.SUBMITTED).isPresent()) {
            return Optional.empty();
        }
        List<Student> undated = submissions.works().stream()
                .filter(work -> work.times().isEmpty())
                .map(Submissions.Work::student)
                .filter(student -> roll.statuses(student).stream().allMatch(status -> status.handedIn() == null))
                .toList();
        List<String> late = undated.stream()
                .filter(student -> student.late() != null
                        || roll.statuses(student).stream().anyMatch(status -> status.late() != null))
                .map(Student::name)
                .toList();
        if (!late.isEmpty()) {
            return Optional.of(Grade.Warning.of("LATENESS_UNKNOWN", "late.unknown", late));
        }
        return undated.size() == submissions.works().size()
                ? Optional.of(Grade.Warning.of("LATENESS_UNKNOWN", "late.no.times"))
                : Optional.empty();
    }

    /** If handouts were made for other identifiers, the whole class has answered other variants than it is graded on. */
    private Optional<Grade.Warning> unfitVariants(String question) {
        List<Grade.Question> answers = results.stream()
                .flatMap(result -> result.grade().automatic().questions().stream())
                .filter(answer -> answer.name().equals(question)
                        && answer.file() != null
                        && !answer.parameters().isEmpty())
                .toList();
        long right = answers.stream()
                .filter(answer -> answer.grade().verdict() == Verdict.ACCEPTED)
                .count();
        return answers.size() < FEWEST_TO_DOUBT_VARIANTS || right * FEWEST_TO_DOUBT_VARIANTS >= answers.size()
                ? Optional.empty()
                : Optional.of(Grade.Warning.of(
                        "VARIANTS_UNFIT",
                        "variant.unfit",
                        question,
                        results.get(0).student().id()));
    }

    /** One warning for the class, beside the one in each such student's grade. */
    private Optional<Grade.Warning> picturesOnly() {
        List<String> students = results.stream()
                .filter(result -> result.grade().warns(Grade.Warning.PICTURE_ONLY))
                .map(result -> result.student().author().name())
                .distinct()
                .toList();
        return students.isEmpty()
                ? Optional.empty()
                : Optional.of(Grade.Warning.of(Grade.Warning.PICTURE_ONLY, "class.pictures.only", students));
    }
}
