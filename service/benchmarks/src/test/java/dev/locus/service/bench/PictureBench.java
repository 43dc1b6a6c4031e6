package dev.locus.service.bench;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.actuator.Look;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.views.Json;
import dev.locus.service.views.Stages;
import dev.locus.service.views.StagesJson;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** Each look of the rose beside its plain form. */
final class PictureBench {
    private static final Interpreter INTERPRETER = new Interpreter();
    private static final Look SMOOTH = new Look(Look.Style.SMOOTH, Look.YAxis.DOWN, Look.Format.PNG);
    private static final Look SVG = new Look(Look.Style.DOTS, Look.YAxis.DOWN, Look.Format.SVG);
    private static final Look SMOOTH_SVG = new Look(Look.Style.SMOOTH, Look.YAxis.DOWN, Look.Format.SVG);

    private PictureBench() {}

    static void run() throws Exception {
        Bench.heading("On the rose", "ms", "Beside", "ms", "Time");
        Stopwatch.Work dots = () -> render(Drawings.ROSE, Look.DEFAULT);
        row("smooth", () -> render(Drawings.ROSE, SMOOTH), "dots", dots);
        row("Java2D's stroke alone", PictureBench::strokeByJava2d, "dots", dots);
        row("SVG", () -> render(Drawings.ROSE, SVG), "PNG", dots);
        row("smooth SVG", () -> render(Drawings.ROSE, SMOOTH_SVG), "smooth PNG", () -> render(Drawings.ROSE, SMOOTH));
        row("optimize", () -> analyze("true"), "plain /analyze", () -> analyze("false"));
        Bench.heading("SVG of the disc", "KiB");
        Bench.row("dots", render(Drawings.DISC, SVG).length >> 10);
        Bench.row("smooth", render(Drawings.DISC, SMOOTH_SVG).length >> 10);
    }

    private static void row(String name, Stopwatch.Work work, String peerName, Stopwatch.Work peer) throws Exception {
        double[] ms = Stopwatch.race(work, peer);
        Bench.row(name, ms[0], peerName, ms[1], Bench.ratio(ms[0], ms[1]));
    }

    private static byte[] render(String source, Look look) {
        return INTERPRETER.render(Job.of(source), look).picture().bytes();
    }

    private static void analyze(String optimize) {
        Options options = new Options(Option.OF_ANALYZE).put("optimize", optimize);
        Json.bytes(StagesJson.of(Stages.of(INTERPRETER, Job.of(Drawings.ROSE), options), Messages.ENGLISH));
    }

    private static void strokeByJava2d() {
        Path2D.Double path = new Path2D.Double();
        path.moveTo(390, 200);
        for (double t = 0; t <= 2 * Math.PI; t += Math.PI / 2_000) {
            path.lineTo(200 + 190 * Math.cos(4 * t) * Math.cos(t), 200 + 190 * Math.cos(4 * t) * Math.sin(t));
        }
        Graphics2D graphics = new BufferedImage(411, 411, BufferedImage.TYPE_BYTE_GRAY).createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setStroke(new BasicStroke(1, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.setColor(Color.WHITE);
        graphics.draw(path);
        graphics.dispose();
    }
}
