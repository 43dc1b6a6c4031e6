package dev.locus.service.classroom;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a class handed in, sorted by student. Files are read only when they are graded. */
public final class Submissions {
    public static final int MAX_ZIP_BYTES = 64 << 20;

    private Submissions() {}

    /** @throws Rejection if it is no zip, is broken or encrypted, or is past a limit */
    public static Submissions ofZip(byte[] zip, @Nullable Charset nameCharset) {
        throw new UnsupportedOperationException();
    }

    public static Submissions ofFolder(Path folder, @Nullable Charset nameCharset) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** A class of one. The file is graded whatever its name ends in. */
    public static Submissions ofFile(String name, byte[] content) {
        throw new UnsupportedOperationException();
    }

    /** Whether a file starts as a zip, RAR or 7z archive does, and so is one for {@link #ofZip} to read or refuse. */
    public static boolean isArchive(byte[] content) {
        throw new UnsupportedOperationException();
    }

    public Layout layout() {
        throw new UnsupportedOperationException();
    }

    public List<Student> students() {
        throw new UnsupportedOperationException();
    }
}
