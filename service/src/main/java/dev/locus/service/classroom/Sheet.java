package dev.locus.service.classroom;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.grading.Grade;
import dev.locus.service.grading.Verdict;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import dev.locus.service.request.Text;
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
    private static final String EXCUSED = "EX";
    private static final byte[] OLD_EXCEL = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};

    /**
     * The sheet with its grades.
     *
     * @param csv in the sheet's own charset
     * @param results those given, then a {@code missing} one for each row without work, and the sheet's warnings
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

    private Sheet(Encoding encoding, Table table, @Nullable String gradeColumn) {
        this.encoding = encoding;
        this.table = table;
        columns = new Columns(table, gradeColumn);
        roster = new Roster(columns);
    }

    /** Throws a {@link Rejection} that names the cause, and the option that settles it, if it cannot be filled. */
    public static Sheet parse(byte[] csv, @Nullable Charset sheetCharset, @Nullable String gradeColumn) {
        if (csv.length > MAX_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "sheet.too.large", MAX_BYTES >> 20);
        } else if (Zip.isArchive(csv) || Arrays.equals(Arrays.copyOf(csv, OLD_EXCEL.length), OLD_EXCEL)) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.workbook");
        }
        Charset charset = sheetCharset == null ? UTF_8 : sheetCharset;
        String text = Text.decode(csv, charset);
        // The sheet must go back as it came, so its text has to encode to the very same bytes.
        Encoding encoding = Stream.concat(
                        Stream.of(new Encoding(charset, "")),
                        Stream.of(UTF_8, UTF_16LE, UTF_16BE).map(marked -> new Encoding(marked, BYTE_ORDER_MARK)))
                .filter(it -> text.indexOf(0) < 0 && it.charset().canEncode() && Arrays.equals(it.encode(text), csv))
                .findFirst()
                .orElseThrow(() -> new Rejection(Problem.INVALID_SHEET, "sheet.charset", charset.name()));
        return new Sheet(encoding, Table.parse(text), gradeColumn);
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

    public Filled fill(ClassResults given, Messages messages) {
        Roster.Matches matches = roster.match(
                given.results().stream().map(ClassResults.Result::student).toList());
        Set<Grade.Warning> warnings = new LinkedHashSet<>(given.warnings());
        warnings.addAll(matches.warnings());
        Map<Integer, SortedMap<Integer, String>> changes = new HashMap<>();
        char point = columns.usesDecimalComma() ? ',' : '.';
        for (int i = 0; i < given.results().size(); i++) {
            Grade grade = given.results().get(i).grade();
            matches.rows()
                    .get(i)
                    .ifPresent(row -> changes.put(row.number(), cells(row, grade, point, messages, warnings)));
        }
        List<ClassResults.Result> results = new ArrayList<>(given.results());
        Grade missing = Grade.unscored(Verdict.MISSING, given.maxScore(), Phrase.of("sheet.missing"));
        for (Table.Row row : matches.unclaimed()) {
            String name = row.cell(columns.name);
            String id = columns.id(row).isEmpty() ? name : columns.id(row);
            results.add(
                    new ClassResults.Result(new Student(id, name.isEmpty() ? id : name, ""), null, List.of(), missing));
        }
        return new Filled(
                encoding.encode(table.with(changes)),
                encoding.charset(),
                new ClassResults(given.maxScore(), List.copyOf(results), given.skipped(), List.copyOf(warnings)));
    }

    private SortedMap<Integer, String> cells(
            Table.Row row, Grade grade, char point, Messages messages, Set<Grade.Warning> warnings) {
        SortedMap<Integer, String> cells = new TreeMap<>();
        String old = row.cell(columns.grade);
        if (columns.layout == Layout.CANVAS && old.equalsIgnoreCase(EXCUSED)) {
            warnings.add(new Grade.Warning("EXCUSED", Phrase.of("sheet.excused", row.number())));
            return cells;
        }
        if (grade.score() != null) {
            double maximum = Objects.requireNonNullElse(columns.maximum(row), grade.maxScore());
            if (maximum != grade.maxScore()) {
                warnings.add(
                        new Grade.Warning("SCALED_TO_SHEET", Phrase.of("sheet.scaled", grade.maxScore(), maximum)));
            }
            String score = Cells.score(grade.score() * maximum / grade.maxScore());
            if (!Double.valueOf(score).equals(Cells.number(old))) {
                cells.put(columns.grade, score.replace('.', point));
                if (!old.isEmpty() && !old.equals("-")) {
                    warnings.add(
                            new Grade.Warning("GRADE_REPLACED", Phrase.of("sheet.replaced", row.number(), old, score)));
                }
            }
        }
        if (columns.feedback != Columns.NONE && row.cell(columns.feedback).isEmpty()) {
            String comment = Cells.inert(messages.say(grade.summary()));
            // Moodle and Blackboard show comments as HTML, and a comment may quote the student.
            cells.put(
                    columns.feedback,
                    columns.layout == Layout.PLAIN
                            ? comment
                            : comment.replace("&", "&amp;").replace("<", "&lt;"));
        }
        return cells;
    }
}
