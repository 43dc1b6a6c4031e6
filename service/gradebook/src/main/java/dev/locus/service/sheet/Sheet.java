package dev.locus.service.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.ZipDirectory;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An instructor's grade sheet, as CSV or as a workbook. Filling it changes grades and comments, and nothing else. */
public final class Sheet {
    public static final int MAX_BYTES = 4 << 20;
    // In the worst case each cell of a CSV file is one letter, which becomes a whole String object.
    private static final int HEAP_PER_CSV_BYTE = 30;

    /**
     * The sheet with its grades.
     *
     * @param results those given, with the sheet's warnings
     */
    public record Filled(Download download, ClassResults results) {}

    private final SheetFile file;
    private final Columns columns;
    private final Roster roster;

    private Sheet(SheetFile file, Columns columns) {
        this.file = file;
        this.columns = columns;
        roster = new Roster(columns);
    }

    /** Throws a {@link Rejection} if the sheet cannot be filled. It names the cause, and the option that solves it. */
    public static Sheet parse(
            byte[] bytes,
            List<? extends SheetFormat> formats,
            @Nullable Charset sheetCharset,
            @Nullable String gradeColumn) {
        return read(bytes, sheetCharset, table -> new Columns(table, formats, gradeColumn), Sheet::new);
    }

    /** The students that a sheet lists, each once. It need not have a column for grades. */
    public static List<Student> students(
            byte[] bytes, List<? extends SheetFormat> formats, @Nullable Charset sheetCharset) {
        return students(bytes, formats, sheetCharset, StudentRows::student);
    }

    /** The same for a whole course, in which a student must keep one identifier from assignment to assignment. */
    public static List<Student> members(
            byte[] bytes, List<? extends SheetFormat> formats, @Nullable Charset sheetCharset) {
        return students(bytes, formats, sheetCharset, StudentRows::member);
    }

    private static List<Student> students(
            byte[] bytes,
            List<? extends SheetFormat> formats,
            @Nullable Charset sheetCharset,
            BiFunction<StudentRows, Table.Row, Student> naming) {
        StudentRows listed = read(bytes, sheetCharset, table -> new StudentRows(table, formats), (file, rows) -> rows);
        Set<String> seen = new HashSet<>();
        return listed.rows.stream()
                .map(row -> naming.apply(listed, row))
                .filter(student -> seen.add(student.id()))
                .toList();
    }

    private static <R, T> T read(
            byte[] bytes,
            @Nullable Charset sheetCharset,
            Function<Table, R> reading,
            BiFunction<SheetFile, R, T> result) {
        if (bytes.length > MAX_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "sheet.too.large", MAX_BYTES >> 20);
        }
        Charset charset = Objects.requireNonNullElse(sheetCharset, UTF_8);
        try {
            SheetFile file =
                    SheetKinds.isWorkbook(bytes) ? Workbook.parse(bytes, reading) : CsvFile.parse(bytes, charset);
            return result.apply(file, reading.apply(file.table()));
        } catch (Rejection refusal) {
            throw SheetKinds.wrongKind(bytes, charset).orElse(refusal);
        }
    }

    /** The most memory that reading and filling this file can take. */
    public static long heapNeeded(byte[] bytes) {
        return ZipDirectory.hasSignature(bytes)
                ? WorkbookParts.heapNeeded(bytes)
                : (long) HEAP_PER_CSV_BYTE * Math.min(MAX_BYTES, bytes.length);
    }

    public boolean isWorkbook() {
        return !(file instanceof CsvFile);
    }

    /**
     * Call it before grading.
     *
     * @throws Rejection if no row could belong to any of these students
     */
    public void check(List<Student> students) {
        if (!students.isEmpty() && roster.match(students).unclaimed().size() == columns.rows.size()) {
            throw new Rejection(
                    Problem.INVALID_SHEET,
                    "sheet.no.match",
                    students.get(0).id(),
                    columns.rows.get(0).cell(columns.id));
        }
    }

    /**
     * Makes the results agree with the sheet's list of students. Each student learns their row, a group's result
     * becomes one for each member, and each row without work gets a {@code missing} result.
     */
    public ClassResults enrol(ClassResults given) {
        Roster.Matches matches = roster.match(
                given.results().stream().map(ClassResults.Result::student).toList());
        Set<Grade.Warning> warnings = new LinkedHashSet<>(given.warnings());
        warnings.addAll(file.warnings());
        warnings.addAll(matches.warnings());
        List<ClassResults.Result> results = new ArrayList<>();
        for (int i = 0; i < given.results().size(); i++) {
            ClassResults.Result result = given.results().get(i);
            Roster.Match match = matches.matches().get(i);
            if (match.rows().isEmpty()) {
                results.add(result);
            }
            for (Table.Row row : match.rows()) {
                Student student = match.isGroup() ? columns.student(row).memberOf(result.student()) : result.student();
                results.add(result.of(seated(student, row)));
            }
        }
        Grade missing = given.missing();
        for (Table.Row row : matches.unclaimed()) {
            results.add(new ClassResults.Result(seated(columns.student(row), row), null, List.of(), missing));
        }
        return given.with(results, warnings);
    }

    /**
     * The status in each of a student's rows, by the identifier in that row. There is one row, several for a group, or none if
     * there is no certain match.
     */
    public Map<Student, Map<String, SheetFormat.Status>> statuses(List<Student> students) {
        List<Roster.Match> matches = roster.match(students).matches();
        Map<Student, Map<String, SheetFormat.Status>> statuses = new HashMap<>();
        for (int i = 0; i < students.size(); i++) {
            Map<String, SheetFormat.Status> theirs = new LinkedHashMap<>();
            matches.get(i).rows().forEach(row -> theirs.put(columns.student(row).id(), columns.status.apply(row)));
            statuses.put(students.get(i), theirs);
        }
        return statuses;
    }

    private Student seated(Student student, Table.Row row) {
        Message late = columns.status.apply(row).late();
        return (late == null ? student : student.withLate(late))
                .in(new Student.Row(row.number(), columns.maximum(row)));
    }

    /** Writes each result of {@link #enrol} into its row, with whatever score and summary it has by now. */
    public Filled fill(ClassResults enrolled, Messages messages) {
        Map<Integer, Table.Row> rows = new HashMap<>();
        columns.rows.forEach(row -> rows.put(row.number(), row));
        Filling filling = new Filling(file, columns, messages);
        filling.warnings.addAll(enrolled.warnings());
        List<ClassResults.Result> results = new ArrayList<>();
        for (ClassResults.Result result : enrolled.results()) {
            Student.Row place = result.student().row();
            Grade grade = result.grade();
            if (place == null
                    || (grade.verdict() == Verdict.MISSING && grade.adjustment() == null)
                    || filling.enter(Objects.requireNonNull(rows.get(place.number())), place, grade)) {
                results.add(result);
            } else {
                boolean locked = filling.isLocked(Objects.requireNonNull(rows.get(place.number())));
                results.add(result.of(result.student().in(place.held(locked))));
            }
        }
        return new Filled(file.with(filling.changes), enrolled.with(results, filling.warnings));
    }
}
