package dev.locus;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.engine.TierChoice;
import dev.locus.operation.Operation;
import dev.locus.source.Code;
import dev.locus.source.Limits;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private static final List<String> ENDLESS = List.of(
            "while 1 { }",
            "def f() { while 1 { } } f();",
            "def g() { while 1 { yield 1; } } for x in g() { }",
            "def f(n) = if n == 0 then 0 else f(n - 1) + f(n - 1); f(100);");

    @ParameterizedTest
    @CsvSource({"(,)", "abs(,)", "+,''", "1**,''", "'not ',''", "'if 1 then ',' else 0'", "'if ',' then 1 else 0'"})
    void nestingStopsAt256(String open, String close) {
        assertThat(Trace.of("rot is " + open.repeat(256) + "1" + close.repeat(256) + ";")
                        .operations())
                .extracting(Operation::a)
                .containsExactly(1.0);
        assertRefused(Job.of("rot is " + open.repeat(257) + "1" + close.repeat(257) + ";"), Code.NESTING_TOO_DEEP, 256);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "not ", "if ", "if 1 then "})
    void aHundredThousandOpenLevelsAreOneError(String open) {
        assertRefused(Job.of("rot is " + open.repeat(100_000)), Code.NESTING_TOO_DEEP, 256);
    }

    @Test
    void aHundredThousandOpenBlocksAreOneError() {
        assertRefused(Job.of("if 1 {".repeat(100_000)), Code.NESTING_TOO_DEEP, 256);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void blocksStopAt256(TierChoice tier) {
        for (String open : List.of("if 1 {", "while not x {", "for i from 1 to 1 step 1 {")) {
            IntFunction<Job> nested =
                    depth -> job(tier, open.repeat(depth) + "x = 7;" + "}".repeat(depth) + "rot is x;");
            assertGives(nested.apply(256), 7);
            assertRefused(nested.apply(257), Code.NESTING_TOO_DEEP, 256);
        }
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void blocksAndBracketsShareTheLimit(TierChoice tier) {
        IntFunction<Job> nested = brackets -> job(
                tier,
                "def f() {" + "if 1 {".repeat(127) + "return " + "(".repeat(brackets) + "7" + ")".repeat(brackets) + ";"
                        + "}".repeat(128) + "rot is f();");
        assertGives(nested.apply(128), 7);
        assertRefused(nested.apply(129), Code.NESTING_TOO_DEEP, 256);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void fiveThousandElseIfsAreFlat(TierChoice tier) {
        String statement = series(5_000, "if x == # { return -#; }", " else ");
        String expression = series(5_000, "if x == # then -#", " else ");
        assertGives(job(tier, "def f(x) {" + statement + "} rot is f(5000);"), -5_000);
        assertGives(job(tier, "def f(x) = " + expression + " else 0; rot is f(5000);"), -5_000);
        assertGives(job(tier, "for x from 5000 to 5000 step 1 draw ((" + expression + " else 0) / 10, 0);"), -500);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void fiveThousandAndsOrOrsAreFlat(TierChoice tier) {
        assertGives(job(tier, "def f(x) = " + series(5_000, "x == #", " or ") + "; rot is f(5000);"), 1);
        assertGives(job(tier, "def f(x) = " + series(5_000, "x != #", " and ") + "; rot is f(5000);"), 0);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void callsStopAtDepth4096(TierChoice tier) {
        String down = "def down(n) = if n == 1 then 1 else 1 + down(n - 1);";
        assertGives(job(tier, down + "rot is down(4096);"), 4_096);
        assertRefused(job(tier, down + "rot is down(4097);"), Code.CALL_DEPTH_EXCEEDED, 4_096);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void theDeepestCallsMayEachHold200Brackets(TierChoice tier) {
        String down =
                "def down(n) = if n == 1 then 0 else " + "1 + (".repeat(200) + "down(n - 1)" + ")".repeat(200) + ";";
        assertGives(job(tier, down + "rot is down(4096);"), 200 * 4_095);
        assertRefused(job(tier, down + "rot is down(4097);"), Code.CALL_DEPTH_EXCEEDED, 4_096);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void theDeepestCallsMayEachHold200Blocks(TierChoice tier) {
        String down = "def down(n) {" + "while n > 1 {".repeat(200) + "return 1 + down(n - 1);" + "}".repeat(201);
        assertGives(job(tier, down + "rot is down(4096);"), 4_095);
        assertRefused(job(tier, down + "rot is down(4097);"), Code.CALL_DEPTH_EXCEEDED, 4_096);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void generatorsStopAtDepth4096(TierChoice tier) {
        String relay =
                "def relay(n) { if n == 1 { yield 1; yield 2; } else { for x in relay(n - 1) { yield x + 1; } } }";
        assertGives(job(tier, relay + "for x in relay(4000) { rot is x; }"), 4_000, 4_001);
        assertGives(job(tier, relay + "for x in relay(4096) { rot is x; }"), 4_096, 4_097);
        assertRefused(job(tier, relay + "for x in relay(4097) { rot is x; }"), Code.CALL_DEPTH_EXCEEDED, 4_096);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void endlessProgramsEndAtALimit(TierChoice tier) {
        assertRefused(job(tier, "def f() = f(); f();"), Code.CALL_DEPTH_EXCEEDED, 4_096);
        assertRefused(job(tier, "def f() { g(); } def g() { f(); } f();"), Code.CALL_DEPTH_EXCEEDED, 4_096);
        for (String endless : ENDLESS) {
            assertRefused(
                    job(tier, endless).with(Limits.DEFAULT.withSteps(1_000_000)), Code.STEP_LIMIT_EXCEEDED, 1_000_000L);
        }
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void timeEndsWhatStepsDoNot(TierChoice tier) {
        for (String endless : ENDLESS) {
            assertRefused(
                    job(tier, endless).with(Limits.DEFAULT.withSteps(1L << 53).withTimeMs(50)),
                    Code.TIME_LIMIT_EXCEEDED,
                    50L);
        }
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void localsStopAt255(TierChoice tier) {
        IntFunction<Job> assigned =
                count -> job(tier, "def f() {" + series(count, "v# = #;", "") + "return v1 + v255; } rot is f();");
        IntFunction<Job> passed = count -> job(
                tier,
                "def f(" + series(count, "v#", ",") + ") = v1 + v255; rot is f(" + series(count, "#", ",") + ");");
        for (IntFunction<Job> locals : List.of(assigned, passed)) {
            assertGives(locals.apply(255), 256);
            assertRefused(locals.apply(256), Code.TOO_MANY_LOCALS, 255);
        }
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void pendingArgumentsStopAt1024(TierChoice tier) {
        // While the innermost call is made, each of the eight around it holds 127 values.
        IntFunction<Job> nested = innermost -> job(
                tier,
                "def f(" + series(128, "v#", ",") + ") = v128 + 1; def g(" + series(innermost, "v#", ",")
                        + ") = 0; rot is " + ("f(" + "0,".repeat(127)).repeat(8) + "g(" + series(innermost, "#", ",")
                        + ")".repeat(9) + ";");
        assertGives(nested.apply(8), 8);
        assertRefused(nested.apply(9), Code.TOO_MANY_ARGUMENTS, 1_024);
    }

    @Test
    void sourceStopsAtOneMebibyte() {
        assertThat(Trace.of(" ".repeat(1 << 20)).codes()).isEmpty();
        assertRefused(Job.of(" ".repeat((1 << 20) + 1)), Code.SOURCE_TOO_LARGE, 1 << 20);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void stepsStopAtTheLimit(TierChoice tier) {
        Job job = Job.of("for T from 1 to 20000 step 1 draw (1, 1);").with(tier);
        assertThat(Trace.of(job.with(Limits.DEFAULT.withSteps(40_001))).codes()).isEmpty();
        assertRefused(job.with(Limits.DEFAULT.withSteps(40_000)), Code.STEP_LIMIT_EXCEEDED, 40_000L);
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void aSumOfFiveThousandTermsIsFlat(TierChoice tier) {
        Trace trace = Trace.of(Job.of("for T from 0 to 1 step 1 draw (T" + " + T".repeat(4999) + ", 0);")
                .with(tier));
        assertThat(trace.operations()).extracting(Operation::a).containsExactly(0.0, 5000.0);
    }

    @Test
    void errorsStopAt20AndWarningsAt100() {
        for (int past = 0; past <= 1; past++) {
            assertThat(Trace.of("rot is;\n".repeat(20 + past)).codes()).hasSize(20);
            assertThat(Trace.of("draw (1/0, 0);\n".repeat(100 + past)).codes()).hasSize(100);
        }
    }

    private static Job job(TierChoice tier, String text) {
        return Job.of(text).with(tier);
    }

    /** The pattern so many times, with 1, 2, 3 and so on in place of its {@code #}. */
    private static String series(int count, String pattern, String separator) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> pattern.replace("#", Integer.toString(i)))
                .collect(joining(separator));
    }

    private static void assertGives(Job job, double... firstArguments) {
        Trace trace = Trace.of(job);
        assertThat(trace.diagnostics()).isEmpty();
        assertThat(trace.operations().stream().mapToDouble(Operation::a).toArray())
                .containsExactly(firstArguments);
    }

    private static void assertRefused(Job job, Code code, Object limit) {
        Trace trace = Trace.of(job);
        assertThat(trace.codes()).containsExactly(code);
        assertThat(trace.diagnostics().get(0).args()).contains(limit);
    }
}
