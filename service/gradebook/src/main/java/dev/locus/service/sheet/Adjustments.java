package dev.locus.service.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Adjustment;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Total;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The instructor's file of scores and comments that overrule those of Locus. A row is for one student, and for their total or one question. */
public final class Adjustments {
    public static final int MAX_BYTES = 2 << 20;
    public static final Adjustments NONE = new Adjustments(List.of());

    public static final int LONGEST_COMMENT = 2_000;
    // A spreadsheet's way to keep text from being a formula.
    private static final Pattern APOSTROPHE = Pattern.compile("^'(?=[\\s\\p{Z}]*+[-=+@＝＋－＠])");

    /** What a row's first cell may be, in the order in which they are tried. */
    private enum Naming {
        EXACT_ID(Student::id, text -> text),
        ID(Student::id, text -> Cells.folded(Cells.identifier(text))),
        NAME(Student::name, Cells::folded),
        GROUP(student -> Objects.requireNonNullElse(student.group(), ""), Cells::folded);

        @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
        private final Function<Student, String> text;

        @SuppressWarnings("ImmutableEnumChecker")
        private final UnaryOperator<String> key;

        Naming(Function<Student, String> text, UnaryOperator<String> key) {
            this.text = text;
            this.key = key;
        }
    }

    /** {@code question} is folded, and is empty for the total. */
    private record Row(int number, String student, String question, Adjustment adjustment) {}

    private record Target(Student student, String question) {}

    private final List<Row> rows;

    private Adjustments(List<Row> rows) {
        this.rows = rows;
    }

    /** Throws a {@link Rejection} that names the row at fault. */
    public static Adjustments parse(byte[] csv, Charset charset) {
        if (csv.length > MAX_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "adjustments.too.large", MAX_BYTES >> 20);
        }
        Table table = table(csv, charset);
        Table.Row header = table.header();
        int student = header.first(Heading.ID) == Table.NONE ? header.first(Heading.NAME) : header.first(Heading.ID);
        int score = header.first(Heading.GRADE);
        int comment = header.first(Heading.FEEDBACK);
        int question = header.first(Heading.QUESTION);
        if (student == Table.NONE || (score == Table.NONE && comment == Table.NONE)) {
            throw wrongFile(csv, charset).orElse(refusal("adjustments.header", header.cells()));
        }
        List<Row> rows = new ArrayList<>();
        for (Table.Row row : table.body()) {
            if (row.where(cell -> !cell.isEmpty()).stream()
                    .anyMatch(column -> column >= header.cells().size())) {
                throw refusal("adjustments.cells", row.number());
            }
            Adjustment adjustment = new Adjustment(score(row, score), comment(row, comment));
            if (adjustment.score() != null || adjustment.comment() != null) {
                rows.add(new Row(
                        row.number(), plain(row.cell(student)), Cells.folded(plain(row.cell(question))), adjustment));
            }
        }
        return new Adjustments(rows);
    }

    private static Table table(byte[] csv, Charset charset) {
        try {
            return CsvFile.parse(csv, charset).table();
        } catch (Rejection refusal) {
            throw wrongFile(csv, charset).orElse(refusal("adjustments.unreadable", refusal.detail()));
        }
    }

    private static Optional<Rejection> wrongFile(byte[] file, Charset charset) {
        FileFormat format = FileFormat.of(file, charset);
        return format.is(FileFormat.Kind.TEXT) && !format.name().equals("JSON")
                ? Optional.empty()
                : Optional.of(refusal("adjustments.other.format", format.describe()));
    }

    private static @Nullable BigDecimal score(Table.Row row, int column) {
        String cell = row.cell(column);
        BigDecimal score = Cells.number(Cells.folded(cell).replaceFirst("^(?=[.,])", "0"));
        if (score == null && !cell.isEmpty()) {
            throw refusal("adjustments.score", row.number(), cell);
        }
        return score;
    }

    private static @Nullable String comment(Table.Row row, int column) {
        String comment = plain(row.cell(column));
        if (comment.length() > LONGEST_COMMENT) {
            throw refusal("adjustments.long.comment", row.number(), LONGEST_COMMENT);
        }
        return comment.isEmpty() ? null : comment;
    }

    private static String plain(String cell) {
        return APOSTROPHE.matcher(cell).replaceFirst("");
    }

    /** Call it before grading, so that a slip in the file is found at once. */
    public void check(BigDecimal maxScore, Map<String, BigDecimal> questions) {
        Map<String, BigDecimal> most = new HashMap<>(Map.of("", maxScore));
        questions.forEach((name, points) -> most.put(Cells.folded(name), points));
        for (Row row : rows) {
            BigDecimal score = row.adjustment().score();
            BigDecimal limit = most.get(row.question());
            if (limit == null) {
                throw refusal(
                        questions.isEmpty() ? "adjustments.no.questions" : "adjustments.question",
                        row.number(),
                        row.question(),
                        List.copyOf(questions.keySet()));
            } else if (score != null && score.compareTo(limit) > 0) {
                throw refusal("adjustments.above", row.number(), score, limit);
            }
        }
    }

    /** A row for a member of a group wins over one for the whole group. A row that fits nobody gives a warning. */
    public ClassResults applyTo(ClassResults given) {
        if (rows.isEmpty()) {
            return given;
        }
        check(given.maxScore(), given.questions());
        Map<Naming, Map<String, List<ClassResults.Result>>> index = new EnumMap<>(Naming.class);
        for (Naming naming : Naming.values()) {
            index.put(
                    naming,
                    given.results().stream()
                            .collect(groupingBy(result -> naming.key.apply(naming.text.apply(result.student())))));
        }
        Map<Target, Row> own = new HashMap<>();
        Map<Target, Row> ofGroup = new HashMap<>();
        List<Grade.Warning> warnings = new ArrayList<>(given.warnings());
        for (Row row : rows) {
            Naming naming = Stream.of(Naming.values())
                    .filter(it -> requireNonNull(index.get(it)).containsKey(it.key.apply(row.student())))
                    .findFirst()
                    .orElse(Naming.NAME);
            List<ClassResults.Result> found = row.student().isEmpty()
                    ? List.of()
                    : requireNonNull(index.get(naming)).getOrDefault(naming.key.apply(row.student()), List.of());
            if (found.isEmpty() || (found.size() > 1 && naming != Naming.GROUP)) {
                String key = found.isEmpty() ? "adjustments.nobody" : "adjustments.ambiguous";
                warnings.add(Grade.Warning.of("ADJUSTMENT_UNUSED", key, row.number(), row.student()));
            } else {
                found.forEach(result -> (naming == Naming.GROUP ? ofGroup : own)
                        .merge(new Target(result.student(), row.question()), row, Adjustments::same));
            }
        }
        ofGroup.forEach(own::putIfAbsent);
        return given.with(
                given.results().stream()
                        .map(result -> result.with(Total.adjusted(
                                result.grade(),
                                question -> Optional.ofNullable(
                                                own.get(new Target(result.student(), Cells.folded(question))))
                                        .map(Row::adjustment))))
                        .toList(),
                warnings);
    }

    private static Row same(Row first, Row second) {
        if (!first.adjustment().equals(second.adjustment())) {
            throw refusal("adjustments.twice", first.number(), second.number(), second.student());
        }
        return first;
    }

    private static Rejection refusal(String key, Object... args) {
        return new Rejection(Problem.INVALID_ADJUSTMENTS, key, args);
    }
}
