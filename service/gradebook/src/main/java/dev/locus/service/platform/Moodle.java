package dev.locus.service.platform;

import dev.locus.service.archive.Entry;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.sheet.Cells;
import dev.locus.service.sheet.Heading;
import dev.locus.service.sheet.Table;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Moodle. A student is known by a participant number, which is in the zip's names and in the worksheet's first column. */
record Moodle() implements Platform {
    // The folder of the default group, which has the students who are in no other, has no number.
    private static final Pattern FILE = Pattern.compile("(?s)(.*?)(?:_(\\d{1,18}))?_assignsubmission_.+");

    private static final Pattern PARTICIPANT = Pattern.compile("(\\p{L}{2}\\D*+)(\\d+)");
    private static final int FEWEST_COLUMNS = 7;
    private static final int COLUMNS_BEFORE_COMMENTS = 3;

    @Override
    public Function<Entry, Optional<Attribution>> owners(List<Entry> files) {
        return file -> file.step(FILE)
                .map(name ->
                        new Attribution(this, Objects.requireNonNullElse(name.group(2), name.group(1)), name.group(1)));
    }

    @Override
    public String ownName(String fileName) {
        return StringUtils.defaultIfEmpty(StringUtils.substringAfter(fileName, "_assignsubmission_"), fileName);
    }

    // Moodle splits a name at its underscores, and takes the second part for the participant or the group. It takes no
    // file for the default group.
    @Override
    public String page(Attribution owner, String safeName) {
        if (!StringUtils.isNumeric(owner.id())) {
            return Platform.super.page(owner, safeName.replace('_', ' '));
        }
        return safeName.replace('_', ' ') + "_" + owner.id() + "_assignsubmission_file_/feedback";
    }

    /** In any language, the first column is one word and a number, and the grade is followed by the maximum. */
    @Override
    public boolean recognises(Table.Row header, List<Table.Row> body) {
        int column = idColumn(header, body);
        List<Table.Row> rows =
                body.stream().filter(row -> isStudent(row.cell(column), "")).toList();
        long words = rows.stream()
                .map(row -> row.cell(column).replaceAll("\\d", ""))
                .distinct()
                .count();
        boolean oneWord = words > 0 && words <= 1 + rows.size() / 10;
        boolean shaped = header.cells().size() >= FEWEST_COLUMNS && maximumByShape(header, rows) != Table.NONE;
        return oneWord && 2 * rows.size() >= body.size() && (header.first(Heading.PARTICIPANT) != Table.NONE || shaped);
    }

    @Override
    public Identifiers identifiers() {
        return Identifiers.LIKELY;
    }

    @Override
    public int idColumn(Table.Row header, List<Table.Row> body) {
        return Math.max(0, header.first(Heading.PARTICIPANT));
    }

    @Override
    public String id(String cell) {
        return PARTICIPANT.matcher(cell).replaceFirst("$2");
    }

    @Override
    public boolean isStudent(String idCell, String nameCell) {
        return PARTICIPANT.matcher(idCell).matches();
    }

    @Override
    public int nameColumn(Table.Row header, int idColumn) {
        int headed = header.first(Heading.NAME);
        // With anonymous submissions, the status follows the identifier.
        return headed == Table.NONE && !Heading.STATUS.matches(header.cell(idColumn + 1)) ? idColumn + 1 : headed;
    }

    @Override
    public int maximumColumn(Table.Row header, List<Table.Row> students) {
        int headed = header.first(Heading.MAXIMUM);
        if (headed == Table.NONE && header.first(Heading.SCALE) != Table.NONE) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.scale");
        }
        return headed == Table.NONE ? maximumByShape(header, students) : headed;
    }

    @Override
    public List<Integer> gradeColumns(Table.Row header, Table.@Nullable Row pointsPossible, int maximumColumn) {
        List<Integer> headed = header.where(Heading.GRADE::matches);
        return headed.size() != 1 && maximumColumn > 0 ? List.of(maximumColumn - 1) : headed;
    }

    @Override
    public int commentColumn(Table.Row header, List<Table.Row> students, int gradeColumn, int maximumColumn) {
        int headed = Platform.super.commentColumn(header, students, gradeColumn, maximumColumn);
        // The worksheet ends with the comments if they are turned on, and otherwise with a date, which is never empty.
        int last = header.cells().size() - 1;
        boolean shaped = maximumColumn != Table.NONE
                && last > maximumColumn + COLUMNS_BEFORE_COMMENTS
                && students.stream().anyMatch(row -> row.cell(last).isEmpty());
        return headed == Table.NONE && shaped ? last : headed;
    }

    // The group stands just before the grade, unless the marker stands between them.
    @Override
    public List<Integer> groupColumns(Table.Row header, int gradeColumn) {
        int headed = header.first(Heading.GROUP);
        return headed == Table.NONE ? List.of(gradeColumn - 1, gradeColumn - 2) : List.of(headed);
    }

    @Override
    public Function<Table.Row, Status> statuses(
            Table.Row header, List<Table.Row> students, int gradeColumn, int maximumColumn) {
        return new MoodleStatuses(header, students, maximumColumn)::of;
    }

    @Override
    public boolean hasHtmlComments() {
        return true;
    }

    /**
     * Finds the column of the maximum grade without using headings. It is the last column that has the same number in
     * every row, with a number or an empty cell to its left and a filled cell to its right.
     */
    private static int maximumByShape(Table.Row header, List<Table.Row> rows) {
        for (int column = header.cells().size() - 1; column > 1 && !rows.isEmpty(); column--) {
            int at = column;
            String first = rows.get(0).cell(at);
            if (Cells.number(first) != null
                    && rows.stream()
                            .allMatch(row -> row.cell(at).equals(first)
                                    && (row.cell(at - 1).isEmpty() || Cells.number(row.cell(at - 1)) != null)
                                    && !row.cell(at + 1).isEmpty())) {
                return column;
            }
        }
        return Table.NONE;
    }
}
