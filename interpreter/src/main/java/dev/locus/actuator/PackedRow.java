package dev.locus.actuator;

/** One row of a picture, with 1, 2 or 4 bits for each pixel, in words whose highest bits are the leftmost. */
final class PackedRow {
    private final int left;
    private final int width;
    final int depth;
    // There is a spare word at each end, for a group of pixels that lies across the picture's edge.
    private final long[] words;
    private int first = Integer.MAX_VALUE;
    private int last = -1;

    PackedRow(Box frame, int depth) {
        left = frame.left();
        width = frame.width();
        this.depth = depth;
        words = new long[width * depth / Long.SIZE + 3];
    }

    /** Packs eight indices of a byte each into the lowest {@code 8 * depth} bits, by merging neighbours. */
    static long pack(long indices, int depth) {
        long bits = (indices | indices >>> (8 - depth)) & 0x00FF00FF00FF00FFL;
        bits = (bits | bits >>> (16 - 2 * depth)) & 0x0000FFFF0000FFFFL;
        return (bits | bits >>> (32 - 4 * depth)) & ((1L << (8 * depth)) - 1);
    }

    void clear() {
        for (int word = first; word <= last; word++) {
            words[word] = 0;
        }
        first = Integer.MAX_VALUE;
        last = -1;
    }

    /** Adds the eight pixels from a column of the plane on, which are given from left to right. */
    void addIndices(int column, long indices) {
        add(column, pack(indices, depth) << (Long.SIZE - 8 * depth));
    }

    /** Adds a word of packed pixels from a column of the plane on. */
    void add(int column, long packed) {
        int at = (column - left) * depth;
        int room = width * depth - at;
        if (at <= -Long.SIZE || room <= 0) {
            return;
        }
        long bits = room >= Long.SIZE ? packed : packed & (-1L << -room);
        int word = (at >> 6) + 1;
        words[word] |= bits >>> at;
        // Shifted in two steps, because Java takes a shift by 64 as one by 0.
        words[word + 1] |= bits << 1 << ~at;
        first = Math.min(first, word);
        last = word + 1;
    }

    boolean isBlank() {
        return last < 0;
    }

    boolean hasSamePixels(PackedRow other) {
        boolean same = first == other.first && last == other.last;
        for (int word = first; same && word <= last; word++) {
            same = words[word] == other.words[word];
        }
        return same;
    }

    int firstWord() {
        return Math.max(0, first - 1);
    }

    int lastWord() {
        return last - 1;
    }

    long word(int index) {
        return words[index + 1];
    }
}
