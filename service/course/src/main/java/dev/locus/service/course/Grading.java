package dev.locus.service.course;

import static java.util.Objects.requireNonNullElse;

import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.PreparedQuestion;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Variant;
import dev.locus.service.grade.Failures;
import dev.locus.service.runs.Isolates;
import dev.locus.service.store.StoredGrade;
import dev.locus.service.store.Submission;
import dev.locus.service.store.Tables;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One submission, ready to be graded against the assignment as it is now. {@code shown} is the variant that it answers. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Grading(
        PublishedAssignment published,
        Question question,
        String student,
        @Nullable Variant shown,
        byte[] source) {
    /** Empty if its question has gone, or its student has been deleted. */
    static Optional<Grading> of(Tables tables, PublishedAssignment published, Submission submission) {
        return published
                .assignment()
                .find(submission.question())
                .flatMap(question -> tables.submissions()
                        .source(submission.id())
                        .map(source -> new Grading(
                                published,
                                question,
                                submission.student(),
                                tables.submissions().variant(submission.id()).orElse(null),
                                source)));
    }

    /** With or without the hidden tests. It may throw whatever a question does. */
    StoredGrade grade(Isolates isolates, boolean isOpen) {
        Variant variant = published.variant(isolates, question, student, shown);
        PreparedQuestion prepared = published.prepared().question(isolates, question, variant);
        Answer answer = Answer.of(source);
        return StoredGrade.of(
                isOpen ? prepared.practise(isolates, answer) : prepared.grade(isolates, answer), variant.values());
    }

    /** The same off an isolate, where a failure gives the work to a person. */
    StoredGrade gradeOrRefer(Isolates isolates, boolean isOpen) {
        try {
            return grade(isolates, isOpen);
        } catch (RuntimeException | StackOverflowError failure) {
            return referred(failure);
        }
    }

    StoredGrade referred(Throwable failure) {
        return StoredGrade.of(
                Failures.refer(question.points(), failure),
                requireNonNullElse(shown, Variant.NONE).values());
    }
}
