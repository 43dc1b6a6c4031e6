package dev.locus.actuator;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Ink on a part of the plane, in tiles that are made when they are first inked, so that the picture's bounds need not
 * be known in advance. A pixel is one byte into a palette until the palette is full, and an int from then on.
 */
final class Tiles {
    private static final int SHIFT = 6;
    private static final int SIDE = 1 << SHIFT;
    private static final int MASK = SIDE - 1;
    private static final int MAX_PALETTE = 256;

    // Marks an inked pixel, as 0 means none in both forms.
    private static final int OPAQUE = 0xFF000000;

    private final int left;
    private final int top;
    private final int columns;
    private final byte[][] indexed;
    private int @Nullable [][] direct;
    private final BitSet used = new BitSet();

    // Entry 0 stands for the background, which is not known until the end.
    private final int[] palette = new int[MAX_PALETTE];
    private final Map<Integer, Integer> paletteIndex = new HashMap<>();
    private int rgb = -1;
    private int ink;

    Tiles(Box area) {
        left = area.left();
        top = area.top();
        columns = (area.width() + MASK) >> SHIFT;
        indexed = new byte[columns * ((area.height() + MASK) >> SHIFT)][];
    }

    /** Chooses the colour of the ink that follows. */
    void dip(int newRgb) {
        if (newRgb == rgb) {
            return;
        }
        rgb = newRgb;
        if (direct == null) {
            Integer index = paletteIndex.get(rgb);
            if (index == null && paletteIndex.size() + 1 < MAX_PALETTE) {
                index = paletteIndex.size() + 1;
                paletteIndex.put(rgb, index);
                palette[index] = OPAQUE | rgb;
            }
            if (index != null) {
                ink = index;
                return;
            }
            dropPalette();
        }
        ink = OPAQUE | rgb;
    }

    void pixels(int[] xs, int[] ys, int count) {
        for (int i = 0; i < count; i++) {
            int x = xs[i] - left;
            int y = ys[i] - top;
            if (direct == null) {
                indexedTile(tile(x, y))[within(x, y)] = (byte) ink;
            } else {
                directTile(direct, tile(x, y))[within(x, y)] = ink;
            }
        }
    }

    void run(int row, int from, int to) {
        int y = row - top;
        for (int x = from - left, length; x <= to - left; x += length) {
            length = Math.min(SIDE - (x & MASK), to - left - x + 1);
            int start = within(x, y);
            if (direct == null) {
                Arrays.fill(indexedTile(tile(x, y)), start, start + length, (byte) ink);
            } else {
                Arrays.fill(directTile(direct, tile(x, y)), start, start + length, ink);
            }
        }
    }

    void clear() {
        for (int tile = used.nextSetBit(0); tile >= 0; tile = used.nextSetBit(tile + 1)) {
            indexed[tile] = null;
        }
        used.clear();
        direct = null;
        paletteIndex.clear();
        rgb = -1;
    }

    /** The colours that {@link #indexRow} refers to, or none if there are too many for a palette. */
    int[] palette(int background) {
        if (direct != null) {
            return new int[0];
        }
        int[] colours = Arrays.copyOf(palette, paletteIndex.size() + 1);
        colours[0] = background;
        return colours;
    }

    void indexRow(int row, int from, int width, byte[] out) {
        Arrays.fill(out, (byte) 0);
        copyRow(indexed, row, from, width, out);
    }

    void rgbRow(int row, int from, int width, int background, int[] out) {
        Arrays.fill(out, 0);
        copyRow(requireNonNull(direct), row, from, width, out);
        for (int i = 0; i < width; i++) {
            out[i] = out[i] == 0 ? background : out[i];
        }
    }

    private void copyRow(Object[] tiles, int row, int from, int width, Object out) {
        int y = row - top;
        for (int done = 0, length; done < width; done += length) {
            int x = from - left + done;
            length = Math.min(SIDE - (x & MASK), width - done);
            Object tile = tiles[tile(x, y)];
            if (tile != null) {
                System.arraycopy(tile, within(x, y), out, done, length);
            }
        }
    }

    private void dropPalette() {
        int[][] wide = new int[indexed.length][];
        for (int tile = used.nextSetBit(0); tile >= 0; tile = used.nextSetBit(tile + 1)) {
            wide[tile] = new int[SIDE * SIDE];
            for (int i = 0; i < SIDE * SIDE; i++) {
                wide[tile][i] = palette[indexed[tile][i] & 0xFF];
            }
            indexed[tile] = null;
        }
        direct = wide;
    }

    private byte[] indexedTile(int tile) {
        if (indexed[tile] == null) {
            indexed[tile] = new byte[SIDE * SIDE];
            used.set(tile);
        }
        return indexed[tile];
    }

    private static int[] directTile(int[][] tiles, int tile) {
        if (tiles[tile] == null) {
            tiles[tile] = new int[SIDE * SIDE];
        }
        return tiles[tile];
    }

    private int tile(int x, int y) {
        return (y >> SHIFT) * columns + (x >> SHIFT);
    }

    private static int within(int x, int y) {
        return (y & MASK) << SHIFT | (x & MASK);
    }
}
