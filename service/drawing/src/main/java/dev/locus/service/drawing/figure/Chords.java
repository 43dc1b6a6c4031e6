package dev.locus.service.drawing.figure;

import dev.locus.operation.Operation;

/**
 * Joins the separate dots of a submission's loop by straight lines, where its curve cannot be evaluated: a {@code WHILE}
 * loop, for example. It is only a guess at the curve, and counts only where it proves to follow the reference.
 */
final class Chords implements FigureSink {
    private static final double SHORTEST = 2;
    private static final double LONGEST = 60;
    private static final int MOST_POINTS = 200_000;

    private final FigureSink sink;
    private boolean hasCurve;
    private double lastX = Double.NaN;
    private double lastY = Double.NaN;
    private double lastHop = Double.NaN;
    private int points;

    Chords(FigureSink sink) {
        this.sink = sink;
    }

    @Override
    public void set(Operation operation) {
        sink.set(operation);
    }

    @Override
    public void piece(int number) {
        hasCurve = false;
        lastX = Double.NaN;
        sink.piece(number);
    }

    @Override
    public void dot(double x, double y) {
        double hop = Math.max(Math.abs(x - lastX), Math.abs(y - lastY));
        // A hop much longer than the one before it is a hole in the line, or the way to the next line.
        if (!hasCurve && hop > SHORTEST && hop <= LONGEST && !(hop > 2 * lastHop) && points < MOST_POINTS) {
            sink.beginGap(lastX, lastY);
            for (int i = 1; i < hop; i++, points++) {
                sink.between(lastX + (x - lastX) * i / hop, lastY + (y - lastY) * i / hop);
            }
            sink.endGap(x, y);
        }
        lastX = x;
        lastY = y;
        lastHop = hop;
        sink.dot(x, y);
    }

    @Override
    public void dots(double[] xs, double[] ys, int count) {
        if (hasCurve) {
            sink.dots(xs, ys, count);
        } else {
            FigureSink.super.dots(xs, ys, count);
        }
    }

    @Override
    public void beginGap(double x, double y) {
        hasCurve = true;
        sink.beginGap(x, y);
    }

    @Override
    public void between(double x, double y) {
        sink.between(x, y);
    }

    @Override
    public void endGap(double x, double y) {
        sink.endGap(x, y);
    }
}
