package dev.locus.actuator;

import dev.locus.source.RunContext;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;

/**
 * A value for each pixel of an area, where 0 means none. Most often it is ink, as ARGB.
 *
 * <p>The pixels are kept in {@link Tiles}, and a tile is made when it is first written to. So memory follows the inked area, and the
 * picture's bounds need not be known in advance. The tiles hold numbers of a palette until that is full, and then the values.
 */
public final class Raster {
    /** The alpha bits that turn an RGB colour into ink. With them, even black is not 0, which means "no ink". */
    public static final int OPAQUE = 0xFF000000;

    private static final int SHIFT = Tiles.SHIFT;
    private static final int SIDE = Tiles.SIDE;
    private static final int MASK = SIDE - 1;
    private static final int MOST_TILES_OF_A_SMALL_ONE = 256;

    /** Receives a run of pixels that have the same value. A run never crosses the edge of a tile. */
    public interface Runs {
        void run(int left, int length, int value);
    }

    /** Receives 64 pixels of a row, with the leftmost in the lowest bit. */
    public interface Words {
        void word(int left, int y, long bits);
    }

    final BlockInker blocks;

    private final Box area;
    private final int left;
    private final int top;
    private final int columns;
    private final Tiles tiles;
    // For each square of the area, row by row, its tile.
    private final int[] tileOf;
    private final BitSet used = new BitSet();
    private final Palette palette = new Palette();
    // The square that marks() last began at, and the words from there on that may have ink. They are the same for
    // a band of 64 rows.
    private int bandAsked = -1;
    private int bandStart;
    private int bandEnd;
    private int value;
    private int ink;

    public Raster(Box area, RunContext context) {
        this.area = area;
        left = area.left();
        top = area.top();
        columns = Tiles.across(area.width());
        // One more, for reads that go a little past the end.
        tileOf = new int[columns * Tiles.across(area.height()) + 1];
        tiles = new Tiles(context);
        blocks = new BlockInker(this, area, tileOf, tiles, palette);
    }

    /** Gives a blank raster to another run, if it has that area. */
    boolean startAgain(Box wanted, RunContext context) {
        tiles.context = context;
        return area.contains(wanted) && wanted.left() == left && wanted.top() == top;
    }

    boolean isSmall() {
        return tiles.inks.length <= MOST_TILES_OF_A_SMALL_ONE;
    }

    /** Chooses the value of the pixels that follow. */
    public void setInk(int argb) {
        if (argb != value) {
            value = argb;
            ink = tiles.isWide() ? argb : palette.numberOf(argb);
            if (ink < 0 && !tiles.isWide()) {
                tiles.widen(palette);
                ink = argb;
            }
        }
    }

    public int at(int column, int row) {
        int x = column - left;
        int y = row - top;
        int tile = tileOf[square(x, y)];
        int isInked = (int) (tiles.row(tile, y & MASK) >>> x) & 1;
        return tile == 0 ? 0 : valueOf(tiles.inkAt(tile, x & MASK, y & MASK) & -isInked);
    }

    /** If this is false, no pixel has a value that passes the test. */
    public boolean mayHold(IntPredicate test) {
        return tiles.isWide() || palette.values().skip(1).anyMatch(test);
    }

    public void put(int column, int row, int argb) {
        setInk(argb);
        write(column - left, row - top, 1);
    }

    public void run(int row, int from, int to) {
        for (int x = from - left, length; x <= to - left; x += length) {
            length = Math.min(SIDE - (x & MASK), to - left - x + 1);
            write(x, row - top, length);
        }
    }

    /** What the tiles hold for the value that was chosen. */
    int ink() {
        return ink;
    }

    /** From a place that is counted from the area's corner, within one tile. */
    void write(int x, int y, int length) {
        int square = square(x, y);
        if (tileOf[square] == 0) {
            if (ink == 0) {
                return;
            }
            tileOf[square] = tiles.add(ink);
            used.set(square);
            bandAsked = -1;
        }
        tiles.write(tileOf[square], x & MASK, y & MASK, length, ink);
    }

