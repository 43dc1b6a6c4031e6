package dev.locus.service.classroom;

import dev.locus.service.request.Messages;

public final class ResultsCsv {
    private ResultsCsv() {}

    /** UTF-8, with a byte-order mark. */
    public static byte[] write(ClassResults results, Messages messages) {
        throw new UnsupportedOperationException();
    }
}
