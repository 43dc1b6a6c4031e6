package dev.locus.service.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.IsolatePool;
import dev.locus.service.archive.Entry;
import dev.locus.service.assignment.AssignmentFiles;
import dev.locus.service.assignment.AssignmentKey;
import dev.locus.service.assignment.AssignmentYaml;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.drawing.Grader;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.grading.model.Student;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Owners;
import dev.locus.service.platform.Platforms;
import dev.locus.service.platform.QuestionNames;
import dev.locus.service.sheet.Adjustments;
import dev.locus.service.sheet.Sheet;
import dev.locus.source.Limits;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A prepared reference or assignment on a pool of isolates. Both the HTTP server and the command line grade with it. */
public final class ClassGrader {
    /** Grading is limited by steps, so that a busy machine gives the same grade. This time limit is only a last resort. */
    public static final long BACKSTOP_MS = 60_000;

    private final Isolates isolates;
    private final AnswerKey key;

    private ClassGrader(Isolates isolates, AnswerKey key) {
        this.isolates = isolates;
        this.key = key;
    }

    public static ClassGrader prepare(
            IsolatePool pool, String caller, byte[] reference, Rubric rubric, Options options, Limits limits) {
        refuseAssignmentOptions(options);
        Isolates isolates = new Isolates(pool, caller);
        return new ClassGrader(
                isolates,
                new ReferenceKey(
                        isolates,
                        isolates.run(interpreter -> Grader.prepare(interpreter, reference, rubric, options, limits))));
    }

    /** The files are asked for on an isolate, which may start its task again. */
    public static ClassGrader prepare(
            IsolatePool pool, String caller, Supplier<AssignmentFiles> files, Options options, Limits limits) {
        Isolates isolates = new Isolates(pool, caller);
        AssignmentKey key = isolates.run(interpreter ->
                AssignmentKey.prepare(interpreter, AssignmentYaml.read(interpreter, files.get()), options, limits));
        options.get(Option.QUESTION).ifPresent(key.assignment()::question);
        return new ClassGrader(isolates, new QuestionsKey(isolates, key, options));
    }

    /** Throws a {@link Rejection} for an option that one reference would silently ignore. */
    public static void refuseAssignmentOptions(Options options) {
        for (Option<?> option : Option.OF_ASSIGNMENT) {
            if (options.get(option).isPresent()) {
                throw new Rejection(Problem.INVALID_OPTION, "assignment.needed", option.name());
            }
        }
    }

    public static Sheet sheet(byte[] file, Options options) {
        return Sheet.parse(
                file,
                Platforms.BY_SHEET,
                options.get(Option.SHEET_CHARSET).orElse(null),
                options.get(Option.GRADE_COLUMN).orElse(null));
    }

    public static Adjustments adjustments(byte[] file, Options options) {
        return Adjustments.parse(file, options.get(Option.SHEET_CHARSET).orElse(UTF_8));
    }

    /** Finds whose each file is. If a student is named, they are all that student's. */
    public Function<List<Entry>, Owners> owners(Optional<String> student) {
        QuestionNames names = new QuestionNames(List.copyOf(key.questions().keySet()));
        return files -> student.map(id -> Owners.one(id, names)).orElseGet(() -> Owners.of(files, names));
    }

    /** An autograder's folder has the same name for every student, so it must not pick the variant. */
    public void requireStudent(Options options) {
        if (key.hasVariants() && options.get(Option.STUDENT).isEmpty()) {
            throw new Rejection(Problem.INVALID_OPTION, "variant.needs.student");
        }
    }

    /** One student's work. For an assignment it may be an archive. */
    public Grade grade(String fileName, byte[] work) {
        return key.grade(fileName, work);
    }

    /** For an autograder's empty folder: a class of one, with a 0 that says why. */
    public ClassResults nothingHandedIn(String student) {
        ClassResults.Result result =
                new ClassResults.Result(new Student(student, student, ""), student, List.of(), key.nothingHandedIn());
        return new ClassResults(key.maxScore(), key.questions(), List.of(result), List.of(), List.of());
    }

    public ClassReport grade(
            Submissions submissions,
            @Nullable Sheet sheet,
            Adjustments adjustments,
            ClassGrading.Progress progress,
            Messages messages) {
        adjustments.check(key.maxScore(), key.questions());
        if (sheet != null) {
            sheet.check(submissions.students());
        }
        ClassResults graded = key.grade(submissions, sheet, progress);
        List<Grade.Warning> warnings = Stream.concat(graded.warnings().stream(), picturesOnly(graded).stream())
                .distinct()
                .toList();
        ClassReport report = ClassReport.of(
                graded.with(graded.results(), warnings), submissions.platform(), sheet, adjustments, messages);
        StudentFiles files = new StudentFiles(submissions, report.results());
        return report.with(files::of, new CopySearch(isolates, files::program, key::draws).in(graded));
    }

    /** One warning for the class, beside the one in each such student's grade. */
    private static List<Grade.Warning> picturesOnly(ClassResults graded) {
        List<String> students = graded.results().stream()
                .filter(result -> StudentFiles.restsOnPicture(result.grade()))
                .map(result -> result.student().name())
                .toList();
        return students.isEmpty()
                ? List.of()
                : List.of(Grade.Warning.of(Grader.PICTURE_ONLY, "class.pictures.only", students));
    }
}
