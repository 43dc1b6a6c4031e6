package dev.locus.service.pictures.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The JDK's reader of BMP files allocates whatever sizes a header states, so they are checked first. */
final class Bitmaps {
    private static final int PIXELS_AT = 10;
    private static final int HEADER_SIZE = 14;
    private static final int COMPRESSION = 30;
    private static final int PIXELS_SIZE = 34;
    private static final int PROFILE_SIZE = 130;

    private static final int RUNS_OF_8_BITS = 1;
    private static final int RUNS_OF_4_BITS = 2;
    private static final int INNER_JPEG = 4;
    private static final int INNER_PNG = 5;

    private Bitmaps() {}

    /** A picture inside it is refused: only printers use that form, and its sides would escape the limit. */
    static boolean isSafeToRead(byte[] file) {
        long compression = field(file, COMPRESSION);
        boolean runs = compression == RUNS_OF_8_BITS || compression == RUNS_OF_4_BITS;
        return compression != INNER_JPEG
                && compression != INNER_PNG
                && unsigned(file, PIXELS_AT) <= file.length
                && field(file, PROFILE_SIZE) <= file.length
                && (!runs || field(file, PIXELS_SIZE) <= file.length);
    }

    // Older headers are shorter, and lack the later fields.
    private static long field(byte[] file, int at) {
        return at < HEADER_SIZE + unsigned(file, HEADER_SIZE) ? unsigned(file, at) : 0;
    }

    private static long unsigned(byte[] file, int at) {
        return at + Integer.BYTES > file.length
                ? 0
                : Integer.toUnsignedLong(
                        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(at));
    }
}
