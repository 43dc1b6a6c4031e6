package dev.locus.service.pictures.ink;

import dev.locus.actuator.Box;
import dev.locus.actuator.Raster;
import java.util.ArrayList;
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

    private static final int UNCOUNTED = -1;

    private final Box box;
    // The rows and words that are stored. The result of an operation leaves out those that must be blank.
    private final int top;
    private final int bottom;
    private final int firstWord;
    private final int words;
    private final long[] bits;
    // Two threads that share a finished mask may both count it, and get the same.
    private int count = UNCOUNTED;

    /** An empty set with room for the box. Only such a one may be added to. */
    public Mask(Box box) {
        this(box, box);
    }

    private Mask(Box box, Box stored) {
        this.box = box;
        top = stored.top();
        bottom = stored.bottom();
        firstWord = stored.left() >> 6;
        words = (stored.right() >> 6) - firstWord + 1;
        bits = new long[words * stored.height()];
    }

    private Box stored() {
        return new Box(firstWord << 6, top, ((firstWord + words) << 6) - 1, bottom);
    }

    /** The pixels that have a value, of a raster whose left edge is at a multiple of 64. */
    public static Mask of(Raster raster) {
        Mask mask = new Mask(raster.usedArea().orElse(EMPTY.box));
        raster.words((left, y, word) -> mask.bits[mask.index(left >> 6, y)] = word);
        return mask;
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
        return bit(x, y) != 0;
    }

    /** 1 if it has the pixel, and else 0. Adding these up is faster than testing each, where they cannot be guessed. */
    public int bit(int x, int y) {
        return (int) (word(x >> 6, y) >>> x) & 1;
    }

    public void addRun(int y, int left, int right) {
        count = UNCOUNTED;
        for (int column = left >> 6; column <= right >> 6; column++) {
            bits[index(column, y)] |= runBits(column, left, right);
        }
    }

    /** Adds as much of a box as there is room for. */
    public void fill(Box area) {
        box.overlap(area).ifPresent(part -> {
            count = UNCOUNTED;
            for (int column = part.left() >> 6; column <= part.right() >> 6; column++) {
                long run = runBits(column, part.left(), part.right());
                for (int at = index(column, part.top()); at <= index(column, part.bottom()); at++) {
                    bits[at] |= run;
                }
            }
        });
    }

    /** Adds another set, as far as it lies in this one's words. */
    public void add(Mask other) {
        count = UNCOUNTED;
        combine(other, this, Combination.OR);
    }

    private enum Combination {
        OR,
        AND,
        WITHOUT
    }

    /** Changes the words of {@code result} that {@code other} stores too. It reads this one's, which must store them all. */
    private void combine(Mask other, Mask result, Combination how) {
        int first = Math.max(result.firstWord, other.firstWord);
        int width = Math.min(result.firstWord + result.words, other.firstWord + other.words) - first;
        int from = Math.max(result.top, other.top);
        int rows = Math.min(result.bottom, other.bottom) - from + 1;
        for (int column = first; column < first + width; column++) {
            int own = index(column, from);
            int theirs = other.index(column, from);
            int to = result.index(column, from);
            for (int row = 0; row < rows; row++) {
                long a = bits[own + row];
                long b = other.bits[theirs + row];
                result.bits[to + row] = how == Combination.OR ? a | b : how == Combination.AND ? a & b : a & ~b;
            }
        }
    }

    /** How many pixels of a run are both in this set and in another. */
    public int countRun(int y, int left, int right, Mask other) {
        int count = 0;
        for (int column = left >> 6; column <= right >> 6; column++) {
            long mine = word(column, y) & runBits(column, left, right);
            count += Long.bitCount(other == this ? mine : mine & other.word(column, y));
        }
        return count;
    }

    /** The part of a run that lies in one column of words. */
    private static long runBits(int column, int left, int right) {
        return (column == left >> 6 ? -1L << left : -1L) & (column == right >> 6 ? -1L >>> (63 - (right & 63)) : -1L);
    }

    public int count() {
        if (count == UNCOUNTED) {
            int sum = 0;
            for (long word : bits) {
                sum += Long.bitCount(word);
            }
            count = sum;
        }
        return count;
    }

    public Mask and(Mask other) {
        Mask both = new Mask(box, stored().overlap(other.stored()).orElse(EMPTY.box));
        if (stored().overlap(other.stored()).isPresent()) {
            combine(other, both, Combination.AND);
        }
        return both;
    }

    public Mask without(Mask other) {
        Mask rest = new Mask(box, stored());
        System.arraycopy(bits, 0, rest.bits, 0, bits.length);
        combine(other, rest, Combination.WITHOUT);
        return rest;
    }

    /** The pixels that are in a box. */
    public Mask within(Box window) {
        return window.contains(box)
                ? this
                : and(window.overlap(box).map(Mask::filled).orElse(EMPTY));
    }

    public Mask or(Mask other) {
        Mask both = new Mask(
                box.union(other.box),
                count() == 0 ? other.stored() : other.count() == 0 ? stored() : stored().union(other.stored()));
        both.add(this);
        both.add(other);
        return both;
    }

    /** Every pixel that is within the radius of one of these, in x and in y. */
    public Mask grown(int radius) {
        Box room = box.grownBy(radius);
        Mask grown = new Mask(room, bounds().map(ink -> ink.grownBy(radius)).orElse(EMPTY.box));
        for (int column = firstWord; column < firstWord + words; column++) {
            for (int y = top, at = index(column, top); y <= bottom; y++, at++) {
                if (bits[at] != 0) {
                    grown.spread(column, y, bits[at], radius);
                }
            }
        }
        return grown;
    }

    private void spread(int column, int y, long word, int radius) {
        long before = 0;
        long own = word;
        long after = 0;
        for (int shift = 1; shift <= radius; shift++) {
            before |= word << -shift;
            own |= word << shift | word >>> shift;
            after |= word >>> -shift;
        }
        addDown(column - 1, y, before, radius);
        addDown(column, y, own, radius);
        addDown(column + 1, y, after, radius);
    }

    private void addDown(int column, int y, long word, int radius) {
        if (word != 0) {
            int middle = index(column, y);
            bits[middle] |= word;
            for (int away = 1; away <= radius; away++) {
                bits[middle - away] |= word;
                bits[middle + away] |= word;
            }
        }
    }

    /** The pixels that have only these within the radius. */
    public Mask shrunk(int radius) {
        Mask shrunk = new Mask(box, stored());
        for (int column = firstWord; column < firstWord + words; column++) {
            for (int y = top, at = index(column, top); y <= bottom; y++, at++) {
                long kept = bits[at];
                for (int row = y - radius; kept != 0 && row <= y + radius; row++) {
                    long own = word(column, row);
                    kept &= own;
                    for (int shift = 1; kept != 0 && shift <= radius; shift++) {
                        kept &= (own << shift | word(column - 1, row) >>> -shift)
                                & (own >>> shift | word(column + 1, row) << -shift);
                    }
                }
                shrunk.bits[at] = kept;
            }
        }
        return shrunk;
    }

    public void forEach(Pixels pixels) {
        for (int y = top; y <= bottom; y++) {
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
        for (int y = top; y <= bottom; y++) {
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
        Box found = null;
        for (int column = firstWord; column < firstWord + words; column++) {
            int first = index(column, top);
            int last = index(column, bottom);
            long all = 0;
            for (int at = first; at <= last; at++) {
                all |= bits[at];
            }
            if (all != 0) {
                int start = first;
                while (bits[first] == 0) {
                    first++;
                }
                while (bits[last] == 0) {
                    last--;
                }
                Box own = new Box(
                        (column << 6) + Long.numberOfTrailingZeros(all),
                        top + first - start,
                        (column << 6) + 63 - Long.numberOfLeadingZeros(all),
                        top + last - start);
                found = found == null ? own : found.union(own);
            }
        }
        return Optional.ofNullable(found);
    }

    private long word(int column, int y) {
        boolean inside = ((y - top) | (bottom - y) | (column - firstWord) | (firstWord + words - 1 - column)) >= 0;
        return inside ? bits[index(column, y)] : 0;
    }

    // Column by column, because a figure has many more rows than words, and long loops are the fast ones.
    private int index(int column, int y) {
        return (column - firstWord) * (bottom - top + 1) + y - top;
    }
}
