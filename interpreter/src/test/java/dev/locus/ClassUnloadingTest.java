package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.engine.TierChoice;
import dev.locus.operation.OperationPage;
import dev.locus.runtime.TierLog;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ClassUnloadingTest {
    private static final int WARM_UP = 200;
    private static final int PROGRAMS = 10_000;
    private static final int SPARE_CLASSES = 100;
    private static final long SPARE_BYTES = 2 << 20;

    private static final ClassLoadingMXBean CLASSES = ManagementFactory.getClassLoadingMXBean();

    /** What is left after the collector has run. */
    private record Footprint(long classesEverLoaded, int classes, long heapBytes) {
        static Footprint measure() {
            // What a weak reference or a cleaner holds outlives the first collection.
            for (int i = 0; i < 3; i++) {
                System.gc();
            }
            return new Footprint(
                    CLASSES.getTotalLoadedClassCount(),
                    CLASSES.getLoadedClassCount(),
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
    }

    @Test
    void programsThatDifferOnlyInNumbersShareAClassAndNoValue() {
        try (IsolatePool pool = new IsolatePool(1, 0)) {
            IntStream.range(2, WARM_UP).forEach(number -> compileAndRun(pool, number, ""));
            long before = CLASSES.getTotalLoadedClassCount();
            IntStream.range(WARM_UP, PROGRAMS).forEach(number -> compileAndRun(pool, number, ""));
            assertThat(CLASSES.getTotalLoadedClassCount() - before).isLessThan(SPARE_CLASSES);
        }
    }

    @Test
    void compiledCodeGoesWithItsProgram() {
        // The isolate lives through both measurements, as a server's does, so whatever it keeps is counted.
        try (IsolatePool pool = new IsolatePool(1, 0)) {
            compileShapes(pool, 0, WARM_UP);
            Footprint before = Footprint.measure();
            compileShapes(pool, WARM_UP, PROGRAMS);
            Footprint after = Footprint.measure();
            System.out.println(before + " became " + after);

            assertThat(after.classesEverLoaded() - before.classesEverLoaded()).isGreaterThanOrEqualTo(PROGRAMS);
            assertThat(after.classes()).isLessThan(before.classes() + SPARE_CLASSES);
            assertThat(after.heapBytes()).isLessThan(before.heapBytes() + SPARE_BYTES);
        }
    }

    // Each bit of a program's number chooses an operator that changes nothing, so no two programs have one shape.
    private static void compileShapes(IsolatePool pool, int first, int count) {
        for (int number = first; number < first + count; number++) {
            compileAndRun(
                    pool,
                    number,
                    Integer.toBinaryString(number).replace("1", "*1").replace("0", "/1"));
        }
    }

    private static void compileAndRun(IsolatePool pool, int number, String factors) {
        Job job = Job.of("def f%1$d(n) = if n < 1 then %1$d else f%1$d(n - 1)%2$s + 1; rot is f%1$d(3);"
                        .formatted(number, factors))
                .with(TierChoice.COMPILED);
        OperationPage page = new OperationPage(0, 1);
        Outcome outcome =
                pool.run(interpreter -> interpreter.analyze(job, false, page)).outcome();
        assertThat(outcome.tiers().entries(TierLog.Tier.JIT)).isPositive();
        assertThat(page.operations().get(0).a()).isEqualTo(number + 3.0);
    }
}
