package dev.locus.service.pictures.ink;

import dev.locus.actuator.Box;
import dev.locus.actuator.Raster;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A set of pixels as horizontal runs. Unlike a {@link Mask}, its memory and its counts follow the ink, not the area. */
public final class Runs {
    // For each run: its row, its left end and its right end.
    private int[] data = new int[3];
    private int used;
    private int size;

    /** The pixels of a raster, by the top byte of their value. */
    public static List<Runs> byTopByte(Raster raster) {
        List<Runs> all = Stream.generate(Runs::new).limit(1 << Byte.SIZE).toList();
        raster.usedArea().ifPresent(area -> {
            for (int y = area.top(); y <= area.bottom(); y++) {
                int row = y;
                raster.runs(
                        row,
                        (left, length, value) ->
                                all.get(value >>> (Integer.SIZE - Byte.SIZE)).add(row, left, left + length - 1));
            }
        });
        return all;
    }

    public static Runs of(Mask mask) {
        Runs runs = new Runs();
        mask.forEachRun(runs::add);
        return runs;
    }

    public int size() {
        return size;
    }

    /** How many of these pixels are in the mask. */
    public int count(Mask mask) {
        return count(mask, mask);
    }

    /** How many of these pixels are in both masks. */
    public int count(Mask first, Mask second) {
        if (first.count() == 0 || second.count() == 0) {
            return 0;
        }
        int count = 0;
        for (int i = 0; i < used; i += 3) {
            count += first.countRun(data[i], data[i + 1], data[i + 2], second);
        }
        return count;
    }

    public void forEach(Mask.Pixels pixels) {
        for (int i = 0; i < used; i += 3) {
            for (int x = data[i + 1]; x <= data[i + 2]; x++) {
                pixels.at(x, data[i]);
            }
        }
    }

    /** There must be at least one pixel. */
    public Mask mask() {
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        for (int i = 0; i < used; i += 3) {
            left = Math.min(left, data[i + 1]);
            right = Math.max(right, data[i + 2]);
        }
        Mask mask = new Mask(new Box(left, data[0], right, data[used - 3]));
        for (int i = 0; i < used; i += 3) {
            mask.addRun(data[i], data[i + 1], data[i + 2]);
        }
        return mask;
    }

    // Runs come from top to bottom, and from left to right.
    private void add(int y, int left, int right) {
        size += right - left + 1;
        if (used > 0 && data[used - 3] == y && data[used - 1] == left - 1) {
            data[used - 1] = right;
            return;
        } else if (used == data.length) {
            data = Arrays.copyOf(data, 2 * used);
        }
        data[used++] = y;
        data[used++] = left;
        data[used++] = right;
    }
}
