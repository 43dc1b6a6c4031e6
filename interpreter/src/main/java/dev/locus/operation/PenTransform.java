package dev.locus.operation;

/** The language's transform with some settings: scale, rotate, translate. */
public record PenTransform(double scaleX, double scaleY, double cos, double sin, double originX, double originY) {
    public static PenTransform of(PenState pen) {
        Operation scale = pen.get(Op.SET_SCALE);
        return new PenTransform(scale.a(), scale.b(), pen.cos(), pen.sin(), pen.originX(), pen.originY());
    }

    public double x(double x, double y) {
        return x * scaleX * cos + y * scaleY * sin + originX;
    }

    public double y(double x, double y) {
        return y * scaleY * cos - x * scaleX * sin + originY;
    }

    /** The same if there is no rotation, for a point that is finite once it is scaled. */
    double unturnedX(double x) {
        return x * scaleX + originX;
    }

    double unturnedY(double y) {
        return y * scaleY + originY;
    }
}
