package dev.locus.service.http.intake;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** A connection that knows when the server is waiting for its client, and how fast that client is. */
final class WatchedEndPoint extends SocketChannelEndPoint {

    private enum Phase {
        IDLE,
        RECEIVING,
        WORKING,
        SENDING
    }

    private final Object lock = new Object();
    private Phase phase = Phase.IDLE;
    private long phaseBegan = System.nanoTime();
    private TransferPace pace = new TransferPace();
    private @Nullable RequestState waiting;
    // The first byte of the next request, if the check for a disconnect has already read it.
    private final ByteBuffer readAhead = ByteBuffer.allocate(1);

    WatchedEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
        super(channel, selector, key, scheduler);
    }

    @Override
    public int fill(ByteBuffer buffer) throws IOException {
        synchronized (lock) {
            int filled;
            if (readAhead.hasRemaining()) {
                filled = super.fill(buffer);
            } else {
                BufferUtil.append(buffer, readAhead.get(0));
                readAhead.clear();
                filled = 1;
            }
            if (filled > 0) {
                enter(phase == Phase.IDLE ? Phase.RECEIVING : phase);
                pace.moved(filled);
            }
            return filled;
        }
    }

    @Override
    public boolean flush(ByteBuffer... buffers) throws IOException {
        long before = BufferUtil.remaining(buffers);
        boolean flushed = super.flush(buffers);
        synchronized (lock) {
            enter(flushed ? phase : Phase.SENDING);
            pace.moved(before - BufferUtil.remaining(buffers));
        }
        return flushed;
    }

    void requestBegan() {
        enter(Phase.RECEIVING);
    }

    /**
     * Called when the whole request has been read. If {@code state} is null, the connection is not checked for a
     * disconnect.
     */
    void requestRead(@Nullable RequestState state) {
        synchronized (lock) {
            enter(Phase.WORKING);
            waiting = state;
        }
    }

    /**
     * Returns the request if its client disconnected while waiting for the reply. Jetty would notice that only when it
     * writes.
     */
    Optional<RequestState> disconnectedRequest(long afterMs) {
        synchronized (lock) {
            if (waiting == null || TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - phaseBegan) < afterMs) {
                return Optional.empty();
            }
            try {
                return Optional.ofNullable(getChannel().read(readAhead) < 0 ? waiting : null);
            } catch (IOException reset) {
                return Optional.ofNullable(waiting);
            }
        }
    }

    void requestEnded() {
        enter(Phase.IDLE);
    }

    boolean isTooSlow(long periodMs) {
        synchronized (lock) {
            return (phase == Phase.RECEIVING || phase == Phase.SENDING)
                    && pace.isTooSlow(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - phaseBegan), periodMs);
        }
    }

    /**
     * The nanoseconds for which the connection has been idle or has only begun to send a request, or -1 if it is in
     * use.
     */
    long unservedFor(long now) {
        synchronized (lock) {
            return phase == Phase.IDLE || (phase == Phase.RECEIVING && pace.isInFirstPeriod())
                    ? Math.max(0, now - phaseBegan)
                    : -1;
        }
    }

    private void enter(Phase next) {
        synchronized (lock) {
            if (phase != next) {
                phase = next;
                waiting = null;
                phaseBegan = System.nanoTime();
                pace = new TransferPace();
            }
        }
    }
}
