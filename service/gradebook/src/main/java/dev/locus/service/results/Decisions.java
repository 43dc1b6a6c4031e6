package dev.locus.service.results;

import dev.locus.service.assignment.Schedule;
import dev.locus.service.errors.Problem;
import dev.locus.service.grade.Grade;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The decisions about each student of a class, and a warning for each one that fits nobody. */
public final class Decisions {
    private static final Decision.Origin ASSIGNMENT = new Decision.Origin("assignment.yaml", null);

    private final ClassList list;
    private final Map<Student, List<Decision>> byStudent = new HashMap<>();
    private final List<Grade.Warning> warnings = new ArrayList<>();

    /** It starts with the extensions of the schedule. */
    public Decisions(List<Student> students, Schedule schedule) {
        list = new ClassList(students);
        schedule.extensions()
                .forEach((who, until) -> meantByExtension(who)
                        .forEach(student -> extend(student, new Decision.Extend(ASSIGNMENT, until))));
    }

    /** Those whom an extension for this identifier or name is for. If there are none, it adds a warning. */
    public List<Student> meantByExtension(String who) {
        List<ClassList.Match> fitting = list.find(who, "");
        // Times come from the sheet, which shows participants' numbers and never groups'.
        List<ClassList.Match> found = fitting.stream()
                .filter(match -> match.group() == null || fitting.stream().allMatch(other -> other.group() != null))
                .toList();
        List<Student> meant = Student.isEmail(who)
                ? list.holdersOf(who)
                : found.size() == 1 ? found.get(0).students() : List.of();
        if (meant.isEmpty()) {
            warn(Grade.Warning.of(
                    Problem.EXTENSION_UNUSED.name(),
                    found.isEmpty() ? "extension.nobody" : "extension.ambiguous",
                    who));
        }
        return meant;
    }

    public ClassList list() {
        return list;
    }

    public void add(Student student, Decision decision) {
        byStudent.computeIfAbsent(student, unused -> new ArrayList<>()).add(decision);
    }

    /** A group hands in together, so more time for one member is more time for all. */
    public void extend(Student student, Decision.Extend extension) {
        list.withGroup(student).stream()
                .filter(member -> !of(member).contains(extension))
                .forEach(member -> add(member, extension));
    }

    public void warn(Grade.Warning warning) {
        warnings.add(warning);
    }

    /** In the order in which they were added. */
    public List<Decision> of(Student student) {
        return byStudent.getOrDefault(student, List.of());
    }

    public List<Grade.Warning> warnings() {
        return List.copyOf(warnings);
    }
}
