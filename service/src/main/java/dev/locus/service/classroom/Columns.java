package dev.locus.service.classroom;

import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a sheet's columns and rows are for. A column that it lacks is {@link #NONE}. */
final class Columns {
    static final int NONE = -1;

    private static final Pattern PARTICIPANT = Pattern.compile("(\\p{L}{2}\\D*+)(\\d+)");
    private static final Pattern CANVAS_ASSIGNMENT = Pattern.compile("(?s)(.*) \\((\\d+)\\)");
    // A total that Blackboard computes reads "up to 100", and so does not fit.
    private static final Pattern BLACKBOARD_ASSIGNMENT =
            Pattern.compile("(?s)(.*) \\[[^:：\\[\\]]++[:：] ?(\\d[\\d.,]*+)[^\\[\\]]*+](?: ?\\|\\d+)?");
    private static final Pattern OUT_OF = Pattern.compile("(?:/|out of|max\\.?|满分|滿分):? ?(\\d[\\d.,]*+) ?分?[)\\]]?$");
    private static final Pattern BRACKETED =
            Pattern.compile("[(\\[](\\d{1,3}(?:[.,]\\d+)?) ?(?:分|pts|points|marks)?[)\\]]$");
    private static final int FEWEST_MOODLE_COLUMNS = 7;
    private static final int MOODLE_COLUMNS_BEFORE_FEEDBACK = 3;

    final Layout layout;
    final List<Table.Row> rows;
    final int id;
    final int name;
    final int grade;
    final int maximum;
    final int feedback;
    private final Table.Row header;
    private final String commonMaximum;
    private final Table.@Nullable Row pointsPossible;

