package dev.locus.service.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Variant;
import dev.locus.service.classroom.ClassReport;
import dev.locus.service.classroom.ResultShare;
import dev.locus.service.classroom.StudentFile;
import dev.locus.service.copies.CopySearch;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Adjustment;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.platform.Attribution;
import dev.locus.service.platform.PageNames;
import dev.locus.service.platform.Platforms;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import dev.locus.service.runs.Isolates;
import dev.locus.service.sheet.Adjustments;
import dev.locus.service.sheet.Sheet;
import dev.locus.service.store.Database;
import dev.locus.service.store.Enrolment;
import dev.locus.service.store.Submission;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What staff do with an assignment's stored work: see it as a class, adjust it, and grade it again. */
public final class Gradebook {
    /** {@code question} is empty for the total. */
    public record Change(String student, String question, Adjustment adjustment) {}

    private final Database database;
    private final Catalog catalog;

    Gradebook(Database database, Catalog catalog) {
        this.database = database;
        this.catalog = catalog;
    }

    /** Without a sheet, it lists everyone whom the course knows. With one, the sheet says who has not started. */
    public ClassReport report(
            PublishedAssignment published, @Nullable Sheet sheet, Isolates isolates, Messages messages) {
        ClassResults all = results(published);
        ClassResults listed = sheet == null
                ? all
                : all.with(
                        all.results().stream()
                                .filter(result ->
                                        result.file() != null || result.grade().adjustment() != null)
                                .toList(),
                        all.warnings());
        if (sheet != null) {
            sheet.check(
                    listed.results().stream().map(ClassResults.Result::student).toList());
        }
        CopySearch copies = new CopySearch(isolates, published.prepared(), this::text);
        return ClassReport.of(listed, Platforms.PLAIN, sheet, Adjustments.NONE, messages)
                .with(Gradebook::files, copies.in(all));
    }

    /** Stores a file of adjustments, and gives a warning for each row that fits nobody. */
    public List<Grade.Warning> adjust(PublishedAssignment published, Adjustments file) {
        Assignment assignment = published.assignment();
        ClassResults nobody = ClassResults.of(assignment);
        // The file is applied to a class without grades, to find whom each row means.
        ClassResults found = file.applyTo(nobody.with(
                database.read(tables -> tables.students().all()).stream()
                        .map(member -> new ClassResults.Result(
                                new Student(member.id(), nameOf(member), ""), null, List.of(), nobody.missing()))
                        .toList(),
                List.of()));
        List<Change> changes = new ArrayList<>();
        for (ClassResults.Result result : found.results()) {
            Grade grade = result.grade();
            Optional.ofNullable(grade.adjustment())
                    .filter(whole -> whole.score() != null || whole.comment() != null)
                    .ifPresent(whole -> changes.add(new Change(result.student().id(), "", whole)));
            grade.questions()
                    .forEach(question -> Optional.ofNullable(question.grade().adjustment())
                            .ifPresent(part ->
                                    changes.add(new Change(result.student().id(), question.name(), part))));
        }
        adjust(published, changes);
        return found.warnings();
    }

    /** All are stored, or none. */
    public void adjust(PublishedAssignment published, List<Change> changes) {
        for (Change change : changes) {
            BigDecimal most = published.pointsOf(change.question());
            BigDecimal score = change.adjustment().score();
            if ((score != null && (score.signum() < 0 || score.compareTo(most) > 0))
                    || StringUtils.length(change.adjustment().comment()) > Adjustments.LONGEST_COMMENT) {
                throw new Rejection(
                        Problem.INVALID_ADJUSTMENTS,
                        "course.adjustment.score",
                        change.student(),
                        most,
                        Adjustments.LONGEST_COMMENT);
            }
        }
        database.change(tables -> {
            for (Change change : changes) {
                String code = Variant.studentKey(change.student());
                tables.outbox().touch(published.name(), code);
                if (tables.students().find(code).isEmpty()) {
                    throw new Rejection(Problem.INVALID_ADJUSTMENTS, "course.unknown.student", change.student());
                }
                tables.adjustments()
                        .set(
                                published.name(),
                                code,
                                Text.caseless(change.question().strip()),
                                change.adjustment(),
                                published.pointsOf(change.question()));
            }
        });
    }

