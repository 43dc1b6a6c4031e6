package dev.locus.actuator;

/** Inks many single pixels of a {@link Raster} at once. It writes straight to the tiles that are ready, and leaves the rest to the raster. */
final class BlockInker {
    private static final int SHIFT = Tiles.SHIFT;
    private static final int SIDE = Tiles.SIDE;
    private static final int MASK = SIDE - 1;
    private static final int FEW = 8;

    private final Raster raster;
    private final int left;
    private final int top;
    private final int columns;
    private final int[] tileOf;
    private final Tiles tiles;
    private final Palette palette;
    // For each pixel of a block: its square, and below that its place in the square.
    private int[] addresses = {};

    BlockInker(Raster raster, Box area, int[] tileOf, Tiles tiles, Palette palette) {
        this.raster = raster;
        left = area.left();
        top = area.top();
        columns = Tiles.across(area.width());
        this.tileOf = tileOf;
        this.tiles = tiles;
        this.palette = palette;
    }

    /** Inks the pixels of a block from an index on. The ink is not 0. */
    void pixels(int[] xs, int[] ys, int from, int count) {
        if (count - from < FEW || tiles.isWide()) {
            for (int i = from; i < count; i++) {
                raster.write(xs[i] - left, ys[i] - top, 1);
            }
            return;
        }
        locate(xs, ys, from, count);
        int end = withoutRepeats(from, count);
        for (int next = pixelsOnReadyTiles(from, end); next < end; next = pixelsOnReadyTiles(next + 1, end)) {
            int square = addresses[next] >> (2 * SHIFT);
            raster.write(
                    square % columns * SIDE + (addresses[next] & MASK),
                    square / columns * SIDE + (addresses[next] >> SHIFT & MASK),
                    1);
        }
    }

    /** The same with an ink for each. */
    void pixels(int[] xs, int[] ys, int from, int count, int[] argbs) {
        locate(xs, ys, from, count);
        for (int next = from;
                next < count;
                next = tiles.isWide() ? next + 1 : pixelsOfKnownInks(next + 1, count, argbs)) {
            raster.put(xs[next], ys[next], argbs[next]);
        }
    }

    /** A fine step puts many points in a row on one pixel, and each would wait for the write before it. Returns the new end. */
    private int withoutRepeats(int from, int count) {
        int[] all = addresses;
        if (all[from] != all[from + 1] && all[count - 1] != all[count - 2]) {
            return count;
        }
        int end = from;
        for (int i = from, last = -1; i < count; i++) {
            int address = all[i];
            all[end] = address;
            end += Raster.oneUnlessZero(address ^ last);
            last = address;
        }
        return end;
    }

    /** Like {@link #pixelsOnReadyTiles}. It looks up every ink, which is faster than guessing wrong whether it has changed. */
    private int pixelsOfKnownInks(int from, int count, int[] argbs) {
        for (int i = from; i < count; i++) {
            int own = palette.find(argbs[i]);
            if (own == 0 || !tryInk(addresses[i], own)) {
                return i;
            }
        }
        return count;
    }

    /** Writes {@link #addresses}, in two loops that are short enough for the JVM to vectorise. */
    private void locate(int[] xs, int[] ys, int from, int count) {
        if (addresses.length < count) {
            addresses = new int[xs.length];
        }
        int[] out = addresses;
        int rowOfSquares = columns * Tiles.PIXELS;
        for (int i = from; i < count; i++) {
            int y = ys[i] - top;
            out[i] = (y >> SHIFT) * rowOfSquares + ((y & MASK) << SHIFT);
        }
        for (int i = from; i < count; i++) {
            int x = xs[i] - left;
            out[i] += (x >> SHIFT) * Tiles.PIXELS + (x & MASK);
        }
    }

    /** Returns the index of the first pixel whose tile must be made or mixed. With no call in its loop, the JVM keeps all in registers. */
    private int pixelsOnReadyTiles(int from, int count) {
        int ink = raster.ink();
        for (int i = from; i < count; i++) {
            if (!tryInk(addresses[i], ink)) {
                return i;
            }
        }
        return count;
    }

    private boolean tryInk(int address, int own) {
        int tile = tileOf[address >> (2 * SHIFT)];
        if (tiles.inks[tile] != own) {
            if (tile == 0 || tiles.inks[tile] != Tiles.MIXED) {
                return false;
            }
            tiles.narrow[tile][address & (Tiles.PIXELS - 1)] = (byte) own;
        }
        tiles.marks[tile << SHIFT | ((address >> SHIFT) & MASK)] |= 1L << address;
        return true;
    }
}
