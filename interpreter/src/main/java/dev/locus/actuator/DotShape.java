package dev.locus.actuator;

import java.util.Arrays;

/** The pixels that a dot covers, as one horizontal run for each row. */
public final class DotShape {
    /** Receives the pixels from {@code left} to {@code right}, both included, of row {@code y}. */
    public interface Runs {
        void run(int y, int left, int right);
    }

    // A program may change the size for every dot, and all 256 shapes take only 32 KiB.
    private final byte[][] insets = new byte[257][];
    private long[] rows = {};

    /** Reports the runs of the dot centred on (x, y), clipped to the box. */
    public void trace(int x, int y, int diameter, Box clip, Runs runs) {
        byte[] rows = insets(diameter);
        int left = x - (diameter - 1) / 2;
        int top = y - (diameter - 1) / 2;
        for (int j = Math.max(0, clip.top() - top); j < diameter && top + j <= clip.bottom(); j++) {
            int from = Math.max(clip.left(), left + rows[j]);
            int to = Math.min(clip.right(), left + diameter - 1 - rows[j]);
            if (from <= to) {
                runs.run(top + j, from, to);
            }
        }
    }

    /** The bits of each row of a dot of less than 64 pixels, the leftmost lowest. */
    long[] rows(int diameter) {
        if (rows.length != diameter) {
            byte[] inset = insets(diameter);
            rows = new long[diameter];
            Arrays.setAll(rows, row -> ((1L << (diameter - 2 * inset[row])) - 1) << inset[row]);
        }
        return rows;
    }

    private byte[] insets(int d) {
        if (insets[d] == null) {
            insets[d] = new byte[d];
            for (int j = 0; j < d; j++) {
                int i = 0;
                while (square(2 * i - d + 1) + square(2 * j - d + 1) > square(d)) {
                    i++;
                }
                insets[d][j] = (byte) i;
            }
        }
        return insets[d];
    }

    private static int square(int n) {
        return n * n;
    }
}
