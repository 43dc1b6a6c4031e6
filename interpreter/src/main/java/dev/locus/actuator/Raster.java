package dev.locus.actuator;

import static java.util.Objects.requireNonNull;

import dev.locus.operation.OperationSink;
import dev.locus.source.RunContext;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A value for each pixel of an area, where 0 means none. Most often it is ink, as ARGB.
 *
 * <p>The pixels are kept in tiles of 64 x 64, and a tile is made when it is first written to. So memory follows the inked
 * area, and the picture's bounds need not be known in advance. A pixel takes one byte, an index into a palette, until the
 * palette is full. From then on it takes an int.
 */
public final class Raster {
    private static final int SHIFT = 6;
    private static final int SIDE = 1 << SHIFT;
    private static final int TILE_SHIFT = 2 * SHIFT;
    static final int TILE_PIXELS = 1 << TILE_SHIFT;
    private static final int MASK = SIDE - 1;
    private static final int MAX_PALETTE = 256;

    /** The alpha bits that turn an RGB colour into ink. With them, even black is not 0, which means "no ink". */
    public static final int OPAQUE = 0xFF000000;

    private static final byte[] BLANK_ROW = new byte[SIDE];
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int HASH_BITS = 10;
    private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;
private static final int FEW = 8;
private static final int TILES_A_POLL = 64;

    /** Receives a run of pixels that have the same value. A run never crosses the edge of a tile. */
    public interface Runs {
        void run(int left, int length, int value);
    }

    private final RunContext context;
    private final SpareTiles spares;
    private final int left;
    private final int top;
    private final int columns;
    private final byte[][] indexed;
    private int @Nullable [][] direct;
    private final BitSet used = new BitSet();

    // Entry 0 stands for the background, which is not known until the end.
    private final int[] palette = new int[MAX_PALETTE];
    // A hash table of the palette's indices, by their colours. Programs and brushes may change the colour at every pixel.
    private final byte[] hashed = new byte[1 << HASH_BITS];
    private int colours;
    // For each pixel of a block: its tile's index, and below that its place in the tile.
    private int[] addresses = new int[OperationSink.BLOCK];
    private int ink;
    private int tilesMade;

    public Raster(Box area, RunContext context) {
        this(area, context, new SpareTiles());
    }

    Raster(Box area, RunContext context, SpareTiles spares) {
        this.spares = spares;
        this.context = context;
        left = area.left();
        top = area.top();
        columns = (area.width() + MASK) >> SHIFT;
        indexed = new byte[columns * ((area.height() + MASK) >> SHIFT)][];
    }

    /** Chooses the colour of the ink that follows. */
    public void setInk(int argb) {
        if (direct == null) {
            int place = placeOf(argb);
            if (hashed[place] == 0 && argb != 0 && colours + 1 < MAX_PALETTE) {
                palette[++colours] = argb;
                hashed[place] = (byte) colours;
            }
            if (hashed[place] != 0 || argb == 0) {
                ink = hashed[place] & 0xFF;
                return;
            }
            dropPalette();
        }
        ink = argb;
    }

    

    private int placeOf(int argb) {
        int place = (argb * 0x9E3779B9) >>> (Integer.SIZE - HASH_BITS);
        while (hashed[place] != 0 && palette[hashed[place] & 0xFF] != argb) {
            place = (place + 1) & (hashed.length - 1);
        }
        return place;
    }

    

    /** The smallest box that holds every pixel with a value, or (0, 0) if there is none. */
    Box inkBounds() {
        Box tiles = usedArea().orElse(null);
        if (tiles == null) {
            return new Box(0, 0, 0, 0);
        }
        // Every tile that is made has ink, so only those at the edge can hold the bounds.
        Box bounds = null;
        for (int tile = used.nextSetBit(0); tile >= 0; tile = used.nextSetBit(tile + 1)) {
            int x = left + tile % columns * SIDE;
            int y = top + tile / columns * SIDE;
            if (x == tiles.left() || y == tiles.top() || x + MASK == tiles.right() || y + MASK == tiles.bottom()) {
                Box ink = inkOf(tile, x, y);
                bounds = bounds == null ? ink : bounds.union(ink);
            }
        }
        return requireNonNull(bounds);
    }

