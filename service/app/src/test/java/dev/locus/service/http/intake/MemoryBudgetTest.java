package dev.locus.service.http.intake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.errors.Rejection;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoryBudgetTest {
    private static final long MIB = 1 << 20;

    private static final long CAPACITY = 256 * MIB;
    private final MemoryBudget budget = new MemoryBudget(CAPACITY);

    @Test
    void aGreedyCallerLeavesRoomForOthers() {
        for (long size : new long[] {40 * MIB, 2 * MIB, MIB, 1 << 10}) {
            while (holds(budget.lease("greedy"), size)) {
                assertThat(budget.held()).isLessThan(CAPACITY);
            }
            assertThat(holds(budget.lease("other"), size == 40 * MIB ? size : 1 << 10))
                    .isTrue();
        }
    }

    @Test
    void theLargestRequestFitsAnIdleServerBesideItsCallersSmallOnes() {
        MemoryBudget.Lease largest = budget.lease("a");
        assertThat(holds(largest, Long.MAX_VALUE)).isTrue();
        assertThat(holds(budget.lease("a"), MIB)).isTrue();
        assertThat(holds(budget.lease("b"), 64 * MIB)).isFalse();
        largest.release();
        assertThat(holds(budget.lease("b"), 64 * MIB)).isTrue();
        assertThat(holds(largest, 1)).isFalse();
    }

    @Test
    void noSequenceOverdrawsItOrLosesAByte() {
        Random random = new Random(1);
        List<MemoryBudget.Lease> leases =
                IntStream.range(0, 60).mapToObj(i -> budget.lease("c" + i % 7)).toList();
        long[] held = new long[leases.size()];
        for (int step = 0; step < 20_000; step++) {
            int i = random.nextInt(held.length);
            long bytes = random.nextInt(1 << random.nextInt(28));
            boolean granted = holds(leases.get(i), bytes);
            assertThat(granted || bytes > held[i]).isTrue();
            held[i] = granted ? bytes : held[i];
            assertThat(budget.held()).isEqualTo(Arrays.stream(held).sum()).isBetween(0L, CAPACITY);
        }
    }

    private static boolean holds(MemoryBudget.Lease lease, long bytes) {
        try {
            lease.hold(bytes, 0);
            return true;
        } catch (Rejection refused) {
            return false;
        }
    }
}
