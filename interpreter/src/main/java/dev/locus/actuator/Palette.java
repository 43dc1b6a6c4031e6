package dev.locus.actuator;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Up to 255 values, numbered from 1 in the order of their first use. Number 0 is the value 0. */
final class Palette {
    private static final int MOST = 255;
    private static final int HASH_BITS = 10;
    private static final int SCRAMBLER = 0x9E3779B9;

    private final int[] values = new int[MOST + 1];
    // A hash table of the numbers. Programs and brushes may change the colour at every pixel.
    private final byte[] hashed = new byte[1 << HASH_BITS];
    private int size;

    /** Adds the value if it is new. Returns -1 if there is no room for it. */
    int numberOf(int value) {
        int place = placeOf(value);
        if (hashed[place] == 0 && value != 0) {
            if (size == MOST) {
                return -1;
            }
            values[++size] = value;
            hashed[place] = (byte) size;
        }
        return hashed[place] & 0xFF;
    }

    /** Returns 0 for a value that it lacks. */
    int find(int value) {
        return hashed[placeOf(value)] & 0xFF;
    }

    private int placeOf(int value) {
        int place = (value * SCRAMBLER) >>> (Integer.SIZE - HASH_BITS);
        while (values[hashed[place] & 0xFF] != value && hashed[place] != 0) {
            place = (place + 1) & (hashed.length - 1);
        }
        return place;
    }

    int value(int number) {
        return values[number];
    }

    /** By their numbers. */
    IntStream values() {
        return Arrays.stream(values, 0, size + 1);
    }

    void clear() {
        size = 0;
        Arrays.fill(hashed, (byte) 0);
    }
}
