package dev.locus.actuator;

/**
 * The part of the plane that a picture may show.
 *
 * @param page a dot whose centre is outside it is off the canvas
 * @param fixed the picture is exactly the page, rather than cut to the ink
 */
public record Viewport(Box page, boolean fixed) {
    public static final int AUTOMATIC_REACH = 2048;
    public static final Viewport AUTOMATIC = new Viewport(new Box(0, 0, 0, 0).grownBy(AUTOMATIC_REACH), false);

    public static Viewport window(int width, int height) {
        return new Viewport(new Box(0, 0, width - 1, height - 1), true);
    }
}
