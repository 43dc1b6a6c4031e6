package dev.locus.service.classroom;

import static java.util.Objects.requireNonNull;

import dev.locus.service.archive.Entry;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Skipped;
import dev.locus.service.grading.model.Student;
import dev.locus.service.messages.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Chooses which of a student's files counts, both in a class and in an autograder: the best program, or the best
 * picture if there is no program. This way a screenshot of the right answer cannot hide a wrong program.
 */
public final class CountingFile {
    /**
     * A grade without a score ranks above 0 and below every other score. Otherwise a first try that scores 0 could be
     * chosen instead of work that a person must review.
     */
    public static final Comparator<Grade> MERIT = Comparator.<Grade>comparingDouble(
                    grade -> Optional.ofNullable(grade.score())
                            .map(BigDecimal::doubleValue)
                            .orElse(Double.MIN_VALUE))
            .thenComparing(Grade::verdict, Comparator.reverseOrder());

    private CountingFile() {}

    /**
     * The files that are worth grading. There is always at least one, so that the grade can say why nothing could be
     * graded.
     */
    static List<Entry> candidates(
            List<Entry> files, Function<Entry, List<String>> questionsNamed, Consumer<Skipped> skipped) {
        // A program for one question must not hide a picture or a document for another, so those are judged apart.
        Set<String> programmed = files.stream()
                .filter(file -> file.kind() == Entry.Kind.PROGRAM)
                .flatMap(file -> questionsNamed.apply(file).stream())
                .collect(Collectors.toSet());
        Map<List<String>, List<Entry>> groups = files.stream()
                .collect(Collectors.groupingBy(
                        file -> questionsNamed.apply(file).stream()
                                .filter(question -> !programmed.contains(question))
                                .toList(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Entry> candidates = new ArrayList<>();
        groups.forEach((questions, group) -> {
            boolean onlyNotes = group.stream()
                    .allMatch(file -> file.kind() != Entry.Kind.PROGRAM
                            && file.format() != null
                            && requireNonNull(file.format()).isText());
            if (onlyNotes && !questions.isEmpty()) {
                // A starter file that was left as it was earns its 0, and must not hold up the other questions.
                candidates.addAll(group);
            } else if (onlyNotes && groups.size() > 1) {
                group.forEach(file -> skipped.accept(new Skipped(file.path(), whyNot(file))));
            } else {
                candidates.addAll(candidates(group, skipped));
            }
        });
        return candidates;
    }

    private static List<Entry> candidates(List<Entry> files, Consumer<Skipped> skipped) {
        boolean hasProgram = files.stream().anyMatch(file -> file.kind() == Entry.Kind.PROGRAM);
        Entry.Kind counted = hasProgram ? Entry.Kind.PROGRAM : Entry.Kind.PICTURE;
        // An archive is still here only if it could not be opened, and then it may hold the program.
        Predicate<Entry> isWork = file -> file.kind() == counted || file.kind() == Entry.Kind.ARCHIVE;
        boolean hasWork = files.stream().anyMatch(isWork);
        int most = files.stream().mapToInt(CountingFile::promise).max().orElseThrow();
        Predicate<Entry> counts = hasWork ? isWork : file -> promise(file) == most;
        files.stream().filter(counts.negate()).forEach(file -> skipped.accept(new Skipped(file.path(), whyNot(file))));
        return files.stream()
                .filter(counts)
                .map(file -> hasWork ? file : unscored(file))
                .toList();
    }

    /** How likely a file that cannot be graded is to hold the work: a document more than a note, and that more than nothing. */
    private static int promise(Entry file) {
        FileFormat format = file.format();
        return format == null || format.is(FileFormat.Kind.OTHER) ? 2 : format.is(FileFormat.Kind.TEXT) ? 1 : 0;
    }

    private static Entry unscored(Entry file) {
        FileFormat format = file.format();
        return format == null
                ? file
                : file.failing(Message.of(
                        format.is(FileFormat.Kind.OTHER) ? "summary.other.format" : "summary.no.attempt",
                        format.describe()));
    }

    private static Message whyNot(Entry file) {
        FileFormat format = file.format();
        if (file.kind() == Entry.Kind.PICTURE) {
            return Message.of("entry.screenshot");
        }
        return format == null ? requireNonNull(file.fault()) : Message.of("entry.not.work", format.describe());
    }

    /** Grades each candidate, and keeps the best. The others are named, with a warning for any that has no score. */
    static ClassResults.Result choose(Student student, List<Entry> files, Function<Entry, Grade> grader) {
        Map<Entry, Message> ungraded = new LinkedHashMap<>();
        Entry chosen = files.get(0);
        Grade best = null;
        for (Entry file : files) {
            Grade grade = grader.apply(file);
            if (grade.score() == null) {
                ungraded.put(file, grade.summary());
            }
            int order = best == null ? 1 : MERIT.compare(grade, best);
            // In a tie, prefer the .fml file, because the other is more likely to be a copy.
            if (order > 0 || (order == 0 && isFml(file) && !isFml(chosen))) {
                best = grade;
                chosen = file;
            }
        }
        ungraded.remove(chosen);
        List<Grade.Warning> warnings = new ArrayList<>(requireNonNull(best).warnings());
        ungraded.forEach((file, why) ->
                warnings.add(Grade.Warning.of("FILE_NOT_GRADED", "class.file.not.graded", file.path(), why)));
        List<String> others = files.stream()
                .filter(Predicate.isEqual(chosen).negate())
                .map(Entry::path)
                .toList();
        return new ClassResults.Result(
                student,
                chosen.path(),
                others,
                best.toBuilder().warnings(warnings).build());
    }

    private static boolean isFml(Entry file) {
        return file.extension().equals("fml");
    }
}
