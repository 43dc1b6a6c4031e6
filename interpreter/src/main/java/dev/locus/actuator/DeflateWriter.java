package dev.locus.actuator;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Writes Deflate blocks (RFC 1951) from runs that the caller has already found. It knows two kinds of repeat: of the last
 * byte, and of the last row.
 */
final class DeflateWriter {
    static final int SHORTEST_REPEAT = 3;

    private static final int LONGEST_REPEAT = 258;
    private static final int END_OF_BLOCK = 256;
    private static final int SYMBOLS = 286;
    private static final int TOKENS_A_BLOCK = 1 << 14;
    // A token is a byte, or a repeat's length added to one of these.
    private static final int OF_BYTE = 256;
    private static final int OF_ROW = OF_BYTE + LONGEST_REPEAT + 1;
    // Or it is a number of zeros, from none on, added to this. Most of a drawing is a few zeros and then a byte.
    // With one token for any such number, that needs no test which the processor would often guess wrong.
    private static final int ZEROS = OF_ROW + LONGEST_REPEAT + 1;
    private static final int TOKENS = ZEROS + LONGEST_REPEAT + 1;

    // A block's header lists the lengths of its code in a second code. Any complete one will do, so it is fixed.
    private static final int[] HEADER_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    private static final HuffmanCode HEADER =
            new HuffmanCode(new int[] {4, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 4, 4});
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final int rowSymbol;
    private final int rowExtraBits;
    private final int rowExtra;
    private final int[] counts = new int[TOKENS];
    private short[] tokens = new short[1 << 12];
    private int tokenCount;

    private byte[] bytes = new byte[0];
    private int size;
    private long bits;
    private int bitCount;

    /** A row has from 3 to 32,768 bytes. */
    DeflateWriter(int rowBytes) {
        int distance = rowBytes - 1;
        rowExtraBits = Math.max(0, log2(distance) - 1);
        rowSymbol = 2 * rowExtraBits + (distance >> rowExtraBits);
        rowExtra = distance & ((1 << rowExtraBits) - 1);
    }

    void zeros(int count) {
        if (count <= LONGEST_REPEAT) {
            add(ZEROS + count);
        } else {
            add(0);
            again(0, count - 1);
        }
    }

    /** Adds the last byte, which has this value, so many times more. */
    void again(int value, int count) {
        if (count >= SHORTEST_REPEAT) {
            repeat(OF_BYTE, count);
        } else {
            for (int i = 0; i < count; i++) {
                add(value);
            }
        }
    }

    void literal(int value) {
        add(value);
    }

    /** Adds at least three bytes, each of which equals the one a row before it. */
    void repeatRows(int count) {
        repeat(OF_ROW, count);
    }

    byte[] finish() {
        block(true);
        return Arrays.copyOf(bytes, size + (bitCount > 0 ? 1 : 0));
    }

    private void repeat(int kind, int count) {
        int left = count;
        while (left > LONGEST_REPEAT) {
            int length = Math.min(LONGEST_REPEAT, left - SHORTEST_REPEAT);
            add(kind + length);
            left -= length;
        }
        add(kind + left);
    }

    private void add(int token) {
        if (tokenCount == tokens.length) {
            makeRoom();
        }
        tokens[tokenCount++] = (short) token;
        counts[token]++;
    }

    private void makeRoom() {
        if (tokenCount < TOKENS_A_BLOCK) {
            tokens = Arrays.copyOf(tokens, 4 * tokenCount);
        } else {
            block(false);
        }
    }

    private void block(boolean last) {
        short[] used = usedTokens();
        HuffmanCode code = HuffmanCode.forCounts(symbolCounts(used));
        // Each token's bits, above six bits that say how many there are.
        long[] spellings = new long[TOKENS];
        int needed = size + (int) (spell(used, code, spellings) / Byte.SIZE) + SYMBOLS;
        if (needed > bytes.length) {
            bytes = Arrays.copyOf(bytes, last ? needed : 2 * needed);
        }
        header(last, code);
        writeTokens(spellings);
        write(code.bits[END_OF_BLOCK], code.lengths[END_OF_BLOCK]);
        tokenCount = 0;
        Arrays.fill(counts, 0);
    }

    // They are listed without a branch, as which they are cannot be guessed.
    private short[] usedTokens() {
        short[] used = new short[TOKENS + 1];
        int count = 0;
        for (int token = 0; token < TOKENS; token++) {
            used[count] = (short) token;
            count += Raster.oneUnlessZero(counts[token]);
        }
        return Arrays.copyOf(used, count);
    }

