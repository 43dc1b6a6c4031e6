package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.Replay;
import dev.locus.actuator.Look;
import dev.locus.engine.TierChoice;
import dev.locus.source.Limits;
import java.util.LinkedHashMap;
import java.util.Map;

/** The recursive fractal in each other use, beside its plain render. */
final class UsesBench {
    private UsesBench() {}

    static void run() throws Exception {
        Interpreter interpreter = new Interpreter();
        String fractal = Drawings.withFunctions().get("recursive fractal");
        String printing = fractal.replace("dx = dx/3;", "if n == 10 { print(dx); } dx = dx/3;");
        String endless = fractal.replace("0, 10);", "0, 30);");
        // Each of its points is passed up through all ten levels.
        String yielding = fractal.replace("draw (x, y);", "yield x, y;")
                .replaceAll("(?m)^ +(side\\(.*\\));", "for a, b in $1 { yield a, b; }")
                .replaceAll("(?m)^(side\\(.*\\));", "for x, y in $1 draw (x, y);");
        Look smooth = new Look(Look.Style.SMOOTH, Look.YAxis.DOWN, Look.Format.PNG);
        byte[] bytes = fractal.getBytes(UTF_8);
        Outcome whole = RenderBench.render(fractal).outcome();
        Job stopped = Job.of(endless).with(Limits.DEFAULT.withSteps(whole.steps()));
        Map<String, Stopwatch.Work> uses = new LinkedHashMap<>();
        uses.put("with `print`", () -> RenderBench.render(printing));
        uses.put("smooth", () -> interpreter.render(Job.of(fractal), smooth));
        uses.put(
                "graded against itself",
                () -> GradeBench.grader(interpreter, fractal).grade(interpreter, bytes));
        uses.put("stopped by the step limit after as many steps", () -> interpreter.render(stopped));
        uses.put("the event of its last pixel", () -> new Replay(interpreter, Job.of(fractal)).pixel(819, 250, 1));
        uses.put("as a generator that calls itself", () -> RenderBench.render(yielding));
        uses.put("the same on the VM", () -> interpreter.render(Job.of(yielding).with(TierChoice.VM)));
        Bench.heading("The recursive fractal", "ms", "Plain, ms", "Time");
        for (Map.Entry<String, Stopwatch.Work> use : uses.entrySet()) {
            RenderBench.pair(use.getKey(), use.getValue(), () -> RenderBench.render(fractal));
        }
    }
}