    /** Inks a small shape, given as the bits of its rows, if it lies in one tile that is there already. Says whether it did. */
    boolean tryStamp(int column, int row, long[] rows) {
        int x = column - left;
        int y = row - top;
        int tile = tileOf[square(x, y)];
        if (Math.max(x & MASK, y & MASK) + rows.length > SIDE || tile == 0) {
            return false;
        } else if (tiles.inks[tile] != ink) {
            for (int i = 0; i < rows.length; i++) {
                tiles.write(
                        tile,
                        (x & MASK) + Long.numberOfTrailingZeros(rows[i]),
                        (y & MASK) + i,
                        Long.bitCount(rows[i]),
                        ink);
            }
            return true;
        }
        int first = tile << SHIFT | (y & MASK);
        for (int i = 0; i < rows.length; i++) {
            tiles.marks[first + i] |= rows[i] << x;
        }
        return true;
    }

    /** Reports each run of equal, non-zero pixels in a row, from left to right. */
    public void runs(int row, Runs runs) {
        int y = (row - top) & MASK;
        int first = square(0, row - top);
        for (int square = used.nextSetBit(first);
                square >= 0 && square < first + columns;
                square = used.nextSetBit(square + 1)) {
            int tile = tileOf[square];
            for (long rest = tiles.row(tile, y); rest != 0; ) {
                int x = Long.numberOfTrailingZeros(rest);
                int own = tiles.inkAt(tile, x, y);
                int inked = Long.numberOfTrailingZeros(~(rest >>> x));
                int length = tiles.inks[tile] == Tiles.MIXED ? 1 : inked;
                while (length < inked && tiles.inkAt(tile, x + length, y) == own) {
                    length++;
                }
                rest &= ~(-1L >>> -length << x);
                runs.run(left + (square - first) * SIDE + x, length, valueOf(own));
            }
        }
    }

    /** Reports the pixels that have a value, 64 of a row at a time. */
    public void words(Words words) {
        for (int square = used.nextSetBit(0); square >= 0; square = used.nextSetBit(square + 1)) {
            int x = left + square % columns * SIDE;
            int y = top + square / columns * SIDE;
            for (int row = 0; row < SIDE; row++) {
                words.word(x, y + row, tiles.row(tileOf[square], row));
            }
        }
    }

    /** The value of all the pixels that have one, if they have the same. */
    public OptionalInt onlyValue() {
        int only = 0;
        for (int square = used.nextSetBit(0); square >= 0; square = used.nextSetBit(square + 1)) {
            int tile = tileOf[square];
            for (int y = 0; y < SIDE; y++) {
                for (long rest = tiles.row(tile, y);
                        rest != 0;
                        rest = tiles.inks[tile] == Tiles.MIXED ? rest & (rest - 1) : 0) {
                    int own = tiles.inkAt(tile, Long.numberOfTrailingZeros(rest), y);
                    if (only != 0 && own != only) {
                        return OptionalInt.empty();
                    }
                    only = own;
                }
            }
        }
        return only == 0 ? OptionalInt.empty() : OptionalInt.of(valueOf(only));
    }

    /** The smallest box of whole tiles that holds every pixel with a value. */
    public Optional<Box> usedArea() {
        return used.stream().mapToObj(square -> boxOf(square, -1L, -1L)).reduce(Box::union);
    }

    /** The smallest box that holds (0, 0) and every pixel, of a raster in which none has been cleared. */
    Box inkBounds() {
        Box bounds = new Box(0, 0, 0, 0);
        for (int square = used.nextSetBit(0); square >= 0; square = used.nextSetBit(square + 1)) {
            long inkedColumns = 0;
            int tile = tileOf[square];
            for (int y = 0; y < SIDE; y++) {
                inkedColumns |= tiles.row(tile, y);
            }
            int first = 0;
            int last = MASK;
            while (tiles.row(tile, first) == 0) {
                first++;
            }
            while (tiles.row(tile, last) == 0) {
                last--;
            }
            bounds = bounds.union(boxOf(square, inkedColumns, 1L << first | 1L << last));
        }
        return bounds;
    }

