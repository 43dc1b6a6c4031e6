package dev.locus.service.pictures.ink;

import dev.locus.actuator.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A set of pixels on the plane, as rows of bits. Columns start at a multiple of 64, so that any two masks line up. */
public final class Mask {
    /** Hears one pixel. */
    public interface Pixels {
        void at(int x, int y);
    }

    /** Hears one horizontal run of pixels. Both ends belong to it. */
    public interface RunListener {
        void run(int y, int left, int right);
    }

    public record Pixel(int x, int y) {}

    /** Never add to it. */
    public static final Mask EMPTY = new Mask(new Box(0, 0, 0, 0));

    private final Box box;
    private final int firstWord;
    private final int words;
    private final long[] bits;

    /** An empty set with room for the box. */
    public Mask(Box box) {
        this.box = box;
        firstWord = box.left() >> 6;
        words = (box.right() >> 6) - firstWord + 1;

        bits = new long[words * box.height()];
    }

    /** Every pixel of a box. */
    public static Mask filled(Box box) {
        Mask mask = new Mask(box);
        mask.fill(box);
        return mask;
    }

    /** The room that it has, which may be more than it uses. */
    public Box box() {
        return box;
    }

    public boolean has(int x, int y) {
        return (word(x >> 6, y) >>> x & 1) != 0;
    }

    public void addRun(int y, int left, int right) {
        for (int column = left >> 6; column <= right >> 6; column++) {
            bits[index(column, y)] |= runBits(column, left, right);
        }
    }

    /** Adds as much of a box as there is room for. */
    public void fill(Box area) {
        for (int y = Math.max(box.top(), area.top()); y <= Math.min(box.bottom(), area.bottom()); y++) {
            addRun(y, Math.max(box.left(), area.left()), Math.min(box.right(), area.right()));
        }
    }

    /** Adds another set, as far as it lies in this one's words. */
    public void add(Mask other) {
        int first = Math.max(firstWord, other.firstWord);
        int count = Math.min(firstWord + words, other.firstWord + other.words) - first;
        int top = Math.max(box.top(), other.box.top());
        int to = index(first, top);
        int from = other.index(first, top);
        for (int y = top; y <= Math.min(box.bottom(), other.box.bottom()); y++, to += words, from += other.words) {
            for (int i = 0; i < count; i++) {
                bits[to + i] |= other.bits[from + i];
            }
        }
    }

    /** How many pixels of a run are both in this set and in another. */
    public int countRun(int y, int left, int right, Mask other) {
        int count = 0;
        for (int column = left >> 6; column <= right >> 6; column++) {
            long mine = word(column, y) & runBits(column, left, right);
            count += mine == 0 ? 0 : Long.bitCount(other == this ? mine : mine & other.word(column, y));
        }
        return count;
    }

    /** The part of a run that lies in one column of words. */
    private static long runBits(int column, int left, int right) {
        return (column == left >> 6 ? -1L << left : -1L) & (column == right >> 6 ? -1L >>> (63 - (right & 63)) : -1L);
    }

