package dev.locus.service.classroom;

import dev.locus.service.request.Messages;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class Sheet {
    public static final int MAX_BYTES = 4 << 20;

    /**
     * @param csv in the sheet's own charset
     * @param results those given, then a {@code missing} one for each row without work, and the sheet's warnings
     */
    @SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
    public record Filled(byte[] csv, Charset charset, ClassResults results) {}

    private Sheet() {}

    /** @throws Rejection naming the cause, and the option that settles it */
    public static Sheet parse(byte[] csv, @Nullable Charset sheetCharset, @Nullable String gradeColumn) {
        throw new UnsupportedOperationException();
    }

    /** Call it before grading. @throws Rejection if no row belongs to any of these students */
    public void check(List<Student> students) {
        throw new UnsupportedOperationException();
    }

    public Filled fill(ClassResults results, Messages messages) {
        throw new UnsupportedOperationException();
    }
}
