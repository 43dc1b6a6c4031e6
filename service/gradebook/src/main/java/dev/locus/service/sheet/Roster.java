package dev.locus.service.sheet;

import static java.util.stream.Collectors.joining;

import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Message;
import dev.locus.service.results.Student;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds each student's row in a sheet. Where two rows or two students fit, it chooses neither. */
final class Roster {
    private static final int COLUMNS_SEARCHED = 12;
    private static final int LONGEST_CELL = 200;
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{P}]+");
    private static final Pattern NUMBER = Pattern.compile("\\d{4,}");
    // A number, a code such as s1234, or a name in Chinese characters.
    private static final List<Pattern> PARTS =
            List.of(NUMBER, Pattern.compile("(?<![a-z])[a-z]++\\d{2,}+[a-z]*+"), Pattern.compile("\\p{IsHan}{2,}"));

    // Digits inside a UUID or a hash are no student's number.
    private static final Pattern OPAQUE =
            Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|(?=\\d*+[a-f])\\p{XDigit}{16,}");
    // Moodle drops these from a name when it names a folder, so O'Neil's is called ONeil.
    private static final Pattern NOT_IN_FOLDERS = Pattern.compile("['’`\"&<>|:/\\\\]");

    /**
     * Where one submission's grade belongs.
     *
     * @param rows one row, or one for each member of a group. There are none if there is no certain match.
     */
    record Match(List<Table.Row> rows, boolean isGroup) {}

    /**
     * @param matches in the students' order
     * @param unclaimed the rows that match no student
     */
    record Matches(List<Match> matches, List<Table.Row> unclaimed, List<Grade.Warning> warnings) {}

    /** The indexes of the rows that fit a submission. It is certain if they are one student's, or one group's. */
    private record Candidates(Collection<Integer> rows, boolean isGroup, boolean isCertain) {}

    private final Columns columns;
    private final Map<String, Set<Integer>> byId = new HashMap<>();
    private final Map<String, Set<Integer>> byAnyCell = new HashMap<>();

    Roster(Columns columns) {
        this.columns = columns;
        boolean headedId = columns.hasHeadedId();
        int[] searched = IntStream.range(0, COLUMNS_SEARCHED)
                .filter(columns::mayIdentify)
                .toArray();
        for (int i = 0; i < columns.rows.size(); i++) {
            Table.Row row = columns.rows.get(i);
            if (headedId) {
                index(byId, columns.id(row), i);
            }
            index(byAnyCell, row.cell(columns.id), i);
            for (int column : searched) {
                String cell = row.cell(column);
                index(byAnyCell, cell, i);
                index(byAnyCell, cell.substring(0, Math.max(0, cell.indexOf('@'))), i);
            }
            // A surname and a given name, side by side.
            index(byAnyCell, row.cell(columns.name) + " " + row.cell(columns.name + 1), i);
            index(byAnyCell, row.cell(columns.name - 1) + " " + row.cell(columns.name), i);
        }
    }

    Matches match(List<Student> students) {
        boolean byPlatform = columns.format.identifiers() != SheetFormat.Identifiers.NONE
                && students.stream()
                        .anyMatch(student -> student.isFromFileName() && byId.containsKey(key(student.id())));
        // Under blind marking all have one name, which says nothing. In a worksheet of groups, more rows have handed in
        // than there are submissions.
        boolean comparesNames = columns.name != Table.NONE
                && (students.size() == 1
                        || students.stream().map(Student::name).distinct().count() > 1);
        boolean hasMoreRows = columns.rows.stream()
                        .filter(row -> columns.status.apply(row).handedIn() != null)
                        .count()
                > students.size();
        // Only a name that is not ASCII can differ because the zip was read in the wrong charset.
        BiPredicate<Student, Student> isGroupsNumber = (student, listed) -> byPlatform
                && columns.format.identifiers() == SheetFormat.Identifiers.LIKELY
                && comparesNames
                && !listed.name().contains(listed.id())
                && (StringUtils.isAsciiPrintable(student.name()) ? !listed.mayBeCalled(student.name()) : hasMoreRows);
        Groups groups = Groups.of(columns, students).orElse(null);
        List<Candidates> found = students.stream()
                .map(student -> candidates(student, groups, byPlatform, isGroupsNumber))
                .toList();
        int[] claims = new int[columns.rows.size()];
        found.stream().filter(Candidates::isCertain).forEach(it -> it.rows().forEach(row -> claims[row]++));
        BitSet claimed = new BitSet();
        List<Match> matched = new ArrayList<>();
        List<Grade.Warning> warnings = new ArrayList<>();
        for (int i = 0; i < students.size(); i++) {
            Student student = students.get(i);
            Candidates candidates = found.get(i);
            Collection<Integer> rows = candidates.rows();
            rows.stream()
                    .limit(candidates.isGroup() ? rows.size() : COLUMNS_SEARCHED)
                    .forEach(claimed::set);
            List<Integer> numbers = rows.stream()
                    .limit(COLUMNS_SEARCHED)
                    .map(row -> columns.rows.get(row).number())
                    .sorted()
                    .toList();
            List<Table.Row> theirs = List.of();
            if (rows.isEmpty()) {
                warnings.add(warning("NO_ROW", "sheet.no.row", student));
            } else if (!candidates.isCertain()) {
                warnings.add(warning("AMBIGUOUS_ROW", "sheet.several.rows", student, numbers));
            } else if (rows.stream().anyMatch(row -> claims[row] > 1)) {
                warnings.add(warning("AMBIGUOUS_ROW", "sheet.shared.row", student, numbers));
            } else {
                theirs = rows.stream().map(columns.rows::get).toList();
                boolean sure = byPlatform && columns.format.identifiers() == SheetFormat.Identifiers.SURE;
                if (!sure && !candidates.isGroup() && student.isFromFileName() && !bearsName(theirs.get(0), student)) {
                    warnings.add(warning("NAME_DIFFERS", "sheet.name.differs", student, numbers));
                }
            }
            matched.add(new Match(theirs, candidates.isGroup()));
        }
        List<Table.Row> unclaimed = IntStream.range(0, claims.length)
                .filter(row -> !claimed.get(row))
                .mapToObj(columns.rows::get)
                .toList();
        return new Matches(matched, unclaimed, warnings);
    }

    private Candidates candidates(
            Student student,
            @Nullable Groups groups,
            boolean byPlatform,
            BiPredicate<Student, Student> isGroupsNumber) {
        if (!student.isFromFileName()) {
            Set<Integer> rows = byIdentity(student);
            return new Candidates(rows, false, rows.size() == 1);
        } else if (groups != null && !groups.rows(student).isEmpty()) {
            return new Candidates(groups.rows(student), true, groups.isOneGroup(student));
        }
        Set<Integer> rows = byPlatform ? byPlatformId(student) : byContent(student);
        int first = rows.stream().findFirst().orElse(0);
        if (rows.size() == 1
                && !bearsName(columns.rows.get(first), student)
                && (groups != null || isGroupsNumber.test(student, listed(first)))) {
            // The number is likely that of a group which the sheet does not have, and says nothing about this row.
            rows = Set.of();
        }
        return new Candidates(rows, false, rows.size() == 1);
    }

    /** For a student of a live course, whose identifiers count only whole. A name counts only if no address says otherwise. */
    private Set<Integer> byIdentity(Student student) {
        for (List<String> ids : List.of(student.emails(), student.ids())) {
            Set<Integer> rows = new TreeSet<>();
            ids.forEach(id -> {
                rows.addAll(rowsWith(id));
                byId.getOrDefault(key(id), Set.of()).stream()
                        .filter(row -> student.mayBeCalled(listed(row).name()))
                        .forEach(rows::add);
            });
            // An identifier that is only a part of their name, such as Tom, is a namesake's too.
            if (ids.stream().anyMatch(id -> student.hasName() && Student.isSameName(id, student.name()))) {
                rows.removeIf(row ->
                        Collections.disjoint(student.emails(), listed(row).emails())
                                && listed(row).hasName()
                                && !Student.isSameName(listed(row).name(), student.name()));
            }
            if (!rows.isEmpty()) {
                return rows;
            }
        }
        Set<Integer> named = new TreeSet<>(student.hasName() ? byName(student.name(), Set.of()) : Set.of());
        named.removeIf(
                row -> !student.emails().isEmpty() && !listed(row).emails().isEmpty());
        return named;
    }

    private Student listed(int row) {
        return columns.student(columns.rows.get(row));
    }

    private Set<Integer> byPlatformId(Student student) {
        Set<Integer> rows = byId.getOrDefault(key(student.id()), Set.of());
        if (columns.format.identifiers() == SheetFormat.Identifiers.LIKELY
                && rows.size() == 1
                && !bearsName(columns.rows.get(rows.iterator().next()), student)) {
            // A group's folder has the group's number, which may equal an unrelated participant's number. So add the
            // rows that match by name.
            Set<Integer> both = new LinkedHashSet<>(rows);
            both.addAll(rowsWith(student.name()));
            return both;
        }
        return rows;
    }

    private boolean bearsName(Table.Row row, Student student) {
        String name = key(student.name());
        return student.name().equals(student.id())
                || row.cells().stream().anyMatch(cell -> keys(cell).contains(name))
                || key(row.cell(columns.id)).startsWith(name);
    }

    private Set<Integer> byContent(Student student) {
        // If the identifier differs from the name, it comes from a platform. An instructor's own sheet can have it only
        // in the identifier column, so other cells are not searched for it.
        Set<Integer> exact = student.id().equals(student.name()) ? rowsWith(student.id()) : Set.of();
        return exact.size() == 1 ? exact : byName(student.name(), byId.getOrDefault(key(student.id()), Set.of()));
    }

    /** By the whole name, or by the numbers and codes in it. {@code numbered} are the rows that the student's identifier gave. */
    private Set<Integer> byName(String given, Set<Integer> numbered) {
        String name = OPAQUE.matcher(Cells.folded(given)).replaceAll(" ");
        List<Set<Integer>> hits =
                new ArrayList<>(List.of(numbered, rowsWith(name), rowsWith(name.replaceAll("\\d", " "))));
        PARTS.forEach(part -> part.matcher(name).results().forEach(found -> hits.add(rowsWith(found.group()))));
        hits.removeIf(Set::isEmpty);
        // If some word matches exactly one row, ignore words that many rows share, such as the name of the class.
        Set<Integer> sure = hits.stream()
                .filter(rows -> rows.size() == 1)
                .flatMap(Set::stream)
                .collect(Collectors.toCollection(TreeSet::new));
        if (sure.isEmpty()) {
            return hits.stream().min(Comparator.comparingInt(Set::size)).orElse(Set.of());
        }
        return sure.size() == 1
                        && hasAnotherNumber(columns.rows.get(sure.iterator().next()), name)
                ? Set.of()
                : sure;
    }

    /**
     * Detects a different student with the same name: the submission's name has a number as long as the row's
     * identifier, but not equal to it.
     */
    private boolean hasAnotherNumber(Table.Row row, String name) {
        String theirs = Cells.identifier(row.cell(columns.id));
        List<String> alike = NUMBER.matcher(name)
                .results()
                .map(MatchResult::group)
                .filter(number -> number.length() == theirs.length())
                .toList();
        return NUMBER.matcher(theirs).matches() && !alike.isEmpty() && !alike.contains(theirs);
    }

    private Set<Integer> rowsWith(String text) {
        return byAnyCell.getOrDefault(key(text), Set.of());
    }

    private static void index(Map<String, Set<Integer>> index, String cell, int row) {
        keys(cell)
                .forEach(key ->
                        index.computeIfAbsent(key, unused -> new TreeSet<>()).add(row));
    }

    /** The keys under which a file's name may refer to a cell. */
    private static List<String> keys(String cell) {
        return cell.length() > LONGEST_CELL
                ? List.of()
                : Stream.of(
                                cell,
                                Cells.identifier(cell.strip()),
                                NOT_IN_FOLDERS.matcher(cell).replaceAll(""))
                        .distinct()
                        .map(Roster::key)
                        .filter(key -> !key.isEmpty())
                        .toList();
    }

    /**
     * A key for matching. It is the same for "Doe, J" and "j_doe", and for a number with or without leading zeros,
     * which spreadsheets drop.
     */
    private static String key(String text) {
        String folded = Cells.folded(text);
        Stream<String> words = SEPARATORS.splitAsStream(folded);
        if (folded.chars().anyMatch(Character::isDigit)) {
            return words.collect(joining(" ")).strip().replaceFirst("^(?=\\d++$)0+(?=\\d)", "");
        }
        return (folded.codePoints().anyMatch(Character::isIdeographic) ? words : words.sorted()).collect(joining());
    }

    /** A warning whose message starts its arguments with who the student is. */
    static Grade.Warning warning(String code, String key, Student student, Object... more) {
        return new Grade.Warning(
                code,
                new Message(
                        key,
                        Stream.concat(Stream.of(student.who()), Arrays.stream(more))
                                .toList()));
    }
}
