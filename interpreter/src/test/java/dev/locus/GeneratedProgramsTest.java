package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.locus.engine.TierChoice;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationPage;
import dev.locus.programs.ProgramGenerator;
import dev.locus.programs.Shrinker;
import dev.locus.runtime.TierLog.Tier;
import dev.locus.source.Diagnostic;
import dev.locus.source.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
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
    private static final int USUAL_PROGRAMS = 160;
    private static final int PROGRAMS = Integer.getInteger("locus.programs", USUAL_PROGRAMS);
    private static final long FIRST_SEED = Long.getLong("locus.seed", 0);

    // Time is the one limit that tiers meet at different places, so it is out of reach.
    private static final Limits ROOMY = Limits.DEFAULT.withSteps(5_000_000).withTimeMs(600_000);

    private static final List<TierChoice> FAST_TIERS = List.of(TierChoice.VM, TierChoice.COMPILED, TierChoice.AUTO);

    /** How many runs did each thing that the comparison is meant to cover. */
    private final Map<String, Integer> reached = new TreeMap<>();

    @Test
    void everyTierAgreesWithTheWalker() {
        // One interpreter serves all runs, so whatever a stopped run leaves in its buffers meets the next.
        int finished = IsolatePool.runAlone(interpreter -> (int) LongStream.range(FIRST_SEED, FIRST_SEED + PROGRAMS)
                .filter(seed -> compareProgram(interpreter, seed))
                .count());
        System.out.println(finished + " of " + PROGRAMS + " programs ran to their end. Runs: " + reached);
        if (PROGRAMS >= USUAL_PROGRAMS) {
            assertThat(finished).as("programs that ran to their end").isGreaterThan(PROGRAMS / 2);
            assertThat(reached)
                    .containsKeys("VM entered VM", "COMPILED entered LANES", "COMPILED entered JIT")
                    .containsKeys("AUTO entered WALKER", "AUTO entered LANES", "AUTO entered VM", "AUTO entered JIT")
                    .containsKeys("COMPILED bailed out of LANES", "COMPILED bailed out of JIT")
                    .containsKeys("AUTO bailed out of LANES", "AUTO bailed out of JIT")
                    .containsKeys("STEP_LIMIT_EXCEEDED", "CALL_DEPTH_EXCEEDED", "STEP_TOO_SMALL", "NOT_FINITE")
                    .containsKeys("UNDEFINED_POINTS", "LOOP_NEVER_RUNS")
                    .doesNotContainKeys("WALKER entered LANES", "WALKER entered JIT", "VM entered JIT");
        }
    }

    /** Says whether the program ran to its end. */
    private boolean compareProgram(Interpreter interpreter, long seed) {
        // Random's first numbers are alike for neighbouring seeds.
        Random random = new Random(new SplittableRandom(seed).nextLong());
        String text = ProgramGenerator.program(random);
        Trace whole = compare(interpreter, seed, text, ROOMY);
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

    private Trace compare(Interpreter interpreter, long seed, String text, Limits limits) {
        Job job = Job.of(text).with(limits);
        Trace expected = trace(interpreter, job.with(TierChoice.WALKER));
        expected.codes().stream().distinct().forEach(code -> count(code.name()));
        for (TierChoice tier : FAST_TIERS) {
            if (difference(interpreter, job.with(tier), expected).isPresent()) {
                Function<String, Optional<String>> differenceOf = candidate -> {
                    Job smaller = Job.of(candidate).with(limits);
                    return difference(
                            interpreter, smaller.with(tier), trace(interpreter, smaller.with(TierChoice.WALKER)));
                };
                String smallest = Shrinker.shrink(
                        text, candidate -> differenceOf.apply(candidate).isPresent());
                fail(
                        "seed %d on %s, with %s: %s%n%s",
                        seed, tier, limits, differenceOf.apply(smallest).orElse("it differed only once"), smallest);
            }
        }
        return expected;
    }

    private Optional<String> difference(Interpreter interpreter, Job job, Trace expected) {
        Trace actual;
        try {
            actual = trace(interpreter, job);
        } catch (RuntimeException | LinkageError crash) {
            return Optional.of(crash + " at "
                    + Arrays.stream(crash.getStackTrace()).limit(5).toList());
        }
        if (actual.equals(expected)) {
            return Optional.empty();
        }
        int first = Arrays.mismatch(
                expected.operations().toArray(), actual.operations().toArray());
        return Optional.of("\nthe walker gave " + summary(expected, first) + "\nbut it gave " + summary(actual, first));
    }

    private static String summary(Trace trace, int firstDifferent) {
        List<Operation> operations = trace.operations();
        String operation = firstDifferent >= 0 && firstDifferent < operations.size()
                ? " (number " + firstDifferent + " is " + operations.get(firstDifferent) + ")"
                : "";
        return "%d operations%s, %d points, %d steps and %s"
                .formatted(operations.size(), operation, trace.points(), trace.steps(), trace.diagnostics());
    }

    private Trace trace(Interpreter interpreter, Job job) {
        OperationPage page = new OperationPage(0, Integer.MAX_VALUE);
        Outcome outcome = interpreter.analyze(job, false, page).outcome();
        for (Tier tier : Tier.values()) {
            if (outcome.tiers().entries(tier) > 0) {
                count(job.tier() + " entered " + tier);
            }
            if (outcome.tiers().bailouts(tier) > 0) {
                count(job.tier() + " bailed out of " + tier);
            }
        }
        return new Trace(page.operations(), outcome.diagnostics(), outcome.steps(), outcome.points());
    }

    private void count(String event) {
        reached.merge(event, 1, Integer::sum);
    }
}
