package dev.locus.service.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.ZipDirectory;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Messages;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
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

    /**
     * A student in their row.
     *
     * @param listedId the identifier that the sheet gives them, for which their handout was made
     */
    public record Seat(Student student, String listedId, SheetFormat.Status status) {}

    /**
     * Where a class sits in the sheet.
     *
     * @param seats for each of those who handed in: one, or one for each member of a group, or none if no row is certain
     * @param absent the students of the other rows
     */
    public record Seating(List<List<Seat>> seats, List<Student> absent, List<Grade.Warning> warnings) {}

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
        return students(bytes, formats, sheetCharset, false);
    }

    /** The same for a whole course, in which a student must keep one identifier from assignment to assignment. */
    public static List<Student> members(
            byte[] bytes, List<? extends SheetFormat> formats, @Nullable Charset sheetCharset) {
        return students(bytes, formats, sheetCharset, true);
    }

    private static List<Student> students(
            byte[] bytes, List<? extends SheetFormat> formats, @Nullable Charset sheetCharset, boolean isForCourse) {
        StudentRows listed = read(
                bytes, sheetCharset, table -> new StudentRows(table.withHeaderIfAny(), formats), (file, rows) -> rows);
        return Identities.of(listed, isForCourse).values().stream().distinct().toList();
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

    public Seating seat(List<Student> students) {
        Roster.Matches matches = roster.match(students);
        List<List<Seat>> seats = new ArrayList<>();
        for (int i = 0; i < students.size(); i++) {
            Student given = students.get(i);
            Roster.Match match = matches.matches().get(i);
            seats.add(match.rows().stream()
                    .map(row -> seat(match.isGroup() ? columns.student(row).memberOf(given) : given, row))
                    .toList());
        }
        return new Seating(
                seats,
                matches.unclaimed().stream()
                        .map(row -> seat(columns.student(row), row).student())
                        .toList(),
                Stream.concat(file.warnings().stream(), matches.warnings().stream())
                        .toList());
    }

    /** Seats results that are already made, and adds a {@code missing} result for each other row. */
    public ClassResults enrol(ClassResults given) {
        Seating seating =
                seat(given.results().stream().map(ClassResults.Result::student).toList());
        List<ClassResults.Result> results = new ArrayList<>();
        for (int i = 0; i < given.results().size(); i++) {
            ClassResults.Result result = given.results().get(i);
            List<Seat> seats = seating.seats().get(i);
            results.addAll(
                    seats.isEmpty()
                            ? List.of(result)
                            : seats.stream()
                                    .map(seat -> result.of(seat.student()))
                                    .toList());
        }
        Grade missing = given.missing();
        seating.absent().forEach(student -> results.add(new ClassResults.Result(student, null, List.of(), missing)));
        return given.with(results, given.warnings()).withWarnings(seating.warnings());
    }

    private Seat seat(Student student, Table.Row row) {
        Student listed = columns.student(row);
        SheetFormat.Status status = columns.status.apply(row);
        Student known = (status.late() == null ? student : student.withLate(status.late())).alsoKnownAs(listed.ids());
        return new Seat(
                known.in(new Student.Row(row.number(), listed.name(), columns.maximum(row))), listed.id(), status);
    }

    /** Writes each result whose student has a row into that row. */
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
