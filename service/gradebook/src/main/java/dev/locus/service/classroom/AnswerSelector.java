package dev.locus.service.classroom;

import static java.util.Objects.requireNonNull;

import dev.locus.service.archive.Entry;
import dev.locus.service.assignment.QuestionDefinition.Relevance;
import dev.locus.service.files.FileFormat;
import dev.locus.service.messages.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Chooses which of a student's files counts, both in a class and in an autograder: the best answer, or the best substitute
 * if there is no answer. This way a screenshot of the right drawing cannot hide a wrong program.
 */
final class AnswerSelector {
    private final FileRelevance relevance;
    private final String student;
    private final BiConsumer<Entry, Message> setAside;

    /** {@code setAside} is told of each file that is not graded, and why. */
    AnswerSelector(FileRelevance relevance, String student, BiConsumer<Entry, Message> setAside) {
        this.relevance = relevance;
        this.student = student;
        this.setAside = setAside;
    }

    /** The files that are worth grading. There is always at least one, so that the grade can say why nothing could be graded. */
    List<Entry> candidates(List<Entry> files) {
        // An answer to one question must not hide a picture or a document for another, so those are chosen apart.
        Set<String> answered = files.stream()
                .filter(this::isAnswer)
                .flatMap(file -> relevance.questionsNamedBy(file, student).stream())
                .collect(Collectors.toSet());
        Map<List<String>, List<Entry>> groups = files.stream()
                .collect(Collectors.groupingBy(
                        file -> relevance.questionsNamedBy(file, student).stream()
                                .filter(question -> !answered.contains(question))
                                .toList(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Entry> candidates = new ArrayList<>();
        groups.forEach((questions, group) -> {
            boolean onlyNotes = group.stream()
                    .allMatch(file -> !isAnswer(file)
                            && file.format() != null
                            && requireNonNull(file.format()).isText());
            if (onlyNotes && !questions.isEmpty()) {
                // A starter file that was left as it was earns its 0, and must not hold up the other questions.
                candidates.addAll(group);
            } else if (onlyNotes && groups.size() > 1) {
                group.forEach(this::skip);
            } else {
                candidates.addAll(likeliest(group));
            }
        });
        return candidates;
    }

    private List<Entry> likeliest(List<Entry> files) {
        Relevance counted = files.stream().anyMatch(this::isAnswer) ? Relevance.ANSWER : Relevance.SUBSTITUTE;
        // An archive is still here only if it could not be opened, and then it may hold the answer.
        Predicate<Entry> isWork = file -> relevance.of(file, student) == counted || file.kind() == Entry.Kind.ARCHIVE;
        boolean hasWork = files.stream().anyMatch(isWork);
        int most = files.stream().mapToInt(AnswerSelector::likelihood).max().orElseThrow();
        Predicate<Entry> counts = hasWork ? isWork : file -> likelihood(file) == most;
        files.stream().filter(counts.negate()).forEach(this::skip);
        return files.stream()
                .filter(counts)
                .map(file -> hasWork ? file : unscored(file))
                .toList();
    }

    private boolean isAnswer(Entry file) {
        return relevance.of(file, student) == Relevance.ANSWER;
    }

    /** How likely a file that cannot be graded is to hold the work: a document more than a note, and that more than nothing. */
    private static int likelihood(Entry file) {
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

    private void skip(Entry file) {
        FileFormat format = file.format();
        Message why = relevance.of(file, student) == Relevance.SUBSTITUTE
                ? Message.of("entry.screenshot")
                : format == null ? requireNonNull(file.fault()) : Message.of("entry.not.work", format.describe());
        setAside.accept(file, why);
    }
}
