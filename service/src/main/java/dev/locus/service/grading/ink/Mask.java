package dev.locus.service.grading.ink;

import dev.locus.actuator.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongBinaryOperator;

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

    /** The room that it has, which may be more than it uses. */
    public Box box() {
        return box;
    }

    public boolean has(int x, int y) {
        return (word(x >> 6, y) >>> x & 1) != 0;
    }

    private void addWord(int column, int y, long pixels) {
        bits[index(column, y)] |= pixels;
    }

    public void addRun(int y, int left, int right) {
        for (int column = left >> 6; column <= right >> 6; column++) {
            addWord(column, y, runBits(column, left, right));
        }
    }

    /** Adds another set, whose pixels must lie in this one's room. */
    public void add(Mask other) {
        for (int y = Math.max(box.top(), other.box.top()); y <= Math.min(box.bottom(), other.box.bottom()); y++) {
            int end = Math.min(firstWord + words, other.firstWord + other.words);
            for (int column = Math.max(firstWord, other.firstWord); column < end; column++) {
                addWord(column, y, other.word(column, y));
            }
        }
    }

    /** How many pixels of a run are both in this set and in another. */
    public int countRun(int y, int left, int right, Mask other) {
        int count = 0;
        for (int column = left >> 6; column <= right >> 6; column++) {
            count += Long.bitCount(word(column, y) & other.word(column, y) & runBits(column, left, right));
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
        return combined(box, other, (mine, theirs) -> mine & theirs);
    }

    public Mask without(Mask other) {
        return combined(box, other, (mine, theirs) -> mine & ~theirs);
    }

    /** The pixels that are in a box. */
    public Mask within(Box window) {
        if (window.union(box).equals(window)) {
            return this;
        }
        Mask inside = new Mask(box);
        for (int y = Math.max(box.top(), window.top()); y <= Math.min(box.bottom(), window.bottom()); y++) {
            inside.addRun(y, Math.max(box.left(), window.left()), Math.min(box.right(), window.right()));
        }
        return and(inside);
    }

    public Mask or(Mask other) {
        return combined(box.union(other.box), other, (mine, theirs) -> mine | theirs);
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
        Mask wide = new Mask(room);
        for (int y = box.top(); y <= box.bottom(); y++) {
            for (int column = wide.firstWord; column < wide.firstWord + wide.words; column++) {
                long before = word(column - 1, y) ^ flip;
                long own = word(column, y) ^ flip;
                long after = word(column + 1, y) ^ flip;
                long all = own;
                for (int shift = 1; shift <= radius; shift++) {
                    all |= own << shift | before >>> -shift | own >>> shift | after << -shift;
                }
                wide.addWord(column, y, all ^ flip);
            }
        }
        Mask result = new Mask(room);
        for (int i = 0; i < result.bits.length; i++) {
            long all = 0;
            for (int at = i - radius * wide.words; at <= i + radius * wide.words; at += wide.words) {
                all |= (at >= 0 && at < wide.bits.length ? wide.bits[at] : 0) ^ flip;
            }
            result.bits[i] = all ^ flip;
        }
        return result;
    }

    private Mask combined(Box room, Mask other, LongBinaryOperator operator) {
        Mask result = new Mask(room);
        for (int y = room.top(); y <= room.bottom(); y++) {
            for (int column = result.firstWord; column < result.firstWord + result.words; column++) {
                result.addWord(column, y, operator.applyAsLong(word(column, y), other.word(column, y)));
            }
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