    public int count() {
        int count = 0;
        for (long word : bits) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public Mask and(Mask other) {
        return filtered(other, 0);
    }

    public Mask without(Mask other) {
        return filtered(other, -1L);
    }

    /** The pixels that are in a box. */
    public Mask within(Box window) {
        if (window.contains(box)) {
            return this;
        }
        Mask inside = new Mask(box);
        inside.fill(window);
        return and(inside);
    }

    public Mask or(Mask other) {
        Mask both = new Mask(box.union(other.box));
        both.add(this);
        both.add(other);
        return both;
    }

    /** Every pixel that is within the radius of one of these, in x and in y. */
    public Mask grown(int radius) {
        return spread(box.grownBy(radius), radius, 0);
    }

    /** The pixels that have only these within the radius. */
    public Mask shrunk(int radius) {
        return spread(box, radius, -1L);
    }

    public void forEach(Pixels pixels) {
        for (int y = box.top(); y <= box.bottom(); y++) {
            forEachInRow(y, pixels);
        }
    }

    public void forEachInRow(int y, Pixels pixels) {
        for (int column = firstWord; column < firstWord + words; column++) {
            for (long word = word(column, y); word != 0; word &= word - 1) {
                pixels.at(column << 6 | Long.numberOfTrailingZeros(word), y);
            }
        }
    }

    /** Reports the runs from top to bottom, and from left to right. */
    public void forEachRun(RunListener listener) {
        for (int y = box.top(); y <= box.bottom(); y++) {
            int left = 0;
            long inRun = 0;
            for (int column = firstWord; column <= firstWord + words; column++) {
                long word = word(column, y);
                for (long changes = word ^ (word << 1 | inRun); changes != 0; changes &= changes - 1) {
                    int x = column << 6 | Long.numberOfTrailingZeros(changes);
                    if ((word >>> x & 1) != 0) {
                        left = x;
                    } else {
                        listener.run(y, left, x - 1);
                    }
                }
                inRun = word >>> 63;
            }
        }
    }

    /** About as many of the pixels as are asked for, evenly spread. */
    public List<Pixel> sample(int most) {
        List<Pixel> sample = new ArrayList<>();
        int stride = 1 + count() / most;
        int[] skip = {0};
        forEachRun((y, left, right) -> {
            int x = left + skip[0];
            for (; x <= right; x += stride) {
                sample.add(new Pixel(x, y));
            }
            skip[0] = x - right - 1;
        });
        return sample;
    }

    /** The smallest box around the pixels, if there are any. */
    public Optional<Box> bounds() {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (int i = 0; i < bits.length; i++) {
            if (bits[i] != 0) {
                int x = (firstWord + i % words) << 6;
                left = Math.min(left, x + Long.numberOfTrailingZeros(bits[i]));
                right = Math.max(right, x + 63 - Long.numberOfLeadingZeros(bits[i]));
                bottom = box.top() + i / words;
                top = Math.min(top, bottom);
            }
        }
        return left > right ? Optional.empty() : Optional.of(new Box(left, top, right, bottom));
    }

    // Shrinking is growing the complement, so both are this, with every word read and written through the flip.
    private Mask spread(Box room, int radius, long flip) {
        Mask result = new Mask(room);
        // It has blank rows above and below, so that the second pass needs no test for the edges.
        long[] wide = new long[result.bits.length + 2 * radius * result.words];
        Arrays.fill(wide, flip);
        long[] row = new long[result.words + 2];
        for (int y = box.top(); y <= box.bottom(); y++) {
            System.arraycopy(bits, index(firstWord, y), row, 1 + firstWord - result.firstWord, words);
            int start = result.index(result.firstWord, y + radius);
            for (int i = 0; i < result.words; i++) {
                long before = row[i] ^ flip;
                long own = row[i + 1] ^ flip;
                long after = row[i + 2] ^ flip;
                long all = own;
                for (int shift = 1; shift <= radius; shift++) {
                    all |= own << shift | before >>> -shift | own >>> shift | after << -shift;
                }
                wide[start + i] = all;
            }
        }
        long[] out = result.bits;
        for (int offset = 0; offset <= 2 * radius * result.words; offset += result.words) {
            for (int i = 0; i < out.length; i++) {
                out[i] |= wide[offset + i];
            }
        }
        for (int i = 0; i < out.length; i++) {
            out[i] ^= flip;
        }
        return result;
    }

    /** The pixels of this set that are in another, or with a flip of all ones, those that are not. */
    private Mask filtered(Mask other, long flip) {
        Mask result = new Mask(box);
        result.add(other);
        for (int i = 0; i < bits.length; i++) {
            result.bits[i] = bits[i] & (result.bits[i] ^ flip);
        }
        return result;
    }

    private long word(int column, int y) {
        boolean inside = y >= box.top() && y <= box.bottom() && column >= firstWord && column < firstWord + words;
        return inside ? bits[index(column, y)] : 0;
    }

    private int index(int column, int y) {
        return (y - box.top()) * words + column - firstWord;
    }
}
