package dev.locus.service.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.Coursework;
import dev.locus.service.drawing.compare.Grader;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.source.Diagnostic;
import dev.locus.source.Limits;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** A rubric, or a program or picture that is handed in or is the reference. */
final class GradingTarget implements Target {
    private enum Kind {
        RUBRIC,
        SUBMISSION,
        REFERENCE
    }

    private static final Limits SMALL = Seeds.limits(5_000);
    private static final String RIGHT =
            "origin is (30, 12); for T from 0 to 2*PI step PI/90 draw (26*cos(T), 9*sin(T));";
    private static final byte[] HALF = Coursework.bytes(RIGHT.replace("2*PI", "PI"));

    @Override
    public List<byte[]> seeds() throws IOException {
        byte[] png = new Interpreter().render(Job.of(RIGHT)).picture().bytes();
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        List<byte[]> works = new ArrayList<>(List.of(Coursework.bytes(RIGHT), HALF, png));
        for (String format : List.of("png", "jpeg", "gif", "bmp")) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            assertTrue(ImageIO.write(image, format, file), format);
            works.add(file.toByteArray());
        }
        List<byte[]> seeds = new ArrayList<>();
        for (byte[] work : works) {
            seeds.add(Input.of(work, Kind.SUBMISSION.ordinal()));
            seeds.add(Input.of(work, Kind.REFERENCE.ordinal()));
        }
        for (Path rubric : List.of(
                Seeds.SAMPLE_CLASS.resolve("rubric.json"),
                Path.of("drawing/src/test/resources/rubrics/version-1.json"))) {
            seeds.add(Input.of(Files.readAllBytes(rubric), Kind.RUBRIC.ordinal()));
        }
        return seeds;
    }

    @Override
    public boolean check(Input input) {
        Kind kind = input.pick(Kind.values());
        return IsolatePool.runAlone(interpreter -> {
            try {
                Rubric rubric = kind == Kind.RUBRIC ? RubricJson.read(input.content()) : RubricJson.DEFAULT;
                byte[] reference = kind == Kind.REFERENCE ? input.content() : Coursework.bytes(RIGHT);
                Grade grade = Grader.prepare(interpreter, reference, rubric, new Options(Option.OF_GRADE), SMALL)
                        .grade(interpreter, kind == Kind.SUBMISSION ? input.content() : HALF);
                Printed.checkGrade(grade);
                return grade.findings().diagnostics().stream().noneMatch(Diagnostic::isError);
            } catch (Rejection rejection) {
                Printed.checkRefusal(rejection);
                return false;
            }
        });
    }
}
