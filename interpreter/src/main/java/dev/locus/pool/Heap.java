package dev.locus.pool;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/** What the JVM knows of its own memory. Only a collection tells garbage from what is live, so a "no" is checked by one. */
public final class Heap {
    private static final double CROWDED = 0.35;
    // The rest is left for small runs, small requests and the collector, none of which ask first.
    private static final double CEILING = 0.7;
    private static final double CEILING_WITH_GARBAGE = 0.85;

    // New objects are left out: most are garbage, and those that are not soon move to these.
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

    /** Whether so little is live that any run may take these bytes. */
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
