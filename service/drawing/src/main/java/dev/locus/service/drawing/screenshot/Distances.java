package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.Arrays;

/** How far each point of a box is from the nearest pixel of a mask: a 3-4 chamfer distance transform. */
final class Distances {
    private static final int STRAIGHT = 3;
    private static final int DIAGONAL = 4;
    private static final int FARTHEST = Byte.MAX_VALUE - DIAGONAL;

    private final Box box;
    private final int shift;
    private final int columns;
    private final byte[] cells;

    /** A box with a side of more than {@code mostCells} is measured in cells of several pixels. */
    Distances(Mask mask, Box box, int mostCells, RunContext context) {
        this.box = box;
        shift = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(box.width(), box.height()) / mostCells);
        // A rim of one cell lets the sweeps read every neighbour without a test.
        columns = (box.width() >> shift) + 3;
        int rows = (box.height() >> shift) + 3;
        context.reserve((long) columns * rows);
        cells = new byte[columns * rows];
        Arrays.fill(cells, (byte) FARTHEST);
        mask.within(box)
                .forEachRun((y, left, right) -> Arrays.fill(cells, index(left, y), index(right, y) + 1, (byte) 0));
        for (int row = 1; row < rows - 1; row++) {
            sweep(row * columns + 1, 1);
        }
        context.check();
        for (int row = rows - 2; row > 0; row--) {
            sweep((row + 1) * columns - 2, -1);
        }
    }

    /** In pixels. It is infinite outside the box, and beyond about 40 cells. */
    double at(double x, double y) {
        int column = (int) Math.floor(x + 0.5);
        int row = (int) Math.floor(y + 0.5);
        int steps = box.contains(column, row) ? cells[index(column, row)] : FARTHEST;
        return steps == FARTHEST ? Double.POSITIVE_INFINITY : (steps << shift) * (1.0 / STRAIGHT);
    }

    private void sweep(int start, int step) {
        int before = FARTHEST;
        for (int i = 0, at = start; i < columns - 2; i++, at += step) {
            int behind = at - step * columns;
            int least = Math.min(cells[behind] + STRAIGHT, Math.min(cells[behind - 1], cells[behind + 1]) + DIAGONAL);
            before = Math.min(Math.min(cells[at], least), before + STRAIGHT);
            cells[at] = (byte) before;
        }
    }

    private int index(int x, int y) {
        return (((y - box.top()) >> shift) + 1) * columns + ((x - box.left()) >> shift) + 1;
    }
}
