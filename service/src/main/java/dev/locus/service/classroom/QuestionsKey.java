package dev.locus.service.classroom;

import dev.locus.service.archive.Entry;
import dev.locus.service.assignment.AssignmentKey;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Student;
import dev.locus.service.grading.model.Total;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Owners;
import dev.locus.service.platform.QuestionNames;
import dev.locus.service.sheet.Sheet;
import dev.locus.service.sheet.SheetFormat;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades against an assignment, question by question. */
record QuestionsKey(Isolates isolates, AssignmentKey key, Options options) implements AnswerKey {
    private static final Grade.Warning NO_STUDENT = Grade.Warning.of("NO_STUDENT", "variant.no.student");
    private static final int FEWEST_TO_DOUBT_VARIANTS = 5;

    @Override
    public BigDecimal maxScore() {
        return key.assignment().maxScore();
    }

    @Override
    public Map<String, BigDecimal> questions() {
        return key.assignment().points();
    }

    @Override
    public Grade grade(String name, byte[] work) {
        QuestionNames names = new QuestionNames(List.copyOf(questions().keySet()));
        Function<List<Entry>, Owners> one = files -> Owners.one(name, names);
        Submissions all = FileFormat.of(work).is(FileFormat.Kind.ARCHIVE)
                ? Submissions.ofArchive(work, options, one)
                : Submissions.ofFile(name, work, options, one);
        if (all.works.isEmpty()) {
            return nothingHandedIn();
        }
        Submissions.Work theirs = all.works.get(0);
        Grade grade = marking(all, List.of(), options.get(Option.STUDENT).orElse(null))
                .mark(theirs, new FileGrading(all.newReader()))
                .grade();
        return options.get(Option.STUDENT).isEmpty() && hasVariants()
                ? grade.toBuilder()
                        .warnings(Stream.concat(grade.warnings().stream(), Stream.of(NO_STUDENT))
                                .toList())
                        .build()
                : grade;
    }

    @Override
    public boolean hasVariants() {
        return key.assignment().hasVariants();
    }

    @Override
    public Grade nothingHandedIn() {
        return Total.of(questions().entrySet().stream()
                .map(question ->
                        new Grade.Question(question.getKey(), null, Map.of(), Total.unanswered(question.getValue())))
                .toList());
    }

    @Override
    public ClassResults grade(Submissions submissions, @Nullable Sheet sheet, ClassGrading.Progress progress) {
        Map<Student, List<Sheet.Listing>> listings = sheet == null ? Map.of() : sheet.listings(submissions.students());
        ClassResults graded = ClassGrading.mark(
                submissions,
                maxScore(),
                (work, files) -> marking(
                                submissions,
                                listings.getOrDefault(work.student(), List.of()),
                                isUnnamed(work.student())
                                        ? null
                                        : work.student().id())
                        .mark(work, files),
                isolates.pool().backgroundIsolates(),
                progress);
        List<Grade.Warning> warnings = new ArrayList<>(graded.warnings());
        if (hasVariants() && submissions.students().stream().anyMatch(QuestionsKey::isUnnamed)) {
            warnings.add(NO_STUDENT);
        }
        warnings.addAll(uncharged(submissions, listings));
        questions().keySet().forEach(question -> unfitVariants(question, graded).ifPresent(warnings::add));
        return new ClassResults(maxScore(), questions(), graded.results(), graded.skipped(), warnings);
    }

    @Override
    public boolean draws(String program, String question, Map<String, String> parameters) {
        return isolates.run(interpreter -> key.acceptsDrawing(interpreter, program, question, parameters));
    }

    private static boolean isUnnamed(Student student) {
        return student.id().equals(QuestionNames.UNNAMED);
    }

    private QuestionMarking marking(Submissions submissions, List<Sheet.Listing> listings, @Nullable String student) {
        // Handouts are made from the sheet, so its identifier picks the variant unless the caller named the student.
        List<String> ids = listings.isEmpty() || options.get(Option.STUDENT).isPresent()
                ? Stream.ofNullable(student).toList()
                : listings.stream().map(Sheet.Listing::id).toList();
        return new QuestionMarking(
                this,
                submissions,
                ids,
                listings.stream().map(Sheet.Listing::status).toList());
    }

    /** An instructor who set a penalty must learn where it could not be applied. */
    private List<Grade.Warning> uncharged(Submissions submissions, Map<Student, List<Sheet.Listing>> listings) {
        if (!key.assignment().schedule().chargesLateness()
                || options.get(Option.SUBMITTED).isPresent()) {
            return List.of();
        }
        Function<Submissions.Work, Stream<SheetFormat.Status>> statuses = work ->
                listings.getOrDefault(work.student(), List.of()).stream().map(Sheet.Listing::status);
        List<Submissions.Work> undated = submissions.works.stream()
                .filter(work ->
                        work.times().isEmpty() && statuses.apply(work).allMatch(status -> status.handedIn() == null))
                .toList();
        List<String> late = undated.stream()
                .filter(work ->
                        work.student().late() != null || statuses.apply(work).anyMatch(status -> status.late() != null))
                .map(work -> work.student().name())
                .toList();
        if (!late.isEmpty()) {
            return List.of(Grade.Warning.of("LATENESS_UNKNOWN", "late.unknown", late));
        }
        return undated.size() == submissions.works.size()
                ? List.of(Grade.Warning.of("LATENESS_UNKNOWN", "late.no.times"))
                : List.of();
    }

    /** If handouts were made for other identifiers, the whole class has drawn other variants than it is graded on. */
    private Optional<Grade.Warning> unfitVariants(String question, ClassResults graded) {
        List<Grade.Question> answers = graded.results().stream()
                .flatMap(result -> result.grade().questions().stream())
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
                        graded.results().get(0).student().id()));
    }
}
