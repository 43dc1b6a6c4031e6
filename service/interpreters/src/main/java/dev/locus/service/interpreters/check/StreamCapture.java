package dev.locus.service.interpreters.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.messages.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads one stream of a process on a thread of its own, and stops soon after the limit. */
final class StreamCapture {
    // A process that escaped could hold the pipe open for ever.
    private static final long GRACE_MS = 2_000;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final int limit;
    private final Thread reader;

    StreamCapture(InputStream stream, int limit) {
        this.limit = limit;
        reader = new Thread(() -> read(stream), "locus-capture");
        reader.setDaemon(true);
        reader.start();
    }

    boolean overflowed() {
        return bytes.size() > limit;
    }

    String finish() throws InterruptedException {
        reader.join(GRACE_MS);
        return Text.decode(bytes.toByteArray(), UTF_8);
    }

    private void read(InputStream stream) {
        byte[] block = new byte[8192];
        try (stream) {
            for (int count; !overflowed() && (count = stream.read(block)) >= 0; ) {
                bytes.write(block, 0, count);
            }
        } catch (IOException closed) {
            // The process has ended. Keep what it printed so far.
        }
    }
}
