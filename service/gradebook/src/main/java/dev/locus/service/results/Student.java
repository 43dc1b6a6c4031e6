package dev.locus.service.results;

import static java.util.stream.Collectors.joining;

import dev.locus.service.assignment.Variant;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A student, with all that identifies them. A zip, a sheet and a live course all use this one record.
 *
 * @param id the identifier in results: the platform's, or the best that a list has, or else the name of a file or folder
 * @param otherIds such as their student number and their email address
 * @param isFromFileName whether the identifier and the name were read from a file's name, which may hold other words too
 * @param page where the student's page belongs in a zip of reports, so that the platform's upload of feedback files finds its
 *     owner. It is relative, unique and ends in {@code .html}. It is empty for one who handed in nothing.
 * @param group the group whose work this is. Its members share one page.
 * @param late what is said of work that came late
 * @param row the student's place in the instructor's sheet, if there is a sheet and exactly one row fits
 */
public record Student(
        String id,
        String name,
        List<String> otherIds,
        boolean isFromFileName,
        String page,
        @Nullable Group group,
        @Nullable Message late,
        @Nullable Row row) {
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** A platform numbers its groups apart from its students, so a group's {@code id} may be a student's too. */
    public record Group(String id, String name) {}

    /**
     * A row of the sheet, by the number that a spreadsheet shows.
     *
     * @param name the student's, as the sheet writes it
     * @param maximum what the sheet's grade is out of, if the sheet says so
     * @param isHeld whether the row was left as it was, such as for a student who is excused
     * @param isLocked whether it is held even against a score that the instructor gives
     */
    public record Row(int number, String name, @Nullable BigDecimal maximum, boolean isHeld, boolean isLocked) {
        public Row(int number, String name, @Nullable BigDecimal maximum) {
            this(number, name, maximum, false, false);
        }

        public Row held(boolean locked) {
            return new Row(number, name, maximum, true, locked);
        }

        /** The instructor may well score a draft or an excused student. A formula and a locked grade cannot take a score. */
        public static boolean isOverruled(boolean isLocked, Grade grade) {
            return !isLocked
                    && grade.adjustments().stream()
                            .flatMap(Optional::stream)
                            .anyMatch(adjustment -> adjustment.score() != null);
        }

        public BigDecimal outOf(Grade grade) {
            return maximum == null ? grade.maxScore() : maximum;
        }

        public boolean scales(Grade grade) {
            return outOf(grade).compareTo(grade.maxScore()) != 0;
        }

        /** The grade's score as the sheet shows it, or null if it has none. */
        public @Nullable BigDecimal score(Grade grade) {
            BigDecimal earned = grade.score();
            return earned == null ? null : Points.divide(earned.multiply(outOf(grade)), grade.maxScore());
        }
    }

    /** One who is known from the name of a file. */
    public Student(String id, String name, String page) {
        this(id, name, List.of(), true, page, null, null, null);
    }

    /** One who is known from a list or a course. Without a name, they are called by their identifier. */
    public static Student listed(String id, String name, List<String> otherIds) {
        return new Student(id, name.isEmpty() ? id : name, otherIds, false, "", null, null, null);
    }

    public static Student listed(String id) {
        return listed(id, "", List.of());
    }

    /** The identifier in results, and then the others. */
    public List<String> ids() {
        return Stream.concat(Stream.of(id), otherIds.stream()).toList();
    }

    public List<String> emails() {
        return ids().stream().filter(Student::isEmail).map(Variant::studentKey).toList();
    }

    public static boolean isEmail(String text) {
        return text.matches("[^\\s@]++@[^\\s@]++");
    }

    public boolean hasName() {
        return !name.equals(id);
    }

    /**
     * False only if the name is surely somebody else's. Lists spell and order names differently, so one shared word is enough,
     * and a name in another script cannot be compared.
     */
    public boolean mayBeCalled(String other) {
        return !hasName() || isAlike(name, other) || (row != null && isAlike(row.name(), other));
    }

    /** One list may have a middle name that the other lacks, or only the family name. */
    public static boolean isSameName(String one, String other) {
        Set<String> mine = Set.copyOf(List.of(nameKey(one).split(" ")));
        Set<String> theirs = Set.copyOf(List.of(nameKey(other).split(" ")));
        return mine.containsAll(theirs) || theirs.containsAll(mine);
    }

    static boolean isAlike(String one, String other) {
        List<String> mine = words(one);
        List<String> theirs = words(other);
        return mine.isEmpty()
                || theirs.isEmpty()
                || isIdeographic(one) != isIdeographic(other)
                || mine.stream().anyMatch(word -> holds(theirs, word))
                || theirs.stream().anyMatch(word -> holds(mine, word));
    }

    // Canvas's file names run a name's words together. An initial would be found in most names.
    private static boolean holds(List<String> words, String word) {
        return words.contains(word)
                || ((word.length() > 2 || isIdeographic(word))
                        && String.join("", words).contains(word));
    }

    private static boolean isIdeographic(String name) {
        return name.codePoints().anyMatch(Character::isIdeographic);
    }

    /** The same for "Lee, Ann" and "ann lee". */
    public static String nameKey(String name) {
        return isIdeographic(name)
                ? String.join("", words(name))
                : words(name).stream().sorted().collect(joining(" "));
    }

    private static List<String> words(String name) {
        return NOT_LETTERS
                .splitAsStream(Text.caseless(Text.normalized(name, Normalizer.Form.NFKC)))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** How a message names this student: by name and identifier, or by the identifier alone if it is also the name. */
    public Object who() {
        return hasName() ? Message.of("sheet.who", name, id) : id;
    }

    public boolean isHeld() {
        return row != null && row.isHeld();
    }

    public Student in(Row given) {
        return new Student(id, name, otherIds, isFromFileName, page, group, late, given);
    }

    public Student withLate(@Nullable Message given) {
        return new Student(id, name, otherIds, isFromFileName, page, group, given, row);
    }

    public Student withPage(String given) {
        return new Student(id, name, otherIds, isFromFileName, given, group, late, row);
    }

    public Student alsoKnownAs(List<String> more) {
        List<String> all = Stream.concat(otherIds.stream(), more.stream())
                .filter(other -> !other.equals(id))
                .distinct()
                .toList();
        return new Student(id, name, all, isFromFileName, page, group, late, row);
    }

    /** This student as one of those who handed in a group's submission. */
    public Student memberOf(Student submission) {
        return new Student(
                id,
                name,
                otherIds,
                isFromFileName,
                submission.page,
                new Group(submission.id, submission.name),
                submission.late,
                row);
    }

    /** Whoever handed in this student's work: their group, or else they themselves. */
    public Student author() {
        return group == null ? this : new Student(group.id(), group.name(), page);
    }
}
