package dev.locus.service.classroom;

import dev.locus.service.Coursework;
import dev.locus.service.archive.Entry;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.assignment.PreparedQuestion;
import dev.locus.service.assignment.QuestionDefinition;
import dev.locus.service.assignment.Variant;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.options.Options;
import dev.locus.service.results.ClassResults;
import dev.locus.service.runs.Isolates;
import dev.locus.service.sheet.Adjustments;
import dev.locus.source.Limits;
import java.util.function.Function;

/** A kind of question with no drawing in it. A program answers it, a picture may stand in, and a function grades either. */
public record PlainQuestion(Function<byte[], Grade> grading) implements QuestionDefinition {
    public static FileSorter sorter(Options options) {
        return new FileSorter(Assignment.of(Points.HUNDRED, new PlainQuestion(null)), options, null);
    }

    public static FileSorter sorter() {
        return sorter(Coursework.options());
    }

    public static ClassResults grade(
            Submissions submissions, Function<byte[], Grade> grading, int threads, ClassGrader.Progress progress) {
        return grader(grading, threads, Coursework.options()).grade(submissions, null, Adjustments.NONE, progress);
    }

    public static ClassGrader grader(Function<byte[], Grade> grading, int threads, Options options) {
        PreparedAssignment prepared = new PreparedAssignment(
                Isolates.alone(), Assignment.of(Points.HUNDRED, new PlainQuestion(grading)), options, Limits.DEFAULT);
        return new ClassGrader(prepared, Isolates.alone(), threads, options);
    }

    public static ClassResults grade(Submissions submissions, Function<byte[], Grade> grading) {
        return grade(submissions, grading, 2, (done, all, result) -> {});
    }

    @Override
    public Relevance relevance(Entry file) {
        return file.kind() == Entry.Kind.PROGRAM
                ? Relevance.ANSWER
                : file.kind() == Entry.Kind.PICTURE ? Relevance.SUBSTITUTE : Relevance.NONE;
    }

    @Override
    public String extension() {
        return "fml";
    }

    @Override
    public PreparedQuestion prepare(Isolates isolates, Variant variant, Options options, Limits limits) {
        return (unused, answer) -> grading.apply(answer.bytes());
    }
}
