package dev.locus.service.transport;

import dev.locus.Heap;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/** Reads a body as it arrives. No thread waits for it, and it is charged for the bytes that have come, not those promised. */
final class Upload implements Runnable {
    private static final int PAGE = 16 << 10;
    private static final int HEAP_CHECK_PAGES = 256;
    // Most clients read no reply until they have sent everything, and would see only a broken connection.
    private static final long MOST_DRAINED = 128L << 20;

    private final Request request;
    private final Visit visit;
    private final BodyRule rule;
    private final Runnable then;
    private final List<ByteBuffer> pages = new ArrayList<>();
    private long received;

    private Upload(Request request, Visit visit, Runnable then) {
        this.request = request;
        this.visit = visit;
        this.then = then;
        rule = visit.door.body();
    }

    /** Gives the visit its body, or the reason why it has none, and then goes on, perhaps on another thread. */
    static void read(Request request, Visit visit, Runnable then) {
        if (request.getLength() > visit.door.body().limit()) {
            visit.loseBody(visit.door.body().tooLarge().get());
        }
        if (!visit.wantsBody()
                && (request.getLength() > MOST_DRAINED || request.getHeaders().contains(HttpHeader.EXPECT))) {
            then.run();
        } else {
            new Upload(request, visit, then).run();
        }
    }

    @Override
    public void run() {
        for (boolean ended = false; !ended; ) {
            Content.Chunk chunk = request.read();
            if (chunk == null) {
                request.demand(this);
                return;
            } else if (Content.Chunk.isFailure(chunk)) {
                lose(new Rejection(Problem.INVALID_REQUEST, "body.cut.short"));
                break;
            }
            received += chunk.remaining();
            ended = chunk.isLast() || received > MOST_DRAINED;
            try {
                if (visit.wantsBody()) {
                    keep(chunk.getByteBuffer(), ended);
                }
            } catch (Rejection refusal) {
                lose(refusal);
            } catch (OutOfMemoryError full) {
                lose(Visit.noMemory());
            } finally {
                chunk.release();
            }
        }
        then.run();
    }

    private void keep(ByteBuffer bytes, boolean last) {
        if (received > rule.limit()) {
            throw rule.tooLarge().get();
        }
        visit.hold(received * rule.weight());
        while (bytes.hasRemaining()) {
            if (pages.isEmpty() || !pages.get(pages.size() - 1).hasRemaining()) {
                addPage();
            }
            BufferUtil.put(bytes, pages.get(pages.size() - 1));
        }
        if (last) {
            ByteBuffer whole = ByteBuffer.allocate((int) received);
            pages.forEach(page -> whole.put(page.flip()));
            pages.clear();
            visit.receive(whole.array());
        }
    }

    private void addPage() {
        // The budget does not know what large runs hold just now, but the heap does.
        if (pages.size() % HEAP_CHECK_PAGES == HEAP_CHECK_PAGES - 1 && !Heap.hasRoom(received * (rule.weight() - 1))) {
            throw Visit.noMemory();
        }
        pages.add(ByteBuffer.allocate(request.getLength() > 0 ? (int) Math.min(PAGE, request.getLength()) : PAGE));
    }

    private void lose(Rejection why) {
        pages.clear();
        visit.loseBody(why);
    }
}
