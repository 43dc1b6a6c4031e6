package dev.locus.service.platform;

import dev.locus.service.archive.Entry;
import dev.locus.service.sheet.Heading;
import dev.locus.service.sheet.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** No platform: each file or folder at the top is a student, and the sheet is the instructor's own. */
record Plain() implements Platform {
    private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)(\\.fml|\\.tar)?\\.[a-z0-9]{1,5}$");

    // A grade sheet in the same folder as the students' work has no owner.
    @Override
    public Function<Entry, Optional<Attribution>> owners(List<Entry> files) {
        int wrappers = wrappers(files.stream()
                .filter(file -> file.kind() != Entry.Kind.SHEET)
                .map(Entry::steps)
                .toList());
        return file -> {
            List<String> steps = file.steps();
            boolean loose = steps.size() <= wrappers + 1;
            String name = loose ? EXTENSION.matcher(steps.get(steps.size() - 1)).replaceFirst("") : steps.get(wrappers);
            return loose && file.kind() == Entry.Kind.SHEET
                    ? Optional.empty()
                    : Optional.of(new Attribution(this, name, name));
        };
    }

    @Override
    public boolean recognises(Table.Row header, List<Table.Row> body) {
        return true;
    }

    @Override
    public Identifiers identifiers() {
        return Identifiers.NONE;
    }

    @Override
    public int idColumn(Table.Row header, List<Table.Row> body) {
        int headed = Math.max(header.first(Heading.ID), header.first(Heading.PARTICIPANT));
        return headed != Table.NONE ? headed : Platform.super.idColumn(header, body);
    }

    @Override
    public boolean isStudent(String idCell, String nameCell) {
        return Platform.super.isStudent(idCell.isEmpty() ? nameCell : idCell, nameCell);
    }

    /**
     * The number of outer folders that all paths share. For a single file only one is counted, because an inner folder
     * may be the student's name.
     */
    private static int wrappers(List<List<String>> paths) {
        if (paths.isEmpty()) {
            return 0;
        }
        List<String> first = paths.get(0);
        int shared = paths.size() == 1 ? 1 : first.size();
        for (List<String> path : paths) {
            int depth = 0;
            while (depth < shared && depth < path.size() - 1 && path.get(depth).equals(first.get(depth))) {
                depth++;
            }
            shared = depth;
        }
        return shared;
    }
}
