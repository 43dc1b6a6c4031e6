package dev.locus.service.interpreters.printed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.archive.Entry;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.PreparedQuestion;
import dev.locus.service.assignment.QuestionDefinition;
import dev.locus.service.assignment.Variant;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Options;
import dev.locus.service.runs.Isolates;
import dev.locus.source.Limits;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * The question that {@code /grade/stages} asks: what does the student's interpreter print, and draw, for this program? An
 * answer has a file for any of the printed stages, under the stage's name, and may have one called {@link #IMAGE}.
 */
public record StagesQuestion(Job program, PictureGrader pictures) implements QuestionDefinition {
    public static final String IMAGE = "image";

    /** Grades a picture against what a program draws. This module knows no drawings, so the caller gives one. */
    public interface PictureGrader {
        Grade grade(Interpreter interpreter, Job program, byte[] picture);

        /** The share of its marks that a picture keeps if a named mistake explains it. */
        double mistakeCredit();
    }

    @Override
    public Relevance relevance(Entry file) {
        return Relevance.ANSWER;
    }

    @Override
    public PreparedQuestion prepare(Isolates unused, Variant variant, Options options, Limits limits) {
        return (isolates, answer) -> {
            Map<PrintedStage, String> printed = new EnumMap<>(PrintedStage.class);
            for (PrintedStage stage : PrintedStage.values()) {
                file(answer, stage.text()).ifPresent(bytes -> printed.put(stage, Text.decode(bytes, UTF_8)));
            }
            byte[] image = file(answer, IMAGE).orElse(null);
            return isolates.run(interpreter -> StageGrader.grade(interpreter, program, printed, image, pictures));
        };
    }

    private static Optional<byte[]> file(Answer answer, String name) {
        return answer.files().stream()
                .filter(file -> file.path().equals(name))
                .findFirst()
                .map(answer::bytes);
    }
}
