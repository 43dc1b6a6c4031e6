package dev.locus.actuator;

import dev.locus.runtime.Pen;
import java.util.function.Supplier;

/**
 * The part of the plane that a picture may show.
 *
 * @param page a dot whose centre is outside it is off the canvas
 * @param fixed the picture is exactly the page, rather than cut to the ink
 * @param fit the points are scaled to fill the page
 */
public record Viewport(Box page, boolean fixed, boolean fit) {
    public static final int AUTOMATIC_REACH = 2048;
    public static final Viewport AUTOMATIC = new Viewport(new Box(0, 0, 0, 0).grownBy(AUTOMATIC_REACH), false, false);
    private static final int MARGIN_BEFORE = 11;
    private static final int MARGIN_AFTER = 9;

    public static Viewport window(int width, int height) {
        return new Viewport(new Box(0, 0, width - 1, height - 1), true, false);
    }

    public Viewport fitted() {
        return new Viewport(page, fixed, true);
    }

    /** The part of the plane that the picture of some ink shows. Its bounds include (0, 0). */
    Box frame(Supplier<Box> ink) {
        if (fixed) {
            return page;
        }
        Box shown = ink.get();
        return new Box(
                shown.left() - MARGIN_BEFORE,
                shown.top() - MARGIN_BEFORE,
                shown.right() + MARGIN_AFTER,
                shown.bottom() + MARGIN_AFTER);
    }

    /** Every pixel that a picture may have. */
    public Box area() {
        return fixed ? page : page.grownBy(Pen.MAX_DIAMETER / 2 + MARGIN_BEFORE);
    }

    /**
     * The box that a dot's centre must be in for the dot to be drawn. A fixed window shows part of a large dot whose
     * centre is just outside it. The automatic canvas drops such a dot.
     */
    public Box reach(int diameter) {
        return fixed ? page.grownBy(diameter / 2) : page;
    }
}
