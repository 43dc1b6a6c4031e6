package dev.locus.service.classroom;

import dev.locus.service.platform.QuestionNames;
import dev.locus.service.results.Student;
import dev.locus.service.sheet.SheetFormat;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the instructor's sheet says of those who handed in. A group has a row for each member.
 *
 * @param rows the status in each of a student's rows, by the identifier in that row
 * @param isNamedByCaller whether the caller said whose the work is, which wins over the sheet
 */
record ClassRoll(Map<Student, Map<String, SheetFormat.Status>> rows, boolean isNamedByCaller) {
    static boolean isUnnamed(Student student) {
        return student.id().equals(QuestionNames.UNNAMED);
    }

    /** The identifiers that pick the variant. Handouts are made from the sheet, so its own come first. */
    List<String> ids(Student student) {
        Set<String> listed = rows.getOrDefault(student, Map.of()).keySet();
        if (!listed.isEmpty() && !isNamedByCaller) {
            return List.copyOf(listed);
        }
        return isUnnamed(student) ? List.of() : List.of(student.id());
    }

    Collection<SheetFormat.Status> statuses(Student student) {
        return rows.getOrDefault(student, Map.of()).values();
    }
}
