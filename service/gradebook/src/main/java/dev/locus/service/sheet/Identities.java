package dev.locus.service.sheet;

import static java.util.Objects.requireNonNull;

import dev.locus.service.assignment.Variant;
import dev.locus.service.results.Student;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says who each row of a sheet is. A row's identifier is the best that it has and that no other student shares: the platform's,
 * a student number, or an email address. A name serves only where there is none of these, and two students never get the same.
 */
final class Identities {
    private static final int COLUMNS_SEARCHED = 30;
    private static final double MOSTLY = 0.9;
    private static final Pattern LONG_CODE = Pattern.compile("\\p{Alpha}{0,4}\\d{5,20}\\p{Alpha}?");
    private static final Pattern LOGIN = Pattern.compile("[a-z._-]+");
    private static final Pattern WORDS = Pattern.compile("[\\p{L}\\p{M} .,'’-]+");

    /** What one row says. Two rows that have identifiers, and say the same, are one student who is listed twice. */
    private record Claim(List<String> keys, String name) {}

    private final StudentRows sheet;
    private final boolean isForCourse;
    private final List<Integer> idColumns;
    private final List<Integer> nameColumns;

    private Identities(StudentRows sheet, boolean isForCourse) {
        this.sheet = sheet;
        this.isForCourse = isForCourse;
        idColumns = idColumns();
        nameColumns = nameColumns();
    }

    /**
     * The students, by the numbers of their rows, in order.
     *
     * @param isForCourse whether an identifier must hold from assignment to assignment
     */
    static Map<Integer, Student> of(StudentRows sheet, boolean isForCourse) {
        return new Identities(sheet, isForCourse).students();
    }

    private Map<Integer, Student> students() {
        Map<String, Set<Claim>> holders = new HashMap<>();
        sheet.rows.forEach(row -> claim(row)
                .keys()
                .forEach(key ->
                        holders.computeIfAbsent(key, unused -> new HashSet<>()).add(claim(row))));
        Set<String> taken = new HashSet<>();
        Map<Claim, Student> known = new HashMap<>();
        Map<Integer, Student> students = new LinkedHashMap<>();
        for (Table.Row row : sheet.rows) {
            List<String> own = ids(row).stream()
                    .filter(id ->
                            requireNonNull(holders.get(Variant.studentKey(id))).size() == 1)
                    .toList();
            Student student = known.get(claim(row));
            if (student == null) {
                String best = own.isEmpty() ? lastResort(row) : own.get(0);
                String id = best;
                for (int use = 2; !taken.add(Variant.studentKey(id)); use++) {
                    id = best + " (" + use + ")";
                }
                student = Student.listed(id, name(row), own.stream().skip(1).toList());
            }
            if (!ids(row).isEmpty()) {
                known.put(claim(row), student);
            }
            students.put(row.number(), student);
        }
        return students;
    }

    private Claim claim(Table.Row row) {
        return new Claim(ids(row).stream().map(Variant::studentKey).toList(), Student.nameKey(name(row)));
    }

    private List<String> ids(Table.Row row) {
        return idColumns.stream()
                .map(column -> column == sheet.id ? sheet.id(row) : Cells.identifier(row.cell(column)))
                .filter(id -> id.codePoints().anyMatch(Character::isLetterOrDigit))
                .distinct()
                .toList();
    }

    private String lastResort(Table.Row row) {
        return holdsForOneAssignment()
                ? sheet.id(row)
                : ids(row).stream().findFirst().orElse(name(row));
    }

    // Without names, a row is called what its identifier's cell says, such as "Participant 7".
    private String name(Table.Row row) {
        String name = "";
        for (int column : nameColumns) {
            String part = row.cell(column);
            // A full name may stand beside a given name, and Chinese names have no space.
            boolean isIdeographic = part.codePoints().anyMatch(Character::isIdeographic);
            name = List.of(part.split("[ ,]+")).contains(name) && !part.equals(name)
                    ? part
                    : (name + (isIdeographic ? "" : " ") + part).strip();
        }
        return name.isEmpty() ? Cells.identifier(row.cell(sheet.id)) : name;
    }

    private boolean holdsForOneAssignment() {
        return isForCourse && sheet.format.identifiers() == SheetFormat.Identifiers.LIKELY;
    }

    /** The best first. */
    private List<Integer> idColumns() {
        List<Integer> headed =
                columns(column -> Heading.ID.matches(heading(column)) || Heading.OTHER_ID.matches(heading(column)));
        List<Integer> emails = columns(column -> holds(column, Student::isEmail));
        List<Integer> codes = columns(column ->
                !Heading.isKnown(heading(column)) && holds(column, LONG_CODE.asMatchPredicate()) && isDistinct(column));
        Stream<List<Integer>> ranked = holdsForOneAssignment()
                ? Stream.of(emails, headed, codes)
                : Stream.of(isIdentifier(sheet.id) ? List.of(sheet.id) : List.of(), headed, emails, codes);
        return ranked.flatMap(List::stream).distinct().toList();
    }

    // "Student" may head names, numbers or logins.
    private boolean isIdentifier(int column) {
        boolean mayHoldLogins =
                !Heading.isKnown(heading(column)) || heading(column).equalsIgnoreCase("student");
        return sheet.hasHeadedId()
                || (isDistinct(column)
                        && !Heading.GROUP.matches(heading(column))
                        && holds(
                                column,
                                cell -> Cells.isCode(cell)
                                        || (mayHoldLogins && LOGIN.matcher(cell).matches())));
    }

    private List<Integer> nameColumns() {
        List<Integer> headed = Stream.of(sheet.header.first(Heading.GIVEN_NAME), sheet.name)
                .filter(column -> column != Table.NONE)
                .distinct()
                .toList();
        if (!headed.isEmpty() || sheet.format.identifiers() != SheetFormat.Identifiers.NONE) {
            // A Chinese name has its family name first.
            return headed.size() == 2 && heading(sheet.name).matches("姓氏?")
                    ? List.of(sheet.name, headed.get(0))
                    : headed;
        }
        List<Integer> words = columns(column -> !idColumns.contains(column)
                && !Heading.isKnown(heading(column))
                && holds(column, WORDS.asMatchPredicate()));
        return words.stream()
                .limit(idColumns.isEmpty() && !words.isEmpty() && isDistinct(words.get(0)) ? 1 : 2)
                .toList();
    }

    private String heading(int column) {
        return sheet.header.cell(column);
    }

    private List<Integer> columns(IntPredicate test) {
        return IntStream.range(0, COLUMNS_SEARCHED).filter(test).boxed().toList();
    }

    private List<String> cells(int column) {
        return sheet.rows.stream()
                .map(row -> Cells.identifier(row.cell(column)))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private boolean holds(int column, Predicate<String> form) {
        List<String> cells = cells(column);
        return 2 * cells.stream().filter(form).count() > cells.size();
    }

    private boolean isDistinct(int column) {
        List<String> cells = cells(column);
        return cells.stream().distinct().count() >= MOSTLY * cells.size();
    }
}
