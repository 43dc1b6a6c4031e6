package dev.locus.service.sheet;

import dev.locus.service.results.Student;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rows of each group's members, where students hand in as groups and the sheet has a column that names them. */
final class Groups {
    // Moodle escapes a group's name as HTML, and then drops the characters that a file's name should not have.
    private static final Pattern NOT_IN_FOLDERS = Pattern.compile("&?(?:amp|lt|gt|quot);|[&<>\"`|':\\\\/]");
    private static final Pattern SPACES = Pattern.compile("[\\s_]+");

    private final Columns columns;
    private final int column;
    private final Map<String, List<Integer>> members = new HashMap<>();

    private Groups(Columns columns, int column) {
        this.columns = columns;
        this.column = column;
        for (int i = 0; i < columns.rows.size(); i++) {
            members.computeIfAbsent(key(columns.rows.get(i).cell(column)), unused -> new ArrayList<>())
                    .add(i);
        }
        members.remove("");
    }

    /** In a language whose heading is not known, the column is the one that has the names of most submissions. */
    static Optional<Groups> of(Columns columns, List<Student> students) {
        return columns.format.groupColumns(columns.header, columns.grade).stream()
                .filter(column -> column != columns.id && column != columns.name)
                .map(column -> new Groups(columns, column))
                .filter(groups -> Heading.GROUP.matches(columns.header.cell(groups.column))
                        || 2
                                        * students.stream()
                                                .filter(student -> student.isFromFileName()
                                                        && !groups.rows(student).isEmpty())
                                                .count()
                                > students.size())
                .findFirst();
    }

    /** The indexes of the rows whose group has the submission's name. */
    List<Integer> rows(Student submission) {
        return members.getOrDefault(key(submission.name()), List.of());
    }

    /** False if two groups have names that differ only in what a folder's name loses. */
    boolean isOneGroup(Student submission) {
        return rows(submission).stream()
                        .map(row -> columns.rows.get(row).cell(column))
                        .distinct()
                        .count()
                == 1;
    }

    private static String key(String name) {
        return SPACES.matcher(NOT_IN_FOLDERS.matcher(Cells.folded(name)).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }
}
