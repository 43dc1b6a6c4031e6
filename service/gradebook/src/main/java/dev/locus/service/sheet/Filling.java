package dev.locus.service.sheet;

import dev.locus.service.grade.Adjustment;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.results.Student;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** One filling of a sheet: which cells change for each result, and what the instructor is told about it. */
final class Filling {
    private static final Pattern PARAGRAPH = Pattern.compile("^<p(?: [^<>]*+)?>|(?:<br ?/?>)?</p>$");

    /** The new cells, by row number and then by column. */
    final Map<Integer, SortedMap<Integer, SheetFile.Value>> changes = new HashMap<>();

    final Set<Grade.Warning> warnings = new LinkedHashSet<>();

    private final SheetFile file;
    private final Columns columns;
    private final Messages messages;
    private final char decimalMark;

    Filling(SheetFile file, Columns columns, Messages messages) {
        this.file = file;
        this.columns = columns;
        this.messages = messages;
        decimalMark = columns.usesDecimalComma() ? ',' : '.';
    }

    /** Returns false if the row must be left as it is. */
    boolean enter(Table.Row row, Student.Row place, Grade grade) {
        SheetFormat.Hold hold = holdOf(row);
        if (hold != null && !Student.Row.isOverruled(isLocked(row), grade)) {
            warn(hold.name(), "sheet.hold." + hold, row);
            return false;
        }
        boolean changed = enterGrade(row, place, grade);
        if (columns.comment != Table.NONE) {
            enterComment(row, grade, changed);
        }
        return true;
    }

    private SheetFormat.@Nullable Hold holdOf(Table.Row row) {
        return file.isFormula(row, columns.grade)
                ? SheetFormat.Hold.FORMULA
                : columns.status.apply(row).hold();
    }

    boolean isLocked(Table.Row row) {
        SheetFormat.Hold hold = holdOf(row);
        return hold == SheetFormat.Hold.FORMULA || hold == SheetFormat.Hold.LOCKED;
    }

    private static Stream<Adjustment> adjustments(Grade grade) {
        return grade.adjustments().stream().flatMap(Optional::stream);
    }

    /** Returns whether the grade changed. */
    private boolean enterGrade(Table.Row row, Student.Row place, Grade grade) {
        String old = columns.format.grade(row.cell(columns.grade));
        BigDecimal scaled = place.score(grade);
        if (scaled == null) {
            if (!old.isEmpty()) {
                warn("GRADE_KEPT", "sheet.grade.kept", row, old);
            }
            return false;
        }
        if (columns.isWorthNothing(row)) {
            warnings.add(Grade.Warning.of("ZERO_MAXIMUM", "sheet.zero.maximum", grade.maxScore()));
        } else if (place.scales(grade)) {
            warnings.add(Grade.Warning.of("SCALED_TO_SHEET", "sheet.scaled", grade.maxScore(), place.outOf(grade)));
        }
        String score = Cells.score(scaled);
        BigDecimal before = Cells.number(old);
        boolean changed = before == null || before.compareTo(scaled) != 0;
        // A cell such as "Needs Grading(8.00)" is written even if its grade stays the same.
        if (changed || !old.equals(row.cell(columns.grade))) {
            put(row, columns.grade, new SheetFile.Value(score.replace('.', decimalMark), true));
        }
        if (changed && !old.isEmpty()) {
            warn("GRADE_REPLACED", "sheet.replaced", row, old, score);
        }
        return changed;
    }

    private void enterComment(Table.Row row, Grade grade, boolean gradeChanged) {
        String cell = row.cell(columns.comment);
        String said = Text.printable(messages.say(grade.comment()));
        Adjustment whole = grade.adjustment();
        String comment = whole != null && whole.comment() != null ? said : OwnComments.signed(said);
        String old = plain(cell);
        if (old.equals(comment)) {
            return;
        }
        boolean isInstructors = adjustments(grade).anyMatch(adjustment -> adjustment.comment() != null);
        boolean isFree = cell.isEmpty()
                || old.equals(said)
                || OwnComments.isOwn(old)
                || (gradeChanged && OwnComments.mayBeUnsigned(old));
        if (!file.isFormula(row, columns.comment) && (isFree || isInstructors)) {
            // A comment may quote the student's program.
            String text = columns.format.hasHtmlComments()
                    ? comment.replace("&", "&amp;").replace("<", "&lt;")
                    : comment;
            put(row, columns.comment, new SheetFile.Value(text, false));
            if (!isFree) {
                warn("COMMENT_REPLACED", "sheet.comment.replaced", row, cell);
            }
        } else if (gradeChanged) {
            warn("COMMENT_KEPT", "sheet.comment.kept", row, cell);
        }
    }

    // A platform may give a comment back as the HTML that it stores, which its editor wraps in a paragraph. Any other
    // markup, such as a picture or a link, is a person's.
    private String plain(String cell) {
        return Cells.withoutApostrophe(
                columns.format.hasHtmlComments()
                        ? Parser.unescapeEntities(PARAGRAPH.matcher(cell).replaceAll(""), false)
                        : cell);
    }

    private void put(Table.Row row, int column, SheetFile.Value value) {
        changes.computeIfAbsent(row.number(), number -> new TreeMap<>()).put(column, value);
    }

    private void warn(String code, String key, Table.Row row, Object... more) {
        warnings.add(Roster.warning(code, key, columns.student(row), ArrayUtils.addFirst(more, (Object) row.number())));
    }
}
