package dev.locus.actuator;

/** Scales the plane evenly about one point, and puts that point at another. */
public record Fit(double scale, double fromX, double fromY, double toX, double toY) {
    public static final Fit NONE = new Fit(1, 0, 0, 0, 0);

    public double x(double x) {
        return (x - fromX) * scale + toX;
    }

    public double y(double y) {
        return (y - fromY) * scale + toY;
    }

    // The first use of a record's equals generates code, which slows a short run.
    boolean isNone() {
        return scale == 1 && fromX == 0 && fromY == 0 && toX == 0 && toY == 0;
    }
}
