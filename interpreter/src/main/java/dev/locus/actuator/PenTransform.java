package dev.locus.actuator;

import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.PenState;

/** The language's transform with some settings: scale, rotate, translate. */
record PenTransform(double scaleX, double scaleY, double cos, double sin, double originX, double originY) {
    static PenTransform of(PenState pen) {
        Operation scale = pen.get(Op.SET_SCALE);
        return new PenTransform(scale.a(), scale.b(), pen.cos(), pen.sin(), pen.originX(), pen.originY());
    }

    double x(double x, double y) {
        return x * scaleX * cos + y * scaleY * sin + originX;
    }

    double y(double x, double y) {
        return y * scaleY * cos - x * scaleX * sin + originY;
    }
}
