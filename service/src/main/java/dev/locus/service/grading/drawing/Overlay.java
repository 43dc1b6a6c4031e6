package dev.locus.service.grading.drawing;

import dev.locus.actuator.Box;
import dev.locus.actuator.Png;
import dev.locus.service.grading.ink.Mask;
import dev.locus.source.RunContext;
import java.util.Arrays;
import java.util.List;

/** The picture of a match. Its three inks differ in lightness as well as hue, for readers who are colour-blind. */
final class Overlay {
    private static final int MARGIN = 10;
    private static final int[] PALETTE = {0xFFFFFF, 0xE69F00, 0x0072B2, 0xCC0066};

    private Overlay() {}

    static byte[] png(Match match, RunContext context) {
        Box frame = match.drawing().bounds().union(match.target().bounds()).grownBy(MARGIN);
        // In the palette's order, after the paper.
        List<Mask> layers = List.of(match.missing(), match.on(), match.stray());
        Png.IndexRows rows = (y, indices) -> {
            Arrays.fill(indices, (byte) 0);
            for (int layer = 0; layer < layers.size(); layer++) {
                byte index = (byte) (layer + 1);
                layers.get(layer).forEachInRow(y, (x, row) -> indices[x - frame.left()] = index);
            }
        };
        return Png.indexed(frame, PALETTE, rows, context);
    }
}