    private int[] symbolCounts(short[] used) {
        int[] symbolCounts = new int[SYMBOLS];
        for (int token : used) {
            if (token < ZEROS) {
                symbolCounts[symbol(token)] += counts[token];
            } else if (token - ZEROS > SHORTEST_REPEAT) {
                symbolCounts[0] += counts[token];
                symbolCounts[symbol(OF_BYTE + token - ZEROS - 1)] += counts[token];
            } else {
                symbolCounts[0] += counts[token] * (token - ZEROS);
            }
        }
        // A code needs two symbols, and a block may have nothing but an empty run of zeros.
        symbolCounts[0]++;
        symbolCounts[END_OF_BLOCK] = 1;
        return symbolCounts;
    }

    /** Returns how many bits the block's tokens take. */
    private long spell(short[] used, HuffmanCode code, long[] spellings) {
        long blockBits = 0;
        for (int token : used) {
            spellings[token] = token < ZEROS ? spelling(token, code) : spellingOfZeros(token - ZEROS, code);
            blockBits += counts[token] * (spellings[token] & 63);
        }
        return blockBits;
    }

    // This is write(), with its state in locals.
    private void writeTokens(long[] spellings) {
        long pending = bits;
        int pendingCount = bitCount;
        int at = size;
        for (int i = 0; i < tokenCount; i++) {
            long spelling = spellings[tokens[i]];
            pending |= spelling >>> 6 << pendingCount;
            pendingCount += (int) spelling & 63;
            LONGS.set(bytes, at, pending);
            at += pendingCount >>> 3;
            pending >>>= pendingCount & ~7;
            pendingCount &= 7;
        }
        bits = pending;
        bitCount = pendingCount;
        size = at;
    }

    private static int symbol(int token) {
        if (token < OF_BYTE) {
            return token;
        }
        int length = length(token);
        int over = length - SHORTEST_REPEAT;
        return length == LONGEST_REPEAT
                ? SYMBOLS - 1
                : END_OF_BLOCK + 1 + 4 * extraBits(length) + (over >> extraBits(length));
    }

    private static int length(int token) {
        return token - (token < OF_ROW ? OF_BYTE : OF_ROW);
    }

    private static int extraBits(int length) {
        return length == LONGEST_REPEAT ? 0 : Math.max(0, log2(length - SHORTEST_REPEAT) - 2);
    }

    private static int log2(int value) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value);
    }

    // There are only two distances, so each has a code of one bit: 0 for the last byte, and 1 for the last row.
    private long spelling(int token, HuffmanCode code) {
        long spelt = code.bits[symbol(token)];
        int count = code.lengths[symbol(token)];
        if (token >= OF_BYTE) {
            int extraBits = extraBits(length(token));
            spelt |= (long) ((length(token) - SHORTEST_REPEAT) & ((1 << extraBits) - 1)) << count;
            count += extraBits;
            spelt |= token >= OF_ROW ? (1L | (long) rowExtra << 1) << count : 0;
            count += token >= OF_ROW ? 1 + rowExtraBits : 1;
        }
        return spelt << 6 | count;
    }

    private long spellingOfZeros(int count, HuffmanCode code) {
        if (count == 0) {
            return 0;
        }
        long rest = count > SHORTEST_REPEAT ? spelling(OF_BYTE + count - 1, code) : spellingOfZeros(count - 1, code);
        return ((rest >>> 6 << code.lengths[0] | code.bits[0]) << 6) + (rest & 63) + code.lengths[0];
    }

    private void header(boolean last, HuffmanCode code) {
        int[] lengths = Arrays.copyOf(code.lengths, SYMBOLS + rowSymbol + 1);
        lengths[SYMBOLS] = 1;
        lengths[SYMBOLS + rowSymbol] = 1;
        write(last ? 1 : 0, 1);
        write(2, 2); // The block has codes of its own.
        write(SYMBOLS - 257, 5);
        write(rowSymbol, 5);
        write(HEADER_ORDER.length - 4, 4);
        for (int symbol : HEADER_ORDER) {
            write(HEADER.lengths[symbol], 3);
        }
        for (int at = 0; at < lengths.length; ) {
            int zeros = 0;
            while (zeros < 138 && lengths[at + zeros] == 0) {
                zeros++;
            }
            // Symbol 17 stands for 3 to 10 zeros, and 18 for 11 to 138.
            int symbol = zeros < 3 ? lengths[at] : zeros < 11 ? 17 : 18;
            write(HEADER.bits[symbol], HEADER.lengths[symbol]);
            if (zeros >= 3) {
                write(zeros - (zeros < 11 ? 3 : 11), zeros < 11 ? 3 : 7);
            }
            at += zeros < 3 ? 1 : zeros;
        }
    }

    // All eight bytes are stored each time, which is cheaper than asking how many are full.
    private void write(long value, int count) {
        bits |= value << bitCount;
        bitCount += count;
        LONGS.set(bytes, size, bits);
        size += bitCount >>> 3;
        bits >>>= bitCount & ~7;
        bitCount &= 7;
    }
}
