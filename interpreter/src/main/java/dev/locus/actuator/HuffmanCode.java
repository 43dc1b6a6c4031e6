package dev.locus.actuator;

import java.util.Arrays;

/** A prefix code of Deflate (RFC 1951, 3.2.2). Each symbol's bits are in the order in which they are written. */
final class HuffmanCode {
    private static final int LONGEST = 15;
    private static final int SYMBOL_BITS = 9;

    final int[] lengths;
    final int[] bits;

    /** A symbol whose length is 0 has no code. */
    HuffmanCode(int[] lengths) {
        this.lengths = lengths;
        bits = new int[lengths.length];
        int[] counts = new int[LONGEST + 1];
        for (int length : lengths) {
            counts[length]++;
        }
        int[] next = new int[LONGEST + 1];
        for (int length = 2; length <= LONGEST; length++) {
            next[length] = (next[length - 1] + counts[length - 1]) << 1;
        }
        for (int symbol = 0; symbol < lengths.length; symbol++) {
            if (lengths[symbol] > 0) {
                bits[symbol] = Integer.reverse(next[lengths[symbol]]++) >>> (Integer.SIZE - lengths[symbol]);
            }
        }
    }

    /** A short code for symbols that occur this often. At least two of them must occur. */
    static HuffmanCode forCounts(int[] counts) {
        int[] leaves = new int[counts.length];
        int used = 0;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            if (counts[symbol] > 0) {
                leaves[used++] = counts[symbol] << SYMBOL_BITS | symbol;
            }
        }
        Arrays.sort(leaves, 0, used);
        int[] depths = depths(leaves, used, 0);
        // The rarest symbol is the deepest. Counting rare symbols as commoner makes the tree flatter.
        for (int extra = 1; depths[0] > LONGEST; extra *= 2) {
            depths = depths(leaves, used, extra);
        }
        int[] lengths = new int[counts.length];
        for (int i = 0; i < used; i++) {
            lengths[leaves[i] & ((1 << SYMBOL_BITS) - 1)] = depths[i];
        }
        return new HuffmanCode(lengths);
    }

    // Huffman's algorithm. The leaves are sorted, and the inner nodes are made in the order of their weights, so the
    // lightest node is always at the front of one of those two lists.
    private static int[] depths(int[] leaves, int count, int extra) {
        int[] weights = new int[2 * count - 1];
        int[] parents = new int[weights.length];
        for (int i = 0; i < count; i++) {
            weights[i] = (leaves[i] >>> SYMBOL_BITS) + extra;
        }
        for (int node = count, leaf = 0, inner = count; node < weights.length; node++) {
            for (int child = 0; child < 2; child++) {
                int lightest = leaf < count && (inner == node || weights[leaf] <= weights[inner]) ? leaf++ : inner++;
                weights[node] += weights[lightest];
                parents[lightest] = node;
            }
        }
        int[] depths = new int[weights.length];
        for (int node = weights.length - 2; node >= 0; node--) {
            depths[node] = depths[parents[node]] + 1;
        }
        return depths;
    }
}