    /** The part of a square from the first to the last of some columns and rows, which are given as bits. */
    private Box boxOf(int square, long someColumns, long someRows) {
        int x = left + square % columns * SIDE;
        int y = top + square / columns * SIDE;
        return new Box(
                x + Long.numberOfTrailingZeros(someColumns),
                y + Long.numberOfTrailingZeros(someRows),
                x + MASK - Long.numberOfLeadingZeros(someColumns),
                y + MASK - Long.numberOfLeadingZeros(someRows));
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

    /** The ink must be chosen again afterwards. */
    public void clear() {
        for (int square = used.nextSetBit(0); square >= 0; square = used.nextSetBit(square + 1)) {
            tileOf[square] = 0;
        }
        used.clear();
        tiles.clear();
        palette.clear();
        value = 0;
        ink = 0;
    }

    /** The colours that {@link #indexRow} refers to, or none if there are too many for a palette. */
    int[] palette(int background) {
        return tiles.isWide()
                ? new int[0]
                : palette.values().map(argb -> over(argb, background)).toArray();
    }

    /**
     * Writes a bit for each pixel of a part of a row, in words whose lowest bit is the leftmost. It leaves out the words that are 0,
     * and gives the offset of each of the others, in pixels. Returns how many there are.
     */
    int marks(int row, int from, int width, long[] words, int[] offsets) {
        int y = (row - top) & MASK;
        int shift = (from - left) & MASK;
        int first = square(from - left, row - top);
        int end = (width + MASK) >> SHIFT;
        if (first != bandAsked) {
            bandAsked = first;
            bandStart = Math.max(0, used.nextSetBit(first) - first - 1);
            bandEnd = used.previousSetBit(first + end) - first + 1;
        }
        int count = 0;
        long next = bandStart < Math.min(bandEnd, end) ? tiles.row(tileOf[first + bandStart], y) : 0;
        for (int word = bandStart; word < Math.min(bandEnd, end); word++) {
            long own = next;
            next = tiles.row(tileOf[first + word + 1], y);
            // Shifted in two steps, because Java takes a shift by 64 as one by 0.
            long bits = (own >>> shift | next << 1 << ~shift) & (word == end - 1 ? -1L >>> -width : -1L);
            words[count] = bits;
            offsets[count] = word << SHIFT;
            count += oneUnlessZero(bits);
        }
        return count;
    }

    static int oneUnlessZero(long value) {
        return (int) ((value | -value) >>> (Long.SIZE - 1));
    }

    /** The palette's numbers of eight pixels from a column on, the leftmost in the lowest byte. */
    long eightAt(int column, int row) {
        int x = (column - left) & -Long.BYTES;
        int y = row - top;
        int shift = ((column - left) & (Long.BYTES - 1)) * Byte.SIZE;
        long first = tiles.eightAt(tileOf[square(x, y)], x & MASK, y & MASK);
        long second = tiles.eightAt(tileOf[square(x + Long.BYTES, y)], (x + Long.BYTES) & MASK, y & MASK);
        return first >>> shift | second << 1 << ~shift;
    }

    void indexRow(int row, int from, int width, byte[] out) {
        Arrays.fill(out, (byte) 0);
        forEachInked(row, from, width, (x, own) -> out[x] = (byte) own);
    }

    void rgbRow(int row, int from, int width, int background, int[] out) {
        Arrays.fill(out, background);
        forEachInked(row, from, width, (x, argb) -> out[x] = argb >>> 24 == 0xFF ? argb : over(argb, background));
    }

    private interface Inked {
        void at(int offset, int own);
    }

    private void forEachInked(int row, int from, int width, Inked inked) {
        int y = (row - top) & MASK;
        int first = square(0, row - top);
        for (int square = used.nextSetBit(first);
                square >= 0 && square < first + columns;
                square = used.nextSetBit(square + 1)) {
            int tile = tileOf[square];
            int offset = left + (square - first) * SIDE - from;
            for (long rest = tiles.row(tile, y); rest != 0; rest &= rest - 1) {
                int x = Long.numberOfTrailingZeros(rest);
                if (offset + x >= 0 && offset + x < width) {
                    inked.at(offset + x, tiles.inkAt(tile, x, y));
                }
            }
        }
    }

    private int valueOf(int own) {
        return tiles.isWide() ? own : palette.value(own);
    }

    private int square(int x, int y) {
        return (y >> SHIFT) * columns + (x >> SHIFT);
    }
}
