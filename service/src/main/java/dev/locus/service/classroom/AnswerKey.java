package dev.locus.service.classroom;

import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.sheet.Sheet;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a class is graded against: one reference, or a whole assignment. */
interface AnswerKey {
    BigDecimal maxScore();

    /** The points of each question by its name, in order. One reference has no questions. */
    Map<String, BigDecimal> questions();

    boolean hasVariants();

    /** One file, which has this name. It throws a {@link Rejection} for work past a size limit. */
    Grade grade(String name, byte[] work);

    /** A 0 that says why. */
    Grade nothingHandedIn();

    ClassResults grade(Submissions submissions, @Nullable Sheet sheet, ClassGrading.Progress progress);

    /** Whether a program draws the variant of a question that has these values. */
    boolean draws(String program, String question, Map<String, String> parameters);
}
