package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.locus.engine.TierChoice;
import dev.locus.programs.ProgramGenerator;
import dev.locus.programs.Shrinker;
import dev.locus.runtime.TierLog.Tier;
import dev.locus.source.Diagnostic;
import dev.locus.source.Limits;
import dev.locus.source.Supervisor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Every tier must give what the walker gives, on whole generated programs, also when a limit stops them. For a long
 * run, set {@code -Dlocus.programs=20000}, and {@code -Dlocus.seed} to the first program's number.
 */
@Tag("slow")
class GeneratedProgramsTest {
    private static final int USUAL_PROGRAMS = 200;
    private static final int PROGRAMS = Integer.getInteger("locus.programs", USUAL_PROGRAMS);
    private static final long FIRST_SEED = Long.getLong("locus.seed", 0);

    // Time is the one limit that tiers meet at different places, so it is out of reach.
    private static final Limits ROOMY = Limits.DEFAULT.withSteps(5_000_000).withTimeMs(600_000);

    private static final List<TierChoice> FAST_TIERS = List.of(TierChoice.VM, TierChoice.COMPILED, TierChoice.AUTO);

    /** How many runs did each thing that the comparison is meant to cover. */
    private final Map<String, Integer> reached = new TreeMap<>();

    private int comparisons;

    @Test
    void everyTierAgreesWithTheWalker() {
        // One interpreter serves all runs, so whatever a stopped run leaves in its buffers meets the next.
        Interpreter interpreter = new Interpreter(new Helpers());
        int finished = IsolatePool.runAlone(onALargeStack -> (int) LongStream.range(FIRST_SEED, FIRST_SEED + PROGRAMS)
                .filter(seed -> compareProgram(interpreter, seed))
                .count());
        System.out.println(finished + " of " + PROGRAMS + " programs ran to their end. Runs: " + reached);
        if (PROGRAMS >= USUAL_PROGRAMS) {
            assertThat(finished).as("programs that ran to their end").isGreaterThan(PROGRAMS / 2);
            assertThat(reached)
                    .containsKeys("VM entered VM", "COMPILED entered LANES", "COMPILED entered JIT")
                    .containsKeys("AUTO entered WALKER", "AUTO entered LANES", "AUTO entered VM", "AUTO entered JIT")
                    .containsKeys("COMPILED bailed out of LANES", "AUTO bailed out of LANES", "printed")
                    .containsKeys(
                            "AUTO entered JIT for OPERATIONS",
                            "AUTO entered JIT for ORIGINS",
                            "AUTO entered JIT for PICTURE")
                    .containsKeys("AUTO entered JIT for EVENTS", "was helped")
                    .containsKeys("STEP_LIMIT_EXCEEDED", "CALL_DEPTH_EXCEEDED", "STEP_TOO_SMALL", "NOT_FINITE")
                    .containsKeys("UNDEFINED_POINTS", "LOOP_NEVER_RUNS")
                    .doesNotContainKeys("WALKER entered LANES", "WALKER entered JIT", "VM entered JIT");
        }
    }

    /** Stands for idle isolates. They do a piece at once, or late on another thread, or never, and are busy now and then. */
    private final class Helpers implements Supervisor {
        private final Random random = new Random(FIRST_SEED);

        @Override
        public void inspect(long comingBytes) {}

        @Override
        public boolean hasIdleCore() {
            return random.nextInt(12) > 0;
        }

        @Override
        public void offer(Runnable work) {
            count("was helped");
            switch (random.nextInt(3)) {
                case 0 -> work.run();
                case 1 -> ForkJoinPool.commonPool().execute(work);
                default -> {}
            }
        }
    }

    /** Says whether the program ran to its end. */
    private boolean compareProgram(Interpreter interpreter, long seed) {
        // Random's first numbers are alike for neighbouring seeds.
        Random random = new Random(new SplittableRandom(seed).nextLong());
        comparisons = (int) (seed % Observed.Sink.values().length);
        String text = ProgramGenerator.program(random);
        if (seed % 3 > 0) {
            // The picture that is compared then starts from what this one found to be hot.
            interpreter.render(Job.of(text).with(ROOMY));
        }
        Observed whole = compare(interpreter, seed, text, ROOMY);
        assertThat(whole.steps())
                .as("seed %d must compile: %s%n%s", seed, whole.diagnostics(), text)
                .isPositive();
        compare(interpreter, seed, text, ROOMY.withSteps(random.nextLong(whole.steps())));
        compare(interpreter, seed, text, ROOMY.withSteps(whole.steps() - 1 - random.nextLong(whole.steps() / 8 + 1)));
        compare(
                interpreter,
                seed,
                text,
                TestLimits.withCallDepth(ROOMY, 1 + random.nextInt(random.nextBoolean() ? 4 : 18)));
        return whole.diagnostics().stream().noneMatch(Diagnostic::isError);
    }

    private Observed compare(Interpreter interpreter, long seed, String text, Limits limits) {
        Job job = Job.of(text).with(limits);
        // Every program meets each kind of sink, as it is compared with four limits.
        Observed.Sink sink = Observed.Sink.values()[comparisons++ % Observed.Sink.values().length];
        Observed expected = observe(interpreter, job.with(TierChoice.WALKER), sink);
        expected.diagnostics().stream().map(Diagnostic::code).distinct().forEach(code -> count(code.name()));
        if (!expected.printed().isEmpty()) {
            count("printed");
        }
        for (TierChoice tier : FAST_TIERS) {
            if (difference(interpreter, job.with(tier), sink, expected).isPresent()) {
                Function<String, Optional<String>> differenceOf = candidate -> {
                    Job smaller = Job.of(candidate).with(limits);
                    return difference(
                            interpreter,
                            smaller.with(tier),
                            sink,
                            observe(interpreter, smaller.with(TierChoice.WALKER), sink));
                };
                String smallest = Shrinker.shrink(
                        text, candidate -> differenceOf.apply(candidate).isPresent());
                fail(
                        "seed %d on %s for %s, with %s: %s%n%s",
                        seed,
                        tier,
                        sink,
                        limits,
                        differenceOf.apply(smallest).orElse("it differed only once"),
                        smallest);
            }
        }
        return expected;
    }

    private Optional<String> difference(Interpreter interpreter, Job job, Observed.Sink sink, Observed expected) {
        try {
            return observe(interpreter, job, sink).differenceFrom(expected);
        } catch (RuntimeException | LinkageError crash) {
            return Optional.of(crash + " at "
                    + Arrays.stream(crash.getStackTrace()).limit(5).toList());
        }
    }

    private Observed observe(Interpreter interpreter, Job job, Observed.Sink sink) {
        return Observed.of(interpreter, job, sink, log -> {
            for (Tier tier : Tier.values()) {
                if (log.entries(tier) > 0) {
                    count(job.tier() + " entered " + tier);
                    count(job.tier() + " entered " + tier + " for " + sink);
                }
                if (log.bailouts(tier) > 0) {
                    count(job.tier() + " bailed out of " + tier);
                }
            }
        });
    }

    private void count(String event) {
        reached.merge(event, 1, Integer::sum);
    }
}
