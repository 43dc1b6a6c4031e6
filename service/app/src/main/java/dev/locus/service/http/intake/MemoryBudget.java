package dev.locus.service.http.intake;

import dev.locus.pool.Heap;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.util.HashMap;
import java.util.Map;

/**
 * The total memory that requests and replies may hold. Large ones cannot use the last eighth, and no caller can take
 * all that is left, so there is always room for another caller's small program.
 */
public final class MemoryBudget {
    private static final long SMALL = 1 << 20;
    private static final int SMALL_GREED = 16;

    private final long capacity;
    private final Map<String, Long> byCaller = new HashMap<>();
    private long free;

    public MemoryBudget(long capacity) {
        this.capacity = capacity;
        free = capacity;
    }

    public synchronized long held() {
        return capacity - free;
    }

    public Lease lease(String caller) {
        return new Lease(caller);
    }

    /** The memory that one request has reserved. It starts at zero. */
    public final class Lease {
        private final String caller;
        private long held;
        private long heapChecked;
        private boolean released;

        private Lease(String caller) {
            this.caller = caller;
        }

        /** Changes the reservation to this size, or throws a {@link Rejection}. Reducing it always succeeds. */
        public void hold(long bytes, long coming) {
            // Cap the reservation, because sizes are high estimates,
            // and the largest allowed request must fit on an idle server.
            if (!resize(this, Math.min(bytes, capacity / 4 * 3))) {
                throw new Rejection(Problem.BUSY, "busy.transfers");
            }
            // Large runs use memory that this budget does not count,
            // so the real heap is checked too, once for each further MiB.
            if (coming >= heapChecked + SMALL) {
                if (!Heap.hasRoom(coming)) {
                    throw new Rejection(Problem.NOT_ENOUGH_MEMORY, "busy.memory");
                }
                heapChecked = coming;
            }
        }

        public void release() {
            synchronized (MemoryBudget.this) {
                resize(this, 0);
                released = true;
            }
        }
    }

    private synchronized boolean resize(Lease lease, long bytes) {
        long growth = bytes - lease.held;
        long left = free - growth;
        long others = byCaller.getOrDefault(lease.caller, 0L) - lease.held;
        boolean room = bytes <= SMALL ? others <= SMALL_GREED * left : left >= capacity / 8 && others <= left;
        if (growth > 0 && (!room || lease.released)) {
            return false;
        }
        free = left;
        lease.held = bytes;
        byCaller.compute(lease.caller, (caller, before) -> others + bytes == 0 ? null : others + bytes);
        return true;
    }
}
