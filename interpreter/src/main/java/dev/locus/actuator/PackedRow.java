package dev.locus.actuator;

import java.util.Arrays;

/**
 * The bytes of a picture's row that have ink, at 1, 2 or 4 bits a pixel. Where the ink lies is what a processor cannot guess, and a
 * wrong guess costs more than a byte does. So the loops here count with what they find, in place of branching on it.
 */
final class PackedRow {
    private static final byte[] MIRRORED = mirrored();

    /** Each byte's value, below its offset in the row. */
    final int[] bytes;

    int count;

    private final Raster raster;
    private final Box frame;
    private final int depth;
    private final long[] marks;
    private final int[] offsets;

    PackedRow(Raster raster, Box frame, int depth) {
        this.raster = raster;
        this.frame = frame;
        this.depth = depth;
        marks = new long[(frame.width() + Long.SIZE - 1) / Long.SIZE];
        offsets = new int[marks.length];
        bytes = new int[marks.length * Long.BYTES * depth + 1];
    }

    /** Packs eight indices of a byte each into the lowest {@code 8 * depth} bits, by merging neighbours. */
    static long pack(long indices, int depth) {
        long bits = (indices | indices >>> (8 - depth)) & 0x00FF00FF00FF00FFL;
        bits = (bits | bits >>> (16 - 2 * depth)) & 0x0000FFFF0000FFFFL;
        return (bits | bits >>> (32 - 4 * depth)) & ((1L << (8 * depth)) - 1);
    }

    /** Takes a row of the plane. */
    void read(int row) {
        int words = raster.marks(row, frame.left(), frame.width(), marks, offsets);
        int found = 0;
        for (int i = 0; i < words; ) {
            long rest = marks[i];
            int shift = Long.numberOfTrailingZeros(rest) & -Byte.SIZE;
            int inked = (int) (rest >>> shift) & 0xFF;
            int group = (offsets[i] + shift) / Byte.SIZE;
            rest ^= (long) inked << shift;
            marks[i] = rest;
            i += 1 - Raster.oneUnlessZero(rest);
            if (depth == 1) {
                bytes[found++] = group << Byte.SIZE | (MIRRORED[inked] & 0xFF);
            } else {
                found = addColours(row, group, inked, found);
            }
        }
        count = found;
    }

    private int addColours(int row, int group, int inked, int before) {
        long indices = raster.eightAt(frame.left() + group * Byte.SIZE, row) & (Tiles.onesAt(inked) * 0xFF);
        long packed = pack(Long.reverseBytes(indices), depth);
        int found = before;
        for (int i = 0; i < depth; i++) {
            int value = (int) (packed >>> (Byte.SIZE * (depth - 1 - i))) & 0xFF;
            bytes[found] = (group * depth + i) << Byte.SIZE | value;
            found += Raster.oneUnlessZero(value);
        }
        return found;
    }

    boolean hasSamePixels(PackedRow other) {
        return ((count ^ other.count) | (bytes[0] ^ other.bytes[0]) | (bytes[count - 1] ^ other.bytes[count - 1])) == 0
                && Arrays.equals(bytes, 0, count, other.bytes, 0, count);
    }

    // In a tile the leftmost pixel is the lowest bit, and in a PNG the highest.
    private static byte[] mirrored() {
        byte[] mirrored = new byte[1 << Byte.SIZE];
        for (int value = 0; value < mirrored.length; value++) {
            mirrored[value] = (byte) (Integer.reverse(value) >>> (Integer.SIZE - Byte.SIZE));
        }
        return mirrored;
    }
}
