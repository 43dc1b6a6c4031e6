package dev.locus.service.drawing.compare;

import dev.locus.mistake.Mistake;
import java.util.List;
import java.util.Set;

/** Puts any combination of mistakes into a program, by editing its text. */
final class Slips {
    static final List<Mistake> ALL = List.of(
            Mistake.WRONG_COLOUR,
            Mistake.COARSE_STEP,
            Mistake.Y_AXIS_FLIPPED,
            Mistake.ROT_REVERSED,
            Mistake.ROT_IN_DEGREES,
            Mistake.SHIFTED,
            Mistake.SCALED,
            Mistake.ROTATE_BEFORE_SCALE,
            Mistake.TRANSLATE_FIRST);

    private Slips() {}

    static String make(String program, Set<Mistake> mistakes) {
        String text = mistakes.contains(Mistake.WRONG_COLOUR) ? Rewrite.recoloured(program) : program;
        text = mistakes.contains(Mistake.COARSE_STEP) ? Rewrite.coarser(text, 8) : text;
        boolean movedFirst = mistakes.contains(Mistake.TRANSLATE_FIRST);
        String x = movedFirst ? "(x + ox_)" : "x";
        String y = movedFirst ? "(y + oy_)" : "y";
        boolean turnedFirst = mistakes.contains(Mistake.ROTATE_BEFORE_SCALE);
        String px = (turnedFirst ? "tx_(%s, %s) * sx_" : "tx_(%s * sx_, %s * sy_)").formatted(x, y);
        String py = (turnedFirst ? "ty_(%s, %s) * sy_" : "ty_(%s * sx_, %s * sy_)").formatted(x, y);
        String size = mistakes.contains(Mistake.SCALED) ? "1.4 * " : "";
        boolean shifted = mistakes.contains(Mistake.SHIFTED);
        return Rewrite.transform(
                text,
                size + px + (movedFirst ? "" : " + ox_") + (shifted ? " + 47" : ""),
                (mistakes.contains(Mistake.Y_AXIS_FLIPPED) ? "-" : "")
                        + size
                        + py
                        + (movedFirst ? "" : " + oy_")
                        + (shifted ? " - 33" : ""),
                (mistakes.contains(Mistake.ROT_REVERSED) ? "-1" : "1")
                        + (mistakes.contains(Mistake.ROT_IN_DEGREES) ? " * 180 / PI" : ""));
    }
}
