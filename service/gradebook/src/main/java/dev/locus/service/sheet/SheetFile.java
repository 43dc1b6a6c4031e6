package dev.locus.service.sheet;

import dev.locus.service.grade.Grade;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** The file that holds a sheet. It can be written again with some cells replaced, and all else as it was. */
interface SheetFile {
    /** A cell's new text. A number may have a decimal comma. */
    record Value(String text, boolean isNumber) {
        /** A CSV file cannot say that a cell is text, so there it must not start like a formula. */
        String inCsv() {
            return isNumber ? text : Cells.noFormula(text);
        }
    }

    Table table();

    /** What the instructor should know about the way in which the file was read. */
    default List<Grade.Warning> warnings() {
        return List.of();
    }

    /** Whether the cell's text is the result of a formula. */
    default boolean isFormula(Table.Row row, int column) {
        return false;
    }

    /** The file with new cells, which are given by row number and then by column. */
    Download with(Map<Integer, SortedMap<Integer, Value>> changes);
}
