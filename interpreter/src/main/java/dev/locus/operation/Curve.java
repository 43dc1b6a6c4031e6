package dev.locus.operation;

/** The path of a {@code FOR} that has just begun, which can be sampled between its turns. It is valid only then. */
public interface Curve {
    double from();

    double to();

    double step();

    /**
     * Puts the point for a value of the loop's variable in {@code xy}, untransformed and perhaps not finite. It gives
     * false if the point cannot be had without an effect, an error or too much work; the run itself is never touched.
     */
    boolean at(double value, double[] xy);
}
