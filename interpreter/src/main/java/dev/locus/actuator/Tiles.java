package dev.locus.actuator;

import static java.util.Objects.requireNonNullElseGet;

import dev.locus.source.RunContext;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The squares of 64 x 64 pixels that a {@link Raster} has written to, numbered from 1. Tile 0 stays blank.
 *
 * <p>A tile has a bit for each pixel that has ink. Most have only one ink, and need nothing more. A mixed tile also has a byte for
 * each pixel, or an int once inks are wide. Those mean nothing where the bit is clear, so they are never wiped.
 */
final class Tiles {
    static final int SHIFT = 6;
    static final int SIDE = 1 << SHIFT;
    static final int PIXELS = SIDE * SIDE;
    static final int MIXED = 0;

    private static final int FIRST_ROOM = 32;
    private static final int MIXED_A_POLL = 64;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** For each tile, its rows. The leftmost pixel is the lowest bit. */
    long[] marks = new long[FIRST_ROOM * SIDE];
    /** For each tile, its only ink, or {@link #MIXED}. */
    int[] inks = new int[FIRST_ROOM];

    byte[][] narrow = new byte[FIRST_ROOM][];
    int count;
    RunContext context;

    private int @Nullable [][] wide;
    private int mixed;

    Tiles(RunContext context) {
        this.context = context;
    }

    /** How many it takes to cover so many pixels in a line. */
    static int across(int pixels) {
        return (pixels + SIDE - 1) >> SHIFT;
    }

    int add(int ink) {
        if (count + 1 == inks.length) {
            context.reserve(2L * marks.length * Long.BYTES);
            marks = Arrays.copyOf(marks, 2 * marks.length);
            inks = Arrays.copyOf(inks, 2 * inks.length);
            narrow = Arrays.copyOf(narrow, inks.length);
            wide = wide == null ? null : Arrays.copyOf(wide, inks.length);
        }
        inks[++count] = ink;
        return count;
    }

    boolean isWide() {
        return wide != null;
    }

    long row(int tile, int y) {
        return marks[tile << SHIFT | y];
    }

    /** The ink of a pixel that has some. */
    int inkAt(int tile, int x, int y) {
        if (inks[tile] != MIXED) {
            return inks[tile];
        }
        return wide == null ? narrow[tile][y << SHIFT | x] & 0xFF : wide[tile][y << SHIFT | x];
    }

    /** The narrow inks of eight pixels from a multiple of eight on, the leftmost in the lowest byte. */
    long eightAt(int tile, int x, int y) {
        long ones = onesAt((int) (row(tile, y) >>> x) & 0xFF);
        return inks[tile] != MIXED || tile == 0
                ? ones * inks[tile]
                : ones * 0xFF & (long) LONGS.get(narrow[tile], y << SHIFT | x);
    }

    /** A 1 in each byte for which the bit of that number is set. */
    static long onesAt(int bits) {
        // The bits are copied to every byte, and each byte keeps another.
        long kept = (bits * 0x0101010101010101L) & 0x8040201008040201L;
        return (kept + 0x7F7F7F7F7F7F7F7FL) >>> 7 & 0x0101010101010101L;
    }

    /** Inks pixels of one row, or clears them if the ink is 0. */
    void write(int tile, int x, int y, int length, int ink) {
        long bits = -1L >>> -length << x;
        if (ink == 0) {
            marks[tile << SHIFT | y] &= ~bits;
            return;
        }
        marks[tile << SHIFT | y] |= bits;
        if (inks[tile] != ink) {
            writeMixed(tile, y << SHIFT | x, length, ink);
        }
    }

    private void writeMixed(int tile, int from, int length, int ink) {
        if (inks[tile] != MIXED) {
            mix(tile);
        }
        for (int i = from; i < from + length; i++) {
            if (wide == null) {
                narrow[tile][i] = (byte) ink;
            } else {
                wide[tile][i] = ink;
            }
        }
    }

    private void mix(int tile) {
        grow();
        if (wide == null) {
            narrow[tile] = requireNonNullElseGet(narrow[tile], () -> new byte[PIXELS]);
            Arrays.fill(narrow[tile], (byte) inks[tile]);
        } else {
            wide[tile] = new int[PIXELS];
            Arrays.fill(wide[tile], inks[tile]);
        }
        inks[tile] = MIXED;
    }

    /** From now on, inks are the palette's values, in place of their numbers. */
    void widen(Palette palette) {
        int[][] widened = new int[inks.length][];
        for (int tile = 1; tile <= count; tile++) {
            if (inks[tile] == MIXED) {
                grow();
                widened[tile] = new int[PIXELS];
                for (int i = 0; i < PIXELS; i++) {
                    widened[tile][i] = palette.value(narrow[tile][i] & 0xFF);
                }
            }
            inks[tile] = palette.value(inks[tile]);
        }
        Arrays.fill(narrow, null);
        wide = widened;
    }

    private void grow() {
        if (++mixed % MIXED_A_POLL == 0) {
            context.reserve((long) MIXED_A_POLL * PIXELS * Integer.BYTES);
        }
    }

    void clear() {
        Arrays.fill(marks, 0, (count + 1) * SIDE, 0);
        count = 0;
        wide = null;
    }
}
