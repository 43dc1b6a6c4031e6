package dev.locus.service.admission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoryBudgetTest {
    private static final long MIB = 1 << 20;

    private final MemoryBudget budget = new MemoryBudget(256 * MIB);

    @Test
    void aGreedyCallerLeavesRoomForOthers() {
        for (long size : new long[] {40 * MIB, 2 * MIB, MIB, 1 << 10}) {
            while (budget.lease("greedy").hold(size)) {
                assertThat(budget.held()).isLessThan(budget.capacity());
            }
            assertThat(budget.lease("other").hold(size == 40 * MIB ? size : 1 << 10))
                    .isTrue();
        }
    }

    @Test
    void theLargestRequestFitsAnIdleServerBesideItsCallersSmallOnes() {
        MemoryBudget.Lease largest = budget.lease("a");
        assertThat(largest.hold(Long.MAX_VALUE)).isTrue();
        assertThat(budget.lease("a").hold(MIB)).isTrue();
        assertThat(budget.lease("b").hold(64 * MIB)).isFalse();
        largest.release();
        assertThat(budget.lease("b").hold(64 * MIB)).isTrue();
        assertThat(largest.hold(1)).isFalse();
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
            boolean granted = leases.get(i).hold(bytes);
            assertThat(granted || bytes > held[i]).isTrue();
            held[i] = granted ? bytes : held[i];
            assertThat(budget.held()).isEqualTo(Arrays.stream(held).sum()).isBetween(0L, budget.capacity());
        }
    }
}
