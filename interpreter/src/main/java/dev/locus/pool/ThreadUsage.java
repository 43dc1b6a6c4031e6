package dev.locus.pool;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;

/** What the current thread has used since this was made. */
final class ThreadUsage {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final long allocatedBefore = THREADS.getCurrentThreadAllocatedBytes();
    private final long cpuBefore = THREADS.getCurrentThreadCpuTime();

    /** The bytes allocated, including garbage. It is therefore an upper bound on the memory that the work holds. */
    long allocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes() - allocatedBefore;
    }

    long cpuMs() {
        return TimeUnit.NANOSECONDS.toMillis(THREADS.getCurrentThreadCpuTime() - cpuBefore);
    }
}
