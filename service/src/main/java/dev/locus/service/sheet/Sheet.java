package dev.locus.service.sheet;

import dev.locus.service.files.ZipDirectory;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Points;
import dev.locus.service.grading.model.Student;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instructor's own grade sheet. Filling it changes grades and empty comments, and no other byte. */
public final class Sheet {
    public static final int MAX_BYTES = 4 << 20;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final byte[] OLD_EXCEL = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};

    /**
     * The sheet with its grades.
     *
     * @param csv in the sheet's own charset
     * @param results those given, with the sheet's warnings
     */
    @SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
    public record Filled(byte[] csv, Charset charset, ClassResults results) {}

    private record Encoding(Charset charset, String mark) {
        byte[] encode(String text) {
            return (mark + text).getBytes(charset);
        }
    }

    private final Encoding encoding;
    private final Table table;
    private final Columns columns;
    private final Roster roster;

    private Sheet(Encoding encoding, Table table, List<? extends SheetFormat> formats, @Nullable String gradeColumn) {
        this.encoding = encoding;
        this.table = table;
        columns = new Columns(table, formats, gradeColumn);
        roster = new Roster(columns);
    }

    /** Throws a {@link Rejection} if the sheet cannot be filled. It names the cause, and the option that solves it. */
    public static Sheet parse(
            byte[] csv,
            List<? extends SheetFormat> formats,
            @Nullable Charset sheetCharset,
            @Nullable String gradeColumn) {
        if (csv.length > MAX_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "sheet.too.large", MAX_BYTES >> 20);
        } else if (ZipDirectory.hasSignature(csv) || Arrays.equals(Arrays.copyOf(csv, OLD_EXCEL.length), OLD_EXCEL)) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.workbook");
        }
        Charset charset = sheetCharset == null ? UTF_8 : sheetCharset;
        String text = Text.decode(csv, charset);
        // The sheet must be returned with its other bytes unchanged, so choose an encoding that turns its text back
        // into the same bytes.
        Encoding encoding = Stream.concat(
                        Stream.of(new Encoding(charset, "")),
                        Stream.of(UTF_8, UTF_16LE, UTF_16BE).map(marked -> new Encoding(marked, BYTE_ORDER_MARK)))
                .filter(it -> text.indexOf(0) < 0 && it.charset().canEncode() && Arrays.equals(it.encode(text), csv))
                .findFirst()
                .orElseThrow(() -> new Rejection(Problem.INVALID_SHEET, "sheet.charset", charset.name()));
        return new Sheet(encoding, Table.parse(text), formats, gradeColumn);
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
     * Makes the results agree with the sheet's list of students. Each student learns their row, and each row without
     * work gets a {@code missing} result.
     */
    public ClassResults enrol(ClassResults given) {
        Roster.Matches matches = roster.match(
                given.results().stream().map(ClassResults.Result::student).toList());
        Set<Grade.Warning> warnings = new LinkedHashSet<>(given.warnings());
        warnings.addAll(matches.warnings());
        List<ClassResults.Result> results = new ArrayList<>();
        for (int i = 0; i < given.results().size(); i++) {
            ClassResults.Result result = given.results().get(i);
            results.add(matches.rows()
                    .get(i)
                    .map(row -> result.of(seated(result.student(), row)))
                    .orElse(result));
        }
        Grade missing = Grade.of(Verdict.MISSING, given.maxScore(), Message.of("sheet.missing"))
                .build();
        for (Table.Row row : matches.unclaimed()) {
            String name = row.cell(columns.name);
            String id = columns.id(row).isEmpty() ? name : columns.id(row);
            Student student = seated(new Student(id, name.isEmpty() ? id : name, ""), row);
            results.add(new ClassResults.Result(student, null, List.of(), missing));
        }
        return new ClassResults(given.maxScore(), List.copyOf(results), given.skipped(), List.copyOf(warnings));
    }

    private Student seated(Student student, Table.Row row) {
        return student.in(new Student.Row(row.number(), columns.maximum(row)));
    }

    /** Writes each result of {@link #enrol} into its row, with whatever score and summary it has by now. */
    public Filled fill(ClassResults enrolled, Messages messages) {
        Set<Grade.Warning> warnings = new LinkedHashSet<>(enrolled.warnings());
        Map<Integer, Table.Row> rows = new HashMap<>();
        columns.rows.forEach(row -> rows.put(row.number(), row));
        Map<Integer, SortedMap<Integer, String>> changes = new HashMap<>();
        char point = columns.usesDecimalComma() ? ',' : '.';
        for (ClassResults.Result result : enrolled.results()) {
            Student.Row place = result.student().row();
            Grade grade = result.grade();
            if (place != null && (grade.verdict() != Verdict.MISSING || grade.score() != null)) {
                Table.Row row = Objects.requireNonNull(rows.get(place.number()));
                changes.put(row.number(), cells(row, grade, point, messages, warnings));
            }
        }
        return new Filled(
                encoding.encode(table.with(changes)),
                encoding.charset(),
                new ClassResults(enrolled.maxScore(), enrolled.results(), enrolled.skipped(), List.copyOf(warnings)));
    }

    private SortedMap<Integer, String> cells(
            Table.Row row, Grade grade, char point, Messages messages, Set<Grade.Warning> warnings) {
        SortedMap<Integer, String> cells = new TreeMap<>();
        String old = row.cell(columns.grade);
        if (columns.format.isExcused(old)) {
            warnings.add(Grade.Warning.of("EXCUSED", "sheet.excused", row.number()));
            return cells;
        }
        BigDecimal earned = grade.score();
        if (earned != null) {
            BigDecimal maximum = Objects.requireNonNullElse(columns.maximum(row), grade.maxScore());
            if (maximum.compareTo(grade.maxScore()) != 0) {
                warnings.add(Grade.Warning.of("SCALED_TO_SHEET", "sheet.scaled", grade.maxScore(), maximum));
            }
            String score = Cells.score(Points.divide(earned.multiply(maximum), grade.maxScore()));
            BigDecimal before = Cells.number(old);
            if (before == null || !Text.number(before).equals(score)) {
                cells.put(columns.grade, score.replace('.', point));
                if (!old.isEmpty() && !old.equals("-")) {
                    warnings.add(Grade.Warning.of("GRADE_REPLACED", "sheet.replaced", row.number(), old, score));
                }
            }
        }
        if (columns.comment != Table.NONE && row.cell(columns.comment).isEmpty()) {
            String comment = Cells.inert(messages.say(grade.summary()));
            // A comment may quote the student's program.
            cells.put(
                    columns.comment,
                    columns.format.hasHtmlComments()
                            ? comment.replace("&", "&amp;").replace("<", "&lt;")
                            : comment);
        }
        return cells;
    }
}
