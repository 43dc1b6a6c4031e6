package dev.locus.service.drawing.compare;

import dev.locus.actuator.Box;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.service.drawing.figure.FigureSink;
import dev.locus.service.pictures.ink.Mask;

/** The pixels of a box that a figure's dots and curves may ink. Finding them takes a fraction of the time of tracing it. */
final class Footprint implements FigureSink {
    final Mask pixels;
    private int radius;
    private int lastPixel = Gaps.NO_END;

    Footprint(Box box) {
        pixels = new Mask(box);
    }

    @Override
    public void set(Operation operation) {
        if (operation.op() == Op.SET_SIZE) {
            radius = (int) operation.a() / 2;
            lastPixel = Gaps.NO_END;
        }
    }

    @Override
    public void dot(double x, double y) {
        int pixel = Gaps.pixel(x, y);
        if (pixel != lastPixel && pixel != Gaps.NO_END) {
            lastPixel = pixel;
            if (radius > 0) {
                pixels.fill(new Box((int) x, (int) y, (int) x, (int) y).grownBy(radius));
            } else if (pixels.box().contains((int) x, (int) y)) {
                pixels.addRun((int) y, (int) x, (int) x);
            }
        }
    }

    // The interface's own loop is shared by all sinks, so the JVM cannot inline their dots into it.
    @Override
    public void dots(double[] xs, double[] ys, int count) {
        for (int i = 0; i < count; i++) {
            dot(xs[i], ys[i]);
        }
    }

    @Override
    public void between(double x, double y) {
        dot(x, y);
    }
}
