package dev.locus.service.grading.drawing;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.DrawingMarker;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.grading.model.RubricJson;
import dev.locus.service.options.Options;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import java.util.List;
import java.util.function.Supplier;

/** Grades drawings against one reference, which it prepares once. Any isolates may share it. */
public final class Grader {
    private final Rubric rubric;
    private final Job settings;
    private final Reference reference;

    private Grader(Interpreter interpreter, byte[] file, Supplier<Job> program, Rubric rubric, Job settings) {
        this.rubric = rubric;
        this.settings = settings;
        reference = new Reference(interpreter, file, program, rubric.measuring().tolerance());
    }

    /**
     * Call it on an isolate. The reference is a program or a picture.
     *
     * @throws Rejection if nothing can be graded against it
     */
    public static Grader prepare(
            Interpreter interpreter, byte[] reference, Rubric rubric, Options options, Limits limits) {
        Job settings = options.job("", limits, rubric.measuring().dialect());
        return new Grader(interpreter, reference, () -> Measurer.job(reference, settings), rubric, settings);
    }

    /** For the picture that another interpreter drew of a program. The course leaves its colours to that interpreter. */
    public static Grader ofOwnProgram(Interpreter interpreter, Job job) {
        Rubric rubric = job.dialect() == Dialect.COURSE ? RubricJson.read("{\"colour\": false}") : RubricJson.DEFAULT;
        return new Grader(interpreter, new byte[0], () -> job, rubric, job);
    }

    public Rubric rubric() {
        return rubric;
    }

    public List<Grade.Warning> warnings() {
        return List.copyOf(reference.warnings);
    }

    /**
     * Call it on an isolate. The submission is a program or a picture.
     *
     * @throws Rejection if it is past a size limit, or is a picture that cannot be read
     */
    public Grade grade(Interpreter interpreter, byte[] submission) {
        Measurer measurer = new Measurer(interpreter, reference, rubric, settings);
        return new DrawingMarker(rubric)
                .mark(measurer.measure(submission))
                .findings(measurer.findings)
                .overlay(measurer.overlay)
                .warnings(warnings())
                .build();
    }
}
