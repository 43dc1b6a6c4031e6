package dev.locus.service.platform;

import dev.locus.service.archive.Entry;
import dev.locus.service.sheet.Cells;
import dev.locus.service.sheet.Heading;
import dev.locus.service.sheet.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Canvas. A student is known by a user number, which is in the zip's names and in the gradebook's column "ID". */
record Canvas() implements Platform {
    private static final Pattern FILE = Pattern.compile(
            "(?s)(?:(.*?)_)??(LATE_|late_)?((?<=^|LATE_)anon_[a-zA-Z0-9]{1,18}|(?<=_)\\d{1,18})_(?:(\\d{1,18})_.+|(?:text|link)\\.html)");
    private static final Map<String, Hold> HOLDS = Map.of("ex", Hold.EXCUSED, "n/a", Hold.NOT_ASSIGNED);
    private static final int MOST_FILES_OF_A_LONE_USER = 3;

    // Canvas's file names have no special marker. If names like lab_1_20009200123_a.fml were read as Canvas's, a whole
    // class would become one student. So most names must match, and each number must belong to only one name.
    @Override
    public Function<Entry, Optional<Attribution>> owners(List<Entry> files) {
        List<Attribution> owners =
                files.stream().flatMap(file -> owner(file).stream()).toList();
        long users = owners.stream().map(Attribution::id).distinct().count();
        boolean fits = 2 * owners.size() >= files.size()
                && (users > 1 || owners.size() <= MOST_FILES_OF_A_LONE_USER)
                && owners.stream()
                                .map(owner -> List.of(owner.id(), owner.name()))
                                .distinct()
                                .count()
                        == users;
        return fits ? this::owner : file -> Optional.empty();
    }

    @Override
    public String ownName(String fileName) {
        Matcher name = FILE.matcher(fileName);
        return !name.matches() ? fileName : name.group(4) == null ? "" : fileName.substring(name.end(4));
    }

    private Optional<Attribution> owner(Entry file) {
        return file.step(FILE)
                .map(name -> new Attribution(
                        this,
                        name.group(3),
                        Objects.requireNonNullElse(name.group(1), name.group(3)),
                        name.group(4),
                        false,
                        null,
                        name.group(2) != null));
    }

    // Canvas splits a name at its underscores. If the first part is "anon", the next two are the submission and the
    // attachment. Otherwise it takes the first two numbers for the user and the attachment.
    @Override
    public String page(Attribution owner, String safeName) {
        String name = safeName.replace("_", "").replaceFirst("^(?=(?:\\d+|anon)$)", "s");
        return (owner.id().startsWith("anon_") ? "" : name + "_") + owner.id()
                + (owner.attachment() == null ? "" : "_" + owner.attachment()) + "_feedback";
    }

    @Override
    public boolean recognises(Table.Row header, List<Table.Row> body) {
        return Set.of("student", "lastname").contains(Cells.folded(header.cell(0)))
                && !header.where("ID"::equalsIgnoreCase).isEmpty()
                && assignments(header)
                        .anyMatch(column -> !Heading.GRADE.matches(header.cell(column))
                                || header.cells().contains("Section"));
    }

    // A total that Canvas computes has "(read only)" in place of its points.
    @Override
    public List<Integer> gradeColumns(Table.Row header, Table.@Nullable Row pointsPossible, int maximumColumn) {
        return assignments(header)
                .filter(column ->
                        pointsPossible == null || !pointsPossible.cell(column).startsWith("("))
                .toList();
    }

    // The number in a heading is the assignment's, not its maximum.
    @Override
    public String maximumIn(String heading) {
        return "";
    }

    // Canvas does not import comments, so a column with that heading belongs to the instructor and is left alone.
    @Override
    public int commentColumn(Table.Row header, List<Table.Row> students, int gradeColumn, int maximumColumn) {
        return Table.NONE;
    }

    // The export has N/A for a student to whom the assignment was not assigned.
    @Override
    public Function<Table.Row, Status> statuses(
            Table.Row header, List<Table.Row> students, int gradeColumn, int maximumColumn) {
        return row -> new Status(HOLDS.get(Cells.folded(row.cell(gradeColumn))));
    }

    private static Stream<Integer> assignments(Table.Row header) {
        return header.where(cell -> !Heading.titleAndNumber(cell).isEmpty()).stream();
    }
}
