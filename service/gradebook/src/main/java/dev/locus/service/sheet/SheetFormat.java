package dev.locus.service.sheet;

import dev.locus.service.messages.Message;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How one platform lays out its grade sheet. The default methods read a sheet that an instructor made, so a platform
 * overrides only what it does differently. A column that a sheet lacks is {@link Table#NONE}.
 */
public interface SheetFormat {
    /** Whether a sheet with these rows is of this format. */
    boolean recognises(Table.Row header, List<Table.Row> body);

    /** How far the platform's identifier of a student can be trusted to find that student's row. */
    enum Identifiers {
        /** The sheet is not a platform's, so rows are found by any number or name that they hold. */
        NONE,
        /**
         * The identifiers find a row, but a number in the zip may mean something else, so the names are compared too.
         */
        LIKELY,
        SURE
    }

    default Identifiers identifiers() {
        return Identifiers.SURE;
    }

    default int idColumn(Table.Row header, List<Table.Row> body) {
        int headed = header.first(Heading.ID);
        return headed != Table.NONE
                ? headed
                : header.where(cell -> !cell.isEmpty()).stream()
                        .filter(column -> !Table.countsRows(body, column))
                        .findFirst()
                        .orElse(0);
    }

    /** The identifier in a cell, as the platform's zip gives it. */
    default String id(String cell) {
        return cell;
    }

    default boolean isStudent(String idCell, String nameCell) {
        return !idCell.isEmpty() && !Heading.TOTAL.matches(idCell);
    }

    default int nameColumn(Table.Row header, int idColumn) {
        return header.first(Heading.NAME);
    }

    default int maximumColumn(Table.Row header, List<Table.Row> students) {
        return header.first(Heading.MAXIMUM);
    }

    /** The columns that could take the grades. {@code pointsPossible} is the row of that name, if there is one. */
    default List<Integer> gradeColumns(Table.Row header, Table.@Nullable Row pointsPossible, int maximumColumn) {
        return header.where(Heading.GRADE::matches);
    }

    /** The shorter names by which {@code gradeColumn} may call a heading such as {@code Rose (123)}. */
    default List<String> shortNames(String heading) {
        return Heading.titleAndNumber(heading);
    }

    /** The maximum that a heading states, or an empty text. */
    default String maximumIn(String heading) {
        return Heading.maximumIn(heading);
    }

    default int commentColumn(Table.Row header, List<Table.Row> students, int gradeColumn, int maximumColumn) {
        List<Integer> headed = header.where(Heading.FEEDBACK::matches);
        return headed.stream()
                .filter(column -> column > gradeColumn)
                .findFirst()
                .orElse(headed.size() == 1 && headed.get(0) != gradeColumn ? headed.get(0) : Table.NONE);
    }

    /** The columns that may name the group with which a student handed in, the likeliest first. */
    default List<Integer> groupColumns(Table.Row header, int gradeColumn) {
        return List.of();
    }

    /** Why a row's grade and comment must be left as they are. The constant's name is the code of the warning. */
    enum Hold {
        EXCUSED,
        NOT_ASSIGNED,
        DRAFT,
        LOCKED,
        FORMULA
    }

    /**
     * What the platform says in a student's row. A part is null if the row says nothing of it.
     *
     * @param due the student's own due time, or a time that it is not before
     * @param lateBy the longest that the work can have been late, by the platform's own due time for this student
     */
    record Status(
            @Nullable Hold hold,
            @Nullable Message late,
            @Nullable LocalDateTime handedIn,
            @Nullable LocalDateTime due,
            @Nullable Duration lateBy) {
        public Status(@Nullable Hold hold) {
            this(hold, null, null, null, null);
        }
    }

    /** Looks at the headings once, and gives the function that reads each row's status. */
    default Function<Table.Row, Status> statuses(
            Table.Row header, List<Table.Row> students, int gradeColumn, int maximumColumn) {
        return row -> new Status(null);
    }

    /** The grade that a cell holds. It is empty if the cell only says that there is none yet. */
    default String grade(String cell) {
        return cell.equals("-") ? "" : cell;
    }

    /** Whether the platform shows comments as HTML. */
    default boolean hasHtmlComments() {
        return false;
    }
}
