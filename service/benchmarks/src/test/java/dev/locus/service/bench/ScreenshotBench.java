package dev.locus.service.bench;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.Screenshots;
import dev.locus.service.drawing.compare.Grader;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;

/** Grading a screenshot of 1920 x 1080, beside decoding it with ImageIO. */
final class ScreenshotBench {
    private record Case(String name, String program, Screenshots.Frame frame, double zoomX, double zoomY) {}

    private static final List<Case> CASES = List.of(
            new Case("right, in a window", GradeBench.FIGURE, Screenshots.Frame.WINDOW_WITH_MENU, 1.5, 1.5),
            new Case("right, in a plot with y upwards", GradeBench.FIGURE, Screenshots.Frame.PLOT, 2, -1.6),
            new Case(
                    "partly drawn", GradeBench.FIGURE.replace("0 to 5", "0 to 4"), Screenshots.Frame.FLAT_WINDOW, 2, 2),
            new Case("another figure", Drawings.ROSE, Screenshots.Frame.WINDOW_WITH_MENU, 1.25, 1.25));

    private ScreenshotBench() {}

    static void run() throws Exception {
        Interpreter interpreter = new Interpreter();
        Grader grader = GradeBench.grader(interpreter, GradeBench.FIGURE);
        Bench.heading("Screenshot", "Format", "Verdict", "Grading, ms", "Decoding, ms", "Time");
        for (Case shot : CASES) {
            Random random = new Random(1);
            BufferedImage drawing = Screenshots.decode(
                    interpreter.render(Job.of(shot.program())).picture().bytes());
            BufferedImage window = Screenshots.framed(
                    Screenshots.zoomed(drawing, shot.zoomX(), shot.zoomY(), true), shot.frame(), random);
            BufferedImage desktop = Screenshots.onDesktop(window, 1920, 1080, random);
            for (String format : List.of("png", "jpeg")) {
                byte[] file = Screenshots.encode(desktop, format);
                double[] ms = Stopwatch.race(() -> grader.grade(interpreter, file), () -> Screenshots.decode(file));
                Bench.row(
                        shot.name(),
                        format,
                        grader.grade(interpreter, file).verdict(),
                        ms[0],
                        ms[1],
                        Bench.ratio(ms[0], ms[1]));
            }
        }
    }
}