    private Box inkOf(int tile, int x, int y) {
        long inkedRows = 0;
        long inkedColumns = 0;
        for (int row = 0; row < SIDE; row++) {
            long bits = inkedInRow(tile, row);
            inkedColumns |= bits;
            inkedRows |= bits == 0 ? 0 : 1L << row;
        }
        return new Box(
                x + Long.numberOfTrailingZeros(inkedColumns),
                y + Long.numberOfTrailingZeros(inkedRows),
                x + MASK - Long.numberOfLeadingZeros(inkedColumns),
                y + MASK - Long.numberOfLeadingZeros(inkedRows));
    }

    /** A bit for each pixel of a tile's row that has a value, the leftmost lowest. */
    private long inkedInRow(int tile, int y) {
        int start = within(0, y);
        long bits = 0;
        if (direct != null) {
            for (int x = 0; x < SIDE; x++) {
                bits |= direct[tile][start + x] == 0 ? 0 : 1L << x;
            }
            return bits;
        }
        byte[] pixels = indexed[tile];
        for (int x = 0; x < SIDE; x += Long.BYTES) {
            long indices = (long) LONGS.get(pixels, start + x);
            // The top bit of each byte that is not 0, and then those eight bits side by side.
            long tops = (((indices & LOW_BITS) + LOW_BITS) | indices) & ~LOW_BITS;
            bits |= (tops * 0x0002040810204081L >>> 56) << x;
        }
        return bits;
    }

    public int at(int column, int row) {
        int x = column - left;
        int y = row - top;
        if (direct != null) {
            int[] tile = direct[tile(x, y)];
            return tile == null ? 0 : tile[within(x, y)];
        }
        byte[] tile = indexed[tile(x, y)];
        return tile == null ? 0 : palette[tile[within(x, y)] & 0xFF];
    }

    public void put(int column, int row, int argb) {
        setInk(argb);
        pixel(column - left, row - top);
    }

    /** Reports each run of equal, non-zero pixels in a row, from left to right. */
    public void runs(int row, Runs runs) {
        int y = row - top;
        int first = used.nextSetBit(tile(0, y));
        for (int tile = first; tile >= 0 && tile < tile(0, y) + columns; tile = used.nextSetBit(tile + 1)) {
            int tileLeft = left + tile % columns * SIDE;
            for (int x = nextChange(tile, y, 0, 0), end; x < SIDE; x = nextChange(tile, y, end, 0)) {
                int value = at(tileLeft + x, row);
                end = nextChange(tile, y, x, value);
                runs.run(tileLeft + x, end - x, value);
            }
        }
    }

    /** The smallest box of whole tiles that holds every pixel with a value. */
    public Optional<Box> usedArea() {
        return used.stream()
                .mapToObj(tile -> {
                    int x = left + tile % columns * SIDE;
                    int y = top + tile / columns * SIDE;
                    return new Box(x, y, x + MASK, y + MASK);
                })
                .reduce(Box::union);
    }

    /** The first column of a tile's row, from {@code x} on, whose value is not this one. It is 64 if there is none. */
    private int nextChange(int tile, int y, int from, int value) {
        int start = within(0, y);
        int x = from;
        if (direct == null && value == 0) {
            // Most of a tile is blank, and Arrays.mismatch skips many blank bytes at once.
            int blank = Arrays.mismatch(indexed[tile], start + x, start + SIDE, BLANK_ROW, x, SIDE);
            return blank < 0 ? SIDE : x + blank;
        }
        while (x < SIDE
                && value == (direct == null ? palette[indexed[tile][start + x] & 0xFF] : direct[tile][start + x])) {
            x++;
        }
        return x;
    }

