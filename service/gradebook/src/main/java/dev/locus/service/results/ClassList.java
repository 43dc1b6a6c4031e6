package dev.locus.service.results;

import dev.locus.service.assignment.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds whom staff mean by an identifier or a name, for adjustments and extensions alike. Where two fit, it chooses neither. */
public final class ClassList {
    /** One student, or the members of one group. */
    public record Match(List<Student> students, Student.@Nullable Group group) {
        private boolean mayBeCalled(String name) {
            return group == null ? students.get(0).mayBeCalled(name) : Student.isAlike(group.name(), name);
        }

        private String name() {
            return group == null ? students.get(0).name() : group.name();
        }
    }

    /** The matches for each key. {@code key} makes the key of a text. */
    private record Index(UnaryOperator<String> key, Map<String, Set<Match>> matches) {
        Index(UnaryOperator<String> key) {
            this(key, new HashMap<>());
        }

        void add(String text, Match match) {
            matches.computeIfAbsent(key.apply(text), unused -> new LinkedHashSet<>())
                    .add(match);
        }

        Stream<Match> get(String text) {
            String wanted = key.apply(text);
            return wanted.isEmpty() ? Stream.empty() : matches.getOrDefault(wanted, Set.of()).stream();
        }
    }

    private final Index exactIds = new Index(text -> text);
    private final Index ids = new Index(Variant::studentKey);
    private final Index groupIds = new Index(Variant::studentKey);
    private final Index otherIds = new Index(Variant::studentKey);
    private final Index names = new Index(Student::nameKey);
    private final Index groupNames = new Index(Student::nameKey);
    private final Map<Student.Group, List<Student>> groups = new LinkedHashMap<>();

    public ClassList(List<Student> students) {
        for (Student student : students) {
            Match alone = new Match(List.of(student), null);
            exactIds.add(student.id(), alone);
            ids.add(student.id(), alone);
            student.otherIds().forEach(id -> otherIds.add(id, alone));
            names.add(student.name(), alone);
            Optional.ofNullable(student.row()).ifPresent(row -> names.add(row.name(), alone));
            Optional.ofNullable(student.group())
                    .ifPresent(group -> groups.computeIfAbsent(group, unused -> new ArrayList<>())
                            .add(student));
        }
        groups.forEach((group, members) -> {
            groupIds.add(group.id(), new Match(members, group));
            groupNames.add(group.name(), new Match(members, group));
        });
    }

    /**
     * Those whom the text fits best. Only one match is certain.
     *
     * @param name what else is known of them, or an empty text. It tells a group's number from a student's
     */
    public List<Match> find(String text, String name) {
        for (List<Index> rank : List.of(
                List.of(exactIds, groupIds), List.of(ids), List.of(otherIds), List.of(names), List.of(groupNames))) {
            List<Match> found = rank.stream()
                    .flatMap(index -> index.get(text))
                    .filter(match -> name.equals(text) || match.mayBeCalled(name))
                    .toList();
            List<Match> named = found.stream()
                    .filter(match -> Student.nameKey(match.name()).equals(Student.nameKey(name)))
                    .toList();
            if (!found.isEmpty()) {
                return named.size() == 1
                        ? named
                        : found.stream().map(Match::students).distinct().count() == 1 ? found.subList(0, 1) : found;
            }
        }
        return List.of();
    }

    /** All who have this email address. One person may be two students, until staff join their link and their launch. */
    List<Student> holdersOf(String email) {
        return Stream.concat(ids.get(email), otherIds.get(email))
                .flatMap(match -> match.students().stream())
                .distinct()
                .toList();
    }

    /** The student and the other members of their group. */
    List<Student> withGroup(Student student) {
        return student.group() == null ? List.of(student) : groups.getOrDefault(student.group(), List.of(student));
    }
}
