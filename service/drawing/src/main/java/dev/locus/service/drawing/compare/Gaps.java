package dev.locus.service.drawing.compare;

import dev.locus.actuator.Box;
import dev.locus.actuator.DotShape;
import dev.locus.service.pictures.ink.Mask;
import java.util.Arrays;

/** The stretches of curve between a reference's neighbouring points. Ink on a stretch covers the dots at its ends. */
final class Gaps {
    static final int NO_END = Integer.MIN_VALUE;
    private static final int HEADER = 4;
    // Past this, later gaps are not kept, and only ink near a dot itself covers it.
    private static final int MOST_INTS = 1 << 22;

    // For each gap: its two ends, their diameter, the number of pixels between them, and those. A pixel is one int.
    private int[] data = new int[HEADER];
    private int size;
    private int open;

    static int pixel(double x, double y) {
        return Tracer.isOnCanvas(x, y) ? pixel((int) x, (int) y) : NO_END;
    }

    static int pixel(int x, int y) {
        return y << 16 | (x & 0xFFFF);
    }

    void begin(int from, int diameter) {
        if (size + HEADER > MOST_INTS) {
            return;
        }
        // A gap with nothing in it is overwritten.
        open = size > 0 && data[open + 3] == 0 ? open : size;
        size = open;
        append(from);
        append(NO_END);
        append(diameter);
        append(0);
    }

    void add(int pixel) {
        if (size > 0 && size + HEADER <= MOST_INTS) {
            append(pixel);
            data[open + 3]++;
        }
    }

    void end(int to) {
        if (size + HEADER <= MOST_INTS) {
            data[open + 1] = to;
        }
    }

    void clear() {
        size = 0;
    }

    /** The dots at the ends of every gap that {@code reached} touches. */
    Mask endsReached(Mask reached, Box room) {
        Mask ends = new Mask(room);
        DotShape shape = new DotShape();
        for (int gap = 0; gap < size; gap += HEADER + data[gap + 3]) {
            boolean touched = false;
            for (int i = 0; i < data[gap + 3] && !touched; i++) {
                int pixel = data[gap + HEADER + i];
                touched = reached.has((short) pixel, pixel >> 16);
            }
            for (int end = gap; touched && end < gap + 2; end++) {
                if (data[end] != NO_END) {
                    shape.trace((short) data[end], data[end] >> 16, data[gap + 2], room, ends::addRun);
                }
            }
        }
        return ends;
    }

    private void append(int value) {
        if (size == data.length) {
            data = Arrays.copyOf(data, 2 * size);
        }
        data[size++] = value;
    }
}
