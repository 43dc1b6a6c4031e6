package dev.locus.actuator;

import dev.locus.source.RunContext;
import java.nio.ByteBuffer;

/**
 * Compresses a picture of few colours to the zlib stream of a PNG, in time that follows its ink. Blank tiles are never
 * read, and the zeros between two inked bytes are counted and not written out.
 */
final class SparseRows {
    private static final int ADLER_MODULUS = 65_521;
    private static final int POLL_EVERY = 256;

    private final int rowBytes;
    private final long totalBytes;
    private final DeflateWriter out;
    // What is read and not yet written: more of the last byte and then zeros, or else bytes of repeated rows.
    private int last;
    private int again;
    private int zeros;
    private int repeated;
    // The Adler checksum's two sums. A zero adds nothing to either, once the stream's length is known.
    private long sum;
    private long weightedSum;
    private long rowSum;
    private long rowMoment;

    private SparseRows(int rowBytes, int rows) {
        this.rowBytes = rowBytes;
        totalBytes = (long) rowBytes * rows;
        out = new DeflateWriter(rowBytes);
    }

    /** Whether a row, with the byte that names its filter, is long enough to be repeated. */
    static boolean fits(int width, int depth) {
        return rowBytes(width, depth) >= DeflateWriter.SHORTEST_REPEAT;
    }

    static int rowBytes(int width, int depth) {
        return 1 + (width * depth + Byte.SIZE - 1) / Byte.SIZE;
    }

    static byte[] compress(Raster raster, Png.Place place, int depth, RunContext context) {
        Box frame = place.frame();
        SparseRows rows = new SparseRows(rowBytes(frame.width(), depth), frame.height());
        PackedRow row = new PackedRow(raster, frame, depth);
        PackedRow previous = new PackedRow(raster, frame, depth);
        for (int y = 0; y < frame.height(); y++) {
            if (y % POLL_EVERY == 0) {
                context.check();
            }
            row.read(place.planeRow(y));
            rows.add(y, row, previous);
            PackedRow next = previous;
            previous = row;
            row = next;
        }
        return rows.finish();
    }

    private void add(int y, PackedRow row, PackedRow previous) {
        if (row.count == 0) {
            writeRepeats();
            zeros += rowBytes;
            return;
        } else if (row.hasSamePixels(previous)) {
            writeRuns();
            last = 0;
            repeated += rowBytes;
        } else {
            writeRepeats();
            addBytes(row);
        }
        sum += rowSum;
        weightedSum += rowSum * (totalBytes - (long) y * rowBytes) - rowMoment;
    }

    private void addBytes(PackedRow row) {
        rowSum = 0;
        rowMoment = 0;
        int done = 0;
        for (int i = 0; i < row.count; i++) {
            int inked = row.bytes[i] & 0xFF;
            // The filter's byte comes first, and is 0 too.
            int at = 1 + (row.bytes[i] >> Byte.SIZE);
            zeros += at - done;
            if ((zeros | (inked ^ last)) == 0) {
                again++;
            } else {
                writeRuns();
                out.literal(inked);
                last = inked;
            }
            done = at + 1;
            rowSum += inked;
            rowMoment += (long) inked * at;
        }
        zeros += rowBytes - done;
    }

    private void writeRuns() {
        if (again > 0) {
            out.again(last, again);
            again = 0;
        }
        out.zeros(zeros);
        zeros = 0;
    }

    private void writeRepeats() {
        if (repeated > 0) {
            out.repeatRows(repeated);
            repeated = 0;
        }
    }

    private byte[] finish() {
        writeRepeats();
        writeRuns();
        byte[] deflated = out.finish();
        return ByteBuffer.allocate(2 + deflated.length + Integer.BYTES)
                .putShort((short) 0x7801) // RFC 1950: Deflate with a window of 32 KiB, at the fastest level.
                .put(deflated)
                .putShort((short) ((totalBytes + weightedSum) % ADLER_MODULUS))
                .putShort((short) ((1 + sum) % ADLER_MODULUS))
                .array();
    }
}