    Columns(Table table, @Nullable String gradeColumn) {
        header = table.header();
        List<Table.Row> body = new ArrayList<>(table.body());
        pointsPossible = body.stream()
                .limit(3)
                .filter(row -> Heading.MAXIMUM.matches(row.cell(0)))
                .findFirst()
                .orElse(null);
        body.remove(pointsPossible);
        int participant = participantColumn(header, body);
        layout = participant != NONE ? Layout.MOODLE : layoutOf(header);
        id = layout == Layout.MOODLE ? participant : idColumn(header, body, layout);
        int named = first(header, Heading.NAME);
        rows = body.stream().filter(row -> isStudent(row, named)).toList();
        if (rows.isEmpty()) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.empty");
        }
        boolean moodle = layout == Layout.MOODLE;
        name = named == NONE && moodle ? id + 1 : named;
        int headed = first(header, Heading.MAXIMUM);
        if (moodle && headed == NONE && first(header, Heading.SCALE) != NONE) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.scale");
        }
        maximum = headed == NONE && moodle ? maximumByShape(header, rows) : headed;
        grade = only(gradeColumn == null ? gradeCandidates() : headedAs(gradeColumn), gradeColumn);
        feedback = feedbackColumn();
        commonMaximum = Stream.concat(
                        rows.stream().map(row -> row.cell(maximum)),
                        Stream.ofNullable(pointsPossible).map(row -> row.cell(grade)))
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .orElseGet(this::maximumInHeading);
        rows.forEach(this::maximum);
    }

    String heading(int column) {
        return header.cell(column);
    }

    /** Whether the sheet itself says that {@link #id} holds identifiers, and not just any numbers. */
    boolean hasHeadedId() {
        return layout != Layout.PLAIN || Heading.ID.matches(heading(id)) || Heading.PARTICIPANT.matches(heading(id));
    }

    /** As the platform's zip gives it. */
    String id(Table.Row row) {
        Matcher participant = PARTICIPANT.matcher(row.cell(id));
        return layout == Layout.MOODLE && participant.matches() ? participant.group(2) : row.cell(id);
    }

    /** Null if the sheet states none. */
    @Nullable
    Double maximum(Table.Row row) {
        String stated = row.cell(maximum).isEmpty() ? commonMaximum : row.cell(maximum);
        Double value = Cells.number(Cells.folded(stated));
        if (!stated.isEmpty() && (value == null || value == 0)) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.maximum", stated, heading(grade));
        }
        return value;
    }

    boolean usesDecimalComma() {
        return Stream.concat(Stream.ofNullable(pointsPossible), rows.stream())
                .anyMatch(row -> row.cells().stream().map(String::strip).anyMatch(Cells::hasDecimalComma));
    }

    /** Whether a column could say who a row is. Grades and row numbers would only match by accident. */
    boolean mayIdentify(int column) {
        return column == id
                || (column != grade && column != maximum && column != feedback && !countsRows(rows, column));
    }

    private boolean isStudent(Table.Row row, int named) {
        String who = layout == Layout.PLAIN && row.cell(id).isEmpty() ? row.cell(named) : row.cell(id);
        return layout == Layout.MOODLE
                ? PARTICIPANT.matcher(who).matches()
                : !who.isEmpty() && !Heading.TOTAL.matches(who);
    }

    private String maximumInHeading() {
        Matcher blackboard = BLACKBOARD_ASSIGNMENT.matcher(heading(grade));
        Matcher outOf = OUT_OF.matcher(Cells.folded(heading(grade)));
        Matcher bracketed = BRACKETED.matcher(Cells.folded(heading(grade)));
        if (blackboard.matches()) {
            return blackboard.group(2);
        } else if (layout == Layout.CANVAS) {
            return "";
        }
        return outOf.find()
                ? outOf.group(1)
                : Heading.GRADE.matches(heading(grade)) && bracketed.find() ? bracketed.group(1) : "";
    }

    private List<Integer> gradeCandidates() {
        return switch (layout) {
            case CANVAS ->
                where(header, CANVAS_ASSIGNMENT.asMatchPredicate()).stream()
                        .filter(column -> pointsPossible == null
                                || !pointsPossible.cell(column).startsWith("("))
                        .toList();
            case BLACKBOARD -> where(header, BLACKBOARD_ASSIGNMENT.asMatchPredicate());
            case MOODLE, PLAIN -> {
                List<Integer> headed = where(header, Heading.GRADE::matches);
                yield headed.size() != 1 && layout == Layout.MOODLE && maximum > 0 ? List.of(maximum - 1) : headed;
            }
        };
    }

    /** By the whole heading, or else by the assignment's title or Canvas's number for it. */
    private List<Integer> headedAs(String gradeColumn) {
        String wanted = Cells.folded(gradeColumn);
        List<Integer> exact = where(header, cell -> Cells.folded(cell).equals(wanted));
        return !exact.isEmpty()
                ? exact
                : where(header, cell -> {
                    Matcher canvas = CANVAS_ASSIGNMENT.matcher(Cells.folded(cell));
                    Matcher blackboard = BLACKBOARD_ASSIGNMENT.matcher(Cells.folded(cell));
                    return (canvas.matches()
                                    && (canvas.group(1).equals(wanted)
                                            || canvas.group(2).equals(wanted)))
                            || (blackboard.matches() && blackboard.group(1).equals(wanted));
                });
    }

    private int only(List<Integer> candidates, @Nullable String gradeColumn) {
        if (candidates.size() > 1) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.several.columns", headings(candidates));
        }
        if (candidates.isEmpty() || candidates.get(0) == id) {
            List<String> all = headings(where(header, cell -> !cell.isEmpty()));
            throw gradeColumn == null
                    ? new Rejection(Problem.INVALID_SHEET, "sheet.no.column", all)
                    : new Rejection(Problem.INVALID_SHEET, "sheet.unknown.column", gradeColumn, all);
        }
        return candidates.get(0);
    }

    private List<String> headings(List<Integer> columns) {
        return columns.stream().limit(50).map(this::heading).toList();
    }

    private int feedbackColumn() {
        // Canvas's gradebook takes no comments, so a column of that name is the instructor's own.
        List<Integer> headed = layout == Layout.CANVAS ? List.of() : where(header, Heading.FEEDBACK::matches);
        Optional<Integer> after =
                headed.stream().filter(column -> column > grade).findFirst();
        if (after.isPresent() || (headed.size() == 1 && headed.get(0) != grade)) {
            return after.orElse(headed.get(0));
        }
        // Moodle ends with the comments, if they are on, or else with a date that is never empty.
        int last = header.cells().size() - 1;
        boolean byShape = layout == Layout.MOODLE
                && maximum != NONE
                && last > maximum + MOODLE_COLUMNS_BEFORE_FEEDBACK
                && rows.stream().anyMatch(row -> row.cell(last).isEmpty());
        return byShape ? last : NONE;
    }

    /** In any language, Moodle's first column is one word and a number, and its grade is followed by the maximum. */
    private static int participantColumn(Table.Row header, List<Table.Row> body) {
        int headed = first(header, Heading.PARTICIPANT);
        int column = Math.max(0, headed);
        List<Table.Row> rows = body.stream()
                .filter(row -> PARTICIPANT.matcher(row.cell(column)).matches())
                .toList();
        long words = rows.stream()
                .map(row -> row.cell(column).replaceAll("\\d", ""))
                .distinct()
                .count();
        boolean shaped = header.cells().size() >= FEWEST_MOODLE_COLUMNS
                && layoutOf(header) == Layout.PLAIN
                && maximumByShape(header, rows) != NONE;
        boolean oneWord = words > 0 && words <= 1 + rows.size() / 10;
        return oneWord && 2 * rows.size() >= body.size() && (headed != NONE || shaped) ? column : NONE;
    }

    private static int maximumByShape(Table.Row header, List<Table.Row> rows) {
        for (int column = header.cells().size() - 1; column > 1 && !rows.isEmpty(); column--) {
            int at = column;
            String first = rows.get(0).cell(at);
            if (Cells.number(first) != null
                    && rows.stream()
                            .allMatch(row -> row.cell(at).equals(first)
                                    && (row.cell(at - 1).isEmpty() || Cells.number(row.cell(at - 1)) != null))
                    && rows.stream().noneMatch(row -> row.cell(at + 1).isEmpty())) {
                return column;
            }
        }
        return NONE;
    }

    private static Layout layoutOf(Table.Row header) {
        if (!where(header, BLACKBOARD_ASSIGNMENT.asMatchPredicate()).isEmpty()) {
            return Layout.BLACKBOARD;
        }
        boolean canvas = Set.of("student", "lastname").contains(Cells.folded(header.cell(0)))
                && !where(header, "ID"::equalsIgnoreCase).isEmpty()
                && where(header, CANVAS_ASSIGNMENT.asMatchPredicate()).stream()
                        .anyMatch(column -> !Heading.GRADE.matches(header.cell(column))
                                || header.cells().contains("Section"));
        return canvas ? Layout.CANVAS : Layout.PLAIN;
    }

    private static int idColumn(Table.Row header, List<Table.Row> body, Layout layout) {
        int headed =
                Math.max(first(header, Heading.ID), layout == Layout.PLAIN ? first(header, Heading.PARTICIPANT) : NONE);
        return headed != NONE
                ? headed
                : IntStream.range(0, header.cells().size())
                        .filter(column -> !header.cell(column).isEmpty() && !countsRows(body, column))
                        .findFirst()
                        .orElse(0);
    }

    /** Row numbers, even sorted or with some rows deleted, are small beside the size of the class. */
    private static boolean countsRows(List<Table.Row> rows, int column) {
        return rows.stream()
                                .map(row -> Cells.number(row.cell(column)))
                                .filter(n -> n != null && n <= 2.0 * rows.size())
                                .count()
                        * 2
                > rows.size();
    }

    private static int first(Table.Row header, Heading heading) {
        return where(header, heading::matches).stream().findFirst().orElse(NONE);
    }

    private static List<Integer> where(Table.Row header, Predicate<String> test) {
        return IntStream.range(0, header.cells().size())
                .filter(column -> test.test(header.cell(column)))
                .boxed()
                .toList();
    }
}