    /** Blends an ARGB colour over an opaque colour. */
    public static int over(int argb, int under) {
        int alpha = argb >>> 24;
        int rgb = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            rgb |= (((argb >> shift & 0xFF) * alpha + (under >> shift & 0xFF) * (0xFF - alpha) + 0x7F) / 0xFF) << shift;
        }
        return rgb;
    }

    /** Inks the pixels of a block from an index on. */
    void pixels(int[] xs, int[] ys, int from, int count) { if (direct != null || count - from < FEW) { for (int i = from; i < count; i++) {
                pixel(xs[i] - left, ys[i] - top);
            }
            return;
        }
        if (addresses.length < count) { addresses = new int[xs.length]; }
locate(xs, ys, from, count);
        // The inner loop has no call in it, so the JVM keeps its values in registers.
        for (int i = from; i < count; i = pixelsOnMadeTiles(i, count)) {
            indexedTile(addresses[i] >> TILE_SHIFT);
        }
    }

    /** Writes {@link #addresses}, in two loops that are short enough for the JVM to vectorise. */
    private void locate(int[] xs, int[] ys, int from, int count) {
        int[] out = addresses;
        int rowOfTiles = columns << TILE_SHIFT;
        for (int i = from; i < count; i++) { int y = ys[i] - top;
            out[i] = (y >> SHIFT) * rowOfTiles + ((y & MASK) << SHIFT);
        }
        for (int i = from; i < count; i++) { int x = xs[i] - left;
            out[i] += ((x >> SHIFT) << TILE_SHIFT) + (x & MASK);
        }
    }

    /** Returns the index of the first pixel whose tile has not been made yet. */
    private int pixelsOnMadeTiles(int from, int count) {
        byte index = (byte) ink;
        for (int i = from; i < count; i++) {
            int address = addresses[i];
            byte[] tile = indexed[address >> TILE_SHIFT];
            if (tile == null) {
                return i;
            }
            tile[address & (TILE_PIXELS - 1)] = index;
        }
        return count;
    }

    private void pixel(int x, int y) {
        if (direct == null) {
            indexedTile(tile(x, y))[within(x, y)] = (byte) ink;
        } else {
            directTile(direct, tile(x, y))[within(x, y)] = ink;
        }
    }

    public void run(int row, int from, int to) {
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

    public void clear() {
        for (int tile = used.nextSetBit(0); tile >= 0; tile = used.nextSetBit(tile + 1)) {
            if (indexed[tile] != null) {
                spares.give(indexed[tile]);
            }
            indexed[tile] = null;
        }
        used.clear();
        direct = null;
        colours = 0;
Arrays.fill(hashed, (byte) 0);
    }

    /** The colours that {@link #indexRow} refers to, or none if there are too many for a palette. */
    int[] palette(int background) {
        if (direct != null) {
            return new int[0];
        }
        int[] shown = new int[colours + 1]; Arrays.setAll(shown, index -> over(palette[index], background)); return shown;
    }

    /** Reads a row of a raster whose palette has at most 16 colours. Only its tiles that have ink are looked at. */
    void pack(int row, PackedRow out) {
        out.clear();
        int y = row - top;
        int first = tile(0, y);
        int start = within(0, y);
        for (int tile = used.nextSetBit(first); tile >= 0 && tile < first + columns; tile = used.nextSetBit(tile + 1)) {
            byte[] pixels = indexed[tile];
            // A bit for each group of eight pixels that has ink. Finding them without a branch each is much faster.
            int inked = 0;
            for (int group = 0; group < SIDE / Long.BYTES; group++) {
                long indices = (long) LONGS.get(pixels, start + group * Long.BYTES);
                inked |= (int) ((indices | -indices) >>> (Long.SIZE - 1)) << group;
            }
            for (; inked != 0; inked &= inked - 1) {
                int x = Integer.numberOfTrailingZeros(inked) * Long.BYTES;
                out.add(left + (tile - first) * SIDE + x, Long.reverseBytes((long) LONGS.get(pixels, start + x)));
            }
        }
    }

    void indexRow(int row, int from, int width, byte[] out) {
        Arrays.fill(out, (byte) 0);
        copyRow(indexed, row, from, width, out);
    }

    void rgbRow(int row, int from, int width, int background, int[] out) {
        Arrays.fill(out, 0);
        copyRow(requireNonNull(direct), row, from, width, out);
        for (int i = 0; i < width; i++) {
            out[i] = out[i] == 0 ? background : out[i] >>> 24 == 0xFF ? out[i] : over(out[i], background);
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
            grow();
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
            grow();
            indexed[tile] = spares.take();
            used.set(tile);
        }
        return indexed[tile];
    }

    private void grow() {
        if (++tilesMade % TILES_A_POLL == 0) {
            context.reserve((long) TILES_A_POLL * SIDE * SIDE * Integer.BYTES);
        }
    }

    private int[] directTile(int[][] tiles, int tile) {
        if (tiles[tile] == null) {
            grow();
            tiles[tile] = new int[SIDE * SIDE];
            used.set(tile);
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
