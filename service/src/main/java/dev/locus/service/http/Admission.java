package dev.locus.service.http;

import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IORunnable;

/** Bounds the grading requests in progress by the heap, since each holds its upload there. */
final class Admission {
    private static final long HEAP_OF_A_BATCH = 256L << 20;
    private static final int FEWEST_BATCHES = 2;
    private static final int MOST_BATCHES = 8;
    // A picture in JSON is held as bytes, as text, as a field and decoded.
    private static final int HEAP_PER_UPLOADED_BYTE = 12;
    private static final int PATIENCE_SECONDS = 10;

    private final Semaphore batches;
    private final int uploadMib;
    private final Semaphore uploads;

    Admission(long heap) {
        batches = new Semaphore((int) Math.max(FEWEST_BATCHES, Math.min(MOST_BATCHES, heap / HEAP_OF_A_BATCH)));
        uploadMib = (int) Math.min(Integer.MAX_VALUE, (heap / HEAP_PER_UPLOADED_BYTE) >> 20);
        uploads = new Semaphore(uploadMib);
    }

    void batch(Context ctx, IORunnable work) throws IOException {
        if (!batches.tryAcquire()) {
            throw Bodies.refuse(ctx, new Rejection(Problem.BUSY, "batch.busy"));
        }
        try {
            work.run();
        } finally {
            batches.release();
        }
    }

    /** A body under 1 MiB never waits. One of unknown length counts as the largest. */
    void single(Context ctx, int limit, IORunnable work) throws IOException, InterruptedException {
        long declared = ctx.req().getContentLengthLong();
        int mib = (int) Math.min(uploadMib, (declared < 0 ? limit : Math.min(limit, declared)) >> 20);
        if (!uploads.tryAcquire(mib, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            throw Bodies.refuse(ctx, new Rejection(Problem.BUSY, "busy"));
        }
        try {
            work.run();
        } finally {
            uploads.release(mib);
        }
    }
}
