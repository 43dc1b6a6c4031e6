package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.engine.TierChoice;
import dev.locus.operation.Curve;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.runtime.TierLog;
import dev.locus.source.Limits;
import dev.locus.source.Quirk;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way in which compiled code draws, run to its end and into every limit on the way. */
class CompiledDrawingTest {

    private static final Set<Observed.Sink> DRAWING = EnumSet.complementOf(EnumSet.of(Observed.Sink.EVENTS));

    @ParameterizedTest
    @MethodSource("dev.locus.programs.Samples#shortDrawings")
    void aLimitMetAnywhereGivesTheWalkersOperations(String text) {
        IsolatePool.runAlone(interpreter -> {
            for (Observed.Sink sink : DRAWING) {
                Job job = Job.of(text);
                Observed whole = compare(
                        interpreter,
                        job,
                        sink,
                        log -> assertThat(log.entries(TierLog.Tier.JIT)).isPositive());
                for (long steps = 1; steps <= whole.steps(); steps++) {
                    compare(interpreter, job.with(Limits.DEFAULT.withSteps(steps)), sink, log -> {});
                }
                for (int depth = 1; depth <= 6; depth++) {
                    compare(interpreter, job.with(TestLimits.withCallDepth(Limits.DEFAULT, depth)), sink, log -> {});
                }
            }
            return text;
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "def f(n) { if n > 0 { print(n); draw (n, n); f(n - 1); f(n - 1); } } f(16);",
                "def f(n) { if n > 0 { draw (n, n); f(n - 1); f(n - 1); } } f(99);",
                "def f(n) = if n > 0 then f(n - 1) + f(n - 1) else 0; def g(n) = f(4) + g(n + 1); g(0);",
                "def g(n) { if n == 0 { yield 0; } else { for x in g(n - 1) { yield x; } for x in g(n - 1) { yield x + 1; } } } for x in g(99) draw (x, x);",
                "for i from 1 to 99999 step 1 { x = x + i; rot is 1 / (i - 90000); }",
                "def f(x) = x + 1; def g(x) = x / 2; while n < 50000 { n = f(n); draw (g(n), 0); }",
                "def f(x) { while x < 9 { x = x + 1; } } for y from 1 to 300 step 1 { for x from 1 to 300 step 1 { f(0); draw (x, y); } }"
            })
    void hotCodeStaysCompiledToItsEndOrItsError(String text) {
        IsolatePool.runAlone(interpreter -> DRAWING.stream()
                .map(sink -> compareOn(
                        TierChoice.AUTO,
                        interpreter,
                        Job.of(text).with(Limits.DEFAULT.withSteps(5_000_000)),
                        sink,
                        log -> {
                            assertThat(log.notes())
                                    .noneMatch(note ->
                                            note.tier() == TierLog.Tier.JIT && note.event() != TierLog.Event.RAN);
                            assertThat(log.entries(TierLog.Tier.JIT))
                                    .isBetween(1L, text.contains("g(0)") ? 9_000L : 99L);
                        }))
                .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "def f(x, n) { if n < 1 { draw (x, 9); return; } color is (n, 0, 9*x); f(x + 1, n - 1); f(x + 2, n - 1); } f(0, N/20);",
                "for y from 1 to N step 1 { for x from 1 to N step 1 { if x > y { draw (x, y) of (x, 0, 0); } } } draw (x, 1);",
                "def g(n) { while k < n*n { k = k + 1; yield mod(k, n), k/n; } } for x, y in g(N) draw (x, y); draw (x, 1);"
            })
    void aShapeThatWasHotIsRenderedWithoutWaitingButAnalysedAsEver(String text) {
        Job large = Job.of(text.replace("N", "300"));
        Job small = Job.of(text.replace("N", "40"));
        IsolatePool.runAlone(interpreter -> {
            compareOn(
                    TierChoice.AUTO,
                    interpreter,
                    small,
                    Observed.Sink.PICTURE,
                    log -> assertThat(log.entries(TierLog.Tier.JIT)).isZero());
            interpreter.render(large);
            compareOn(
                    TierChoice.AUTO,
                    interpreter,
                    small,
                    Observed.Sink.PICTURE,
                    log -> assertThat(log.entries(TierLog.Tier.JIT)).isOne());
            compareOn(
                    TierChoice.AUTO,
                    interpreter,
                    large,
                    Observed.Sink.PICTURE,
                    log -> assertThat(log.entries(TierLog.Tier.JIT)).isOne());
            return compareOn(
                    TierChoice.AUTO,
                    interpreter,
                    small,
                    Observed.Sink.OPERATIONS,
                    log -> assertThat(log.entries(TierLog.Tier.JIT)).isZero());
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "def f(t) = g*sin(t); g = 3; for T from 0 to 7 step 0.01 { a = f(T); draw (a, ln(a)); b = a*g; draw (b, f(b)); }",
                "for T from 7 to 0 step -0.01 { draw (T, late); late = T; }",
                "def f(k) { for T from 0 to 7 step 0.01 draw (k*T, g); } g = 2; f(3);"
            })
    void aCurveIsTheSameWhetherItIsSampledInTurnOrNot(String text) {
        List<List<List<Double>>> byOrder = Stream.of(true, false)
                .map(inTurn -> {
                    List<List<Double>> points = new ArrayList<>();
                    new Interpreter().run(Job.of(text), new OperationSink() {
                        @Override
                        public void set(Operation operation) {}

                        @Override
                        public void draw(double[] xs, double[] ys, int count, Span at) {}

                        @Override
                        public boolean wantsCurves() {
                            return true;
                        }

                        @Override
                        public void curve(Curve curve) {
                            double[] values = DoubleStream.iterate(curve.from(), value -> value + curve.step())
                                    .limit(600)
                                    .toArray();
                            double[][] found = new double[values.length][2];
                            for (int i = 0; i < values.length; i++) {
                                int asked = inTurn ? i : values.length - 1 - i;
                                assertThat(curve.at(values[asked], found[asked]))
                                        .isTrue();
                            }
                            Stream.of(found).forEach(xy -> points.add(List.of(xy[0], xy[1])));
                        }
                    });
                    return points;
                })
                .toList();
        assertThat(byOrder.get(0)).hasSizeGreaterThanOrEqualTo(600).isEqualTo(byOrder.get(1));
    }

    @Test
    void aLongLoopKeepsItsQuirk() {
        Job job = Job.of("for i from 0 to 20000 step 1 { for k from 0 to 2 step 1 { n = n + 1; } } draw (n/1000, 1);")
                .with(Set.of(Quirk.LOOP_END_EXCLUSIVE));
        IsolatePool.runAlone(interpreter -> compareOn(
                TierChoice.AUTO,
                interpreter,
                job,
                Observed.Sink.OPERATIONS,
                log -> assertThat(log.entries(TierLog.Tier.JIT)).isZero()));
    }

    @Test
    void loopsOverOneRangeShareOnlyWhatIsEqual() {
        // The blocks of these angles have the same first and last values, by which they are looked up.
        String text = """
                k = k + 1;
                for T from 0 to 9 step 1 draw (sin(angle(T)), cos(angle(T)) + 2**angle(T));
                """.repeat(30) + "def angle(a) = if a == 4 and k > 25 then k else a;";
        IsolatePool.runAlone(interpreter -> compare(
                interpreter,
                Job.of(text),
                Observed.Sink.OPERATIONS,
                log -> assertThat(log.entries(TierLog.Tier.LANES)).isEqualTo(30)));
    }

    private static Observed compare(Interpreter interpreter, Job job, Observed.Sink sink, Consumer<TierLog> check) {
        return compareOn(TierChoice.COMPILED, interpreter, job, sink, check);
    }

    private static Observed compareOn(
            TierChoice tier, Interpreter interpreter, Job job, Observed.Sink sink, Consumer<TierLog> check) {
        Observed expected = Observed.of(interpreter, job.with(TierChoice.WALKER), sink, log -> {});
        assertThat(Observed.of(interpreter, job.with(tier), sink, check).differenceFrom(expected))
                .as("for %s with %s", sink, job.limits())
                .isEmpty();
        return expected;
    }
}
