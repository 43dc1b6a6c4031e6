package dev.locus.service.fuzz;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.Observed;
import dev.locus.Rendering;
import dev.locus.actuator.Look;
import dev.locus.engine.TierChoice;
import dev.locus.lexer.Lexer;
import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.math.Primitive;
import dev.locus.programs.ProgramGenerator;
import dev.locus.programs.Samples;
import dev.locus.source.Diagnostic;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import dev.locus.source.RunContext;
import dev.locus.source.Supervisor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every tier must give what the walker gives. Three of the four kinds of input are made so that they compile. */
final class TiersTarget implements Target {
    private enum Kind {
        GENERATED,
        GENERATED_AND_EDITED,
        EXAMPLE_EDITED,
        TEXT
    }

    /** Enough for {@code auto} to compile hot code. Few inputs get it, as it is slow. */
    private static final long MANY_STEPS = 2_000_000;

    private static final int MOST_STEPS_DRAWN = 0x8000;
    private static final int MOST_EDITS = 8;
    private static final List<String> NUMBERS = List.of(
            "0", "(-0)", "1", "(-1)", "0.5", "255", "256", "257", "1e-320", "1e308", "(2**53)", "(0/0)", "(1/0)");
    private static final List<List<String>> ALIKE = List.of(
            List.of("+", "-", "*", "/", "**"),
            List.of("<", "<=", ">", ">=", "==", "!="),
            List.of("and", "or"),
            List.of("break", "continue"),
            functions(1),
            functions(2));

    private final List<String> examples;
    // The second isolate is idle, and so helps with long curves.
    private final IsolatePool pool = new IsolatePool(2, 0);

    TiersTarget() throws IOException {
        examples = Seeds.programs();
    }

