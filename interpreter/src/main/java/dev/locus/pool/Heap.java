package dev.locus.pool;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/**
 * Tells whether the heap has room. The JVM counts garbage as used memory, so a garbage collection is run before the
 * answer is "no".
 */
public final class Heap {
    private static final double CROWDED = 0.35;
    // The rest of the heap is for small runs, small requests and the garbage collector,
    // which allocate without checking.
    private static final double CEILING = 0.7;
    private static final double CEILING_WITH_GARBAGE = 0.85;

    // The young generation is not counted. Most of it is garbage, and live objects soon move to these pools.
    private static final List<MemoryPoolMXBean> OLDER = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && !pool.getName().contains("Eden"))
            .toList();

    private Heap() {}

    /** Whether live objects and these bytes together stay under the ceiling. */
    public static boolean hasRoom(long bytes) {
        if (share(used() + bytes) < (share(older() + bytes) < CROWDED ? CEILING_WITH_GARBAGE : CEILING)) {
            return true;
        }
        return holdsAfterCollection(bytes, CEILING);
    }

    /** Whether the heap is empty enough for any task, large or not, to allocate these bytes. */
    static boolean isRoomy(long bytes) {
        return (share(older() + bytes) < CROWDED && share(used() + bytes) < CEILING_WITH_GARBAGE)
                || holdsAfterCollection(bytes, CROWDED);
    }

    private static boolean holdsAfterCollection(long bytes, double most) {
        if (share(bytes) >= most) {
            return false;
        }
        System.gc();
        return share(used() + bytes) < most;
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static long older() {
        return OLDER.stream().mapToLong(pool -> pool.getUsage().getUsed()).sum();
    }

    private static double share(long bytes) {
        return (double) bytes / Runtime.getRuntime().maxMemory();
    }
}
