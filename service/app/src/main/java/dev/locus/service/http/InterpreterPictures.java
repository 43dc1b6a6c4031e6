package dev.locus.service.http;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.drawing.compare.Grader;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.grade.Grade;
import dev.locus.service.interpreters.printed.StagesQuestion;

/** Joins the two kinds of question: the picture that a student's interpreter drew is graded as a drawing. */
public record InterpreterPictures() implements StagesQuestion.PictureGrader {
    @Override
    public Grade grade(Interpreter interpreter, Job program, byte[] picture) {
        return Grader.ofOwnProgram(interpreter, program).grade(interpreter, picture);
    }

    @Override
    public double mistakeCredit() {
        return RubricJson.DEFAULT.mistakeCredit();
    }
}