    @Override
    public List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        Random random = new Random(1);
        for (int i = 0; i < examples.size(); i++) {
            byte[] bytes = new byte[i % 3 == Kind.EXAMPLE_EDITED.ordinal() ? 6 : 400];
            random.nextBytes(bytes);
            seeds.add(Input.of(bytes, i % 3, i, 40 + i, i, i, i, i));
            seeds.add(Input.of(examples.get(i), Kind.TEXT.ordinal(), 0, 40));
        }
        Stream.concat(Samples.longRuns(), Samples.longCurves())
                .forEach(text -> IntStream.range(0, Observed.Sink.values().length)
                        .forEach(sink -> seeds.add(Input.of(text, Kind.TEXT.ordinal(), 0, 0xFF, sink))));
        Samples.shortDrawings()
                .forEach(text -> IntStream.of(40, 41, 42, 252, 253, 254)
                        .forEach(steps -> seeds.add(Input.of(text, Kind.TEXT.ordinal(), 0, steps / 0x80 * 9, steps))));
        Samples.shortDrawings()
                .forEach(text -> IntStream.rangeClosed(0, 4)
                        .forEach(depth -> seeds.add(Input.of(text, Kind.TEXT.ordinal(), 0, 0x80, 0, 4 * depth + 3))));
        return seeds;
    }

    @Override
    public boolean check(Input input) {
        Kind kind = input.pick(Kind.values());
        String example = input.pick(examples);
        int steps = input.choice() << 8 | input.choice();
        int depth = input.choice();
        Random random = new Replay(input.content());
        String text = switch (kind) {
            case GENERATED -> ProgramGenerator.program(random);
            case GENERATED_AND_EDITED -> edited(ProgramGenerator.program(random), random);
            case EXAMPLE_EDITED -> edited(example, random);
            case TEXT -> input.text();
        };
        Limits usual = Seeds.limits(steps >= 0xFF00 ? MANY_STEPS : steps);
        int callDepth = depth % 4 == 3 ? 1 + depth / 4 : Limits.DEFAULT.callDepth();
        Job job = Job.of(text)
                .with(new Limits(
                        usual.sourceBytes(),
                        usual.nesting(),
                        callDepth,
                        usual.steps(),
                        usual.timeMs(),
                        usual.window()));
        Observed.Sink sink = Observed.Sink.values()[steps % Observed.Sink.values().length];
        Observed expected = observe(job.with(TierChoice.WALKER), sink);
        if (expected.steps() == 0) {
            return false;
        }
        for (TierChoice tier : List.of(TierChoice.VM, TierChoice.COMPILED, TierChoice.AUTO)) {
            assertEquals(
                    Optional.empty(),
                    observe(job.with(tier), sink).differenceFrom(expected),
                    () -> tier + " for " + sink + " with " + job.limits() + " on\n" + text + "\n");
        }
        // A page of events ends before the run does, so it does not tell whether the run fails.
        if (steps < MOST_STEPS_DRAWN
                && sink != Observed.Sink.EVENTS
                && expected.diagnostics().stream().noneMatch(Diagnostic::isError)) {
            checkPictures(job.with(input.pick(Drawn.VIEWPORTS)), input.pick(Drawn.LOOKS));
        }
        return true;
    }

    private Observed observe(Job job, Observed.Sink sink) {
        return pool.run(interpreter -> {
            if (job.tier() == TierChoice.AUTO
                    && sink == Observed.Sink.PICTURE
                    && job.source().text().length() % 3 > 0) {
                // The picture that is compared then starts from what this one finds to be hot.
                interpreter.render(job);
            }
            return Observed.of(interpreter, job, sink, log -> {});
        });
    }

    private static void checkPictures(Job job, Look look) {
        List<Rendering.Picture> pictures =
                IsolatePool.runAlone(interpreter -> Stream.of(TierChoice.WALKER, TierChoice.COMPILED)
                        .map(tier -> interpreter.render(job.with(tier), look).picture())
                        .toList());
        Drawn.check(pictures.get(0));
        assertArrayEquals(
                pictures.get(0).bytes(),
                pictures.get(1).bytes(),
                () -> look + " of\n" + job.source().text());
    }

    /** Swaps a few tokens for others that fit their places. */
    private static String edited(String text, Random random) {
        List<Token> tokens =
                Lexer.scan(text, Dialect.STANDARD, new RunContext(Long.MAX_VALUE, Supervisor.NONE)).stream()
                        .filter(token -> !alike(token).isEmpty())
                        .toList();
        SortedSet<Integer> places = new TreeSet<>(Comparator.reverseOrder());
        for (int edits = 1 + random.nextInt(MOST_EDITS); edits > 0 && !tokens.isEmpty(); edits--) {
            places.add(random.nextInt(tokens.size()));
        }
        StringBuilder edited = new StringBuilder(text);
        for (int place : places) {
            Token token = tokens.get(place);
            List<String> others = alike(token);
            edited.replace(
                    token.span().start(), token.span().end(), " " + others.get(random.nextInt(others.size())) + " ");
        }
        return edited.toString();
    }

    private static List<String> alike(Token token) {
        return token.kind() == TokenKind.NUM
                ? NUMBERS
                : ALIKE.stream()
                        .filter(words -> words.contains(token.word()))
                        .findFirst()
                        .orElse(List.of());
    }

    private static List<String> functions(int arity) {
        return Primitive.functions().values().stream()
                .filter(function -> function.arity() == arity)
                .map(Primitive::text)
                .sorted()
                .toList();
    }

    /** Each choice is the next of the fuzzer's bytes, so a small change to them is a small change to the program. */
    private static final class Replay extends Random {
        private static final long serialVersionUID = 1;

        private final transient ByteBuffer bytes;

        Replay(byte[] bytes) {
            super(bytes.length);
            this.bytes = ByteBuffer.wrap(bytes);
        }

        @Override
        public int nextInt(int bound) {
            if (bytes.remaining() < Short.BYTES) {
                return super.nextInt(bound);
            }
            return (bound <= 256 ? Byte.toUnsignedInt(bytes.get()) : bytes.getChar()) % bound;
        }
    }
}
