package dev.locus.service.classroom;

import dev.locus.service.archive.Entry;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.QuestionDefinition.Relevance;
import dev.locus.service.platform.Platform;
import dev.locus.service.platform.QuestionNames;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Tells which questions a student's file may answer, by its name and by what each question's kind says of it. */
record FileRelevance(Assignment assignment, QuestionNames names, Platform platform) {
    /** The questions that the file's own name mentions. */
    List<String> questionsNamedBy(Entry file, String student) {
        return names.in(platform, file, student).stream()
                .map(name -> assignment.question(name).name())
                .distinct()
                .toList();
    }

    /** The most that the file is to any question that it names or, if it names none, to any question. */
    Relevance of(Entry file, String student) {
        return candidates(questionsNamedBy(file, student))
                .map(question -> question.definition().relevance(file))
                .max(Comparator.naturalOrder())
                .orElse(Relevance.NONE);
    }

    /** The questions to grade a file against. There is always one, so that a grade can say why the file does not answer it. */
    List<Question> questionsFor(Entry file, List<String> named) {
        List<Question> all = candidates(named).toList();
        List<Question> relevant = all.stream()
                .filter(question -> question.definition().relevance(file) != Relevance.NONE)
                .toList();
        return relevant.isEmpty() ? all : relevant;
    }

    private Stream<Question> candidates(List<String> named) {
        List<Question> given = named.stream()
                .map(assignment::question)
                .filter(question -> !question.takesFolder())
                .toList();
        return given.isEmpty()
                ? assignment.questions().stream().filter(question -> !question.takesFolder())
                : given.stream();
    }
}
