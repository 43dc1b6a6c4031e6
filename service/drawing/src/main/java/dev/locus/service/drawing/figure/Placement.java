package dev.locus.service.drawing.figure;

/**
 * A drawing put elsewhere, or at another size.
 *
 * @param size scales each point about its own {@code ORIGIN}
 * @param spread scales the origins themselves: with {@code size} it is a zoom of the whole
 * @param ySign is -1 to mirror the whole
 */
public record Placement(double size, double spread, int ySign, double dx, double dy) {
    public static final Placement AS_DRAWN = shift(0, 0);

    public static Placement shift(double dx, double dy) {
        return new Placement(1, 1, 1, dx, dy);
    }

    public Placement movedBy(double right, double down) {
        return new Placement(size, spread, ySign, dx + right, dy + down);
    }

    public double x(double x, double originX) {
        return placed(x, originX) + dx;
    }

    public double y(double y, double originY) {
        return ySign * placed(y, originY) + dy;
    }

    // Taking the origin off and adding it again could change the last bit, and with it a pixel.
    private double placed(double value, double origin) {
        return size == spread ? value * size : origin * spread + (value - origin) * size;
    }
}