    /** It returns at once, with the number of submissions that will be graded again. */
    public int regrade(String name, Optional<String> question) {
        // Staff ask for this just after an edit, which the next poll would be too late for.
        catalog.refresh();
        Assignment assignment = catalog.get(name).assignment();
        List<Question> questions =
                question.map(assignment::question).map(List::of).orElse(assignment.questions());
        Instant after = Instant.now().plus(Catalog.LAG);
        return database.write(tables -> questions.stream()
                .mapToInt(each -> tables.submissions().regrade(name, Text.caseless(each.name()), after))
                .sum());
    }

    private ClassResults results(PublishedAssignment published) {
        Assignment assignment = published.assignment();
        List<Enrolment> members = database.read(tables -> tables.students().all());
        ResultShare share =
                new ResultShare(members.size() * assignment.questions().size());
        PageNames pages = new PageNames();
        List<ClassResults.Result> results = new ArrayList<>();
        long waiting = 0;
        long outdated = 0;
        Set<String> orphaned = new TreeSet<>();
        for (Enrolment member : members) {
            StudentResult result =
                    database.read(tables -> StudentResult.of(tables, published, member.id(), share::fit));
            waiting += result.attempts().stream().filter(Submission::isWaiting).count();
            outdated += result.counted().stream()
                    .filter(attempt -> !requireNonNull(attempt.mark()).version().equals(assignment.version()))
                    .count();
            result.attempts().stream()
                    .map(Submission::question)
                    .filter(question -> assignment.find(question).isEmpty())
                    .forEach(orphaned::add);
            String file = result.grade().questions().stream()
                    .map(Grade.Question::file)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            Student student = new Student(
                    member.id(),
                    nameOf(member),
                    file == null
                            ? ""
                            : pages.student(Attribution.plain(member.id())).page());
            boolean late = result.counted().stream()
                    .anyMatch(attempt -> published.scheduleOf(member.id()).daysLate(attempt.arrived()) > 0);
            results.add(new ClassResults.Result(
                    student.withLate(late ? Message.of("late") : null), file, List.of(), result.grade()));
        }
        List<Grade.Warning> warnings = new ArrayList<>();
        Optional.ofNullable(catalog.faults().get(published.name()))
                .ifPresent(fault -> warnings.add(Grade.Warning.of("BROKEN_EDIT", "course.broken", fault)));
        warnings.addAll(published.prepared().faults());
        if (!orphaned.isEmpty()) {
            warnings.add(Grade.Warning.of("QUESTIONS_GONE", "course.orphaned", List.copyOf(orphaned)));
        }
        if (waiting > 0) {
            warnings.add(Grade.Warning.of("GRADES_WAITING", "course.waiting", waiting));
        }
        if (outdated > 0) {
            warnings.add(Grade.Warning.of("GRADES_OUTDATED", "course.outdated", outdated));
        }
        return new ClassResults(assignment.maxScore(), assignment.points(), results, List.of(), warnings);
    }

    private String text(String file) {
        return database.read(tables -> tables.submissions().source(StudentResult.idOf(file)))
                .filter(source -> FileFormat.of(source).isText())
                .map(source -> Text.decode(source, UTF_8))
                .orElse("");
    }

    private static List<StudentFile> files(ClassResults.Result result) {
        return result.grade().questions().stream()
                .filter(question -> question.file() != null)
                .map(question -> {
                    String source = question.grade().findings().source().text();
                    byte[] bytes = source.getBytes(UTF_8);
                    return new StudentFile(
                            requireNonNull(question.file()), bytes.length, FileFormat.of(bytes), source, null);
                })
                .filter(file -> file.size() > 0)
                .toList();
    }

    private static String nameOf(Enrolment member) {
        return member.name().isEmpty() ? member.id() : member.name();
    }
}
