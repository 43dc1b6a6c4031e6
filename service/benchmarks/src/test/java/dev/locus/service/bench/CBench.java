package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Rendering;
import dev.locus.operation.OperationPage;
import dev.locus.semantic.CheckedProgram;
import dev.locus.service.Corpus;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** From source text to PNG bytes, beside C that was written for the one picture. */
final class CBench {
    private static final int MOST_CORPUS_POINTS = 30_000;
    private static final int ROUNDS = 5;
    private static final int ROUND_MILLIS = 40;
    private static final long WARM_UP_NANOS = 1_500_000_000;
    // libm's sine may differ in its last bit, which moves a point that lies on the edge of a pixel.
    private static final double MOST_PIXELS_MOVED = 0.01;
    private static final Path FOLDER = Path.of("target", "bench");

    private CBench() {}

    static void run() throws Exception {
        Files.createDirectories(FOLDER);
        Map<String, String> corpus = corpus();
        // Every program runs before any is timed, because in a server, too, the JVM's profiles are those of many.
        List<String> all = Stream.of(corpus, Drawings.DENSE, Drawings.WITH_FUNCTIONS)
                .flatMap(group -> group.values().stream())
                .toList();
        Stopwatch.mean(() -> all.forEach(RenderBench::render), 4 * WARM_UP_NANOS);
        Stopwatch.mean(() -> corpus.values().forEach(RenderBench::render), 4 * WARM_UP_NANOS);
        Bench.heading("Program", "Points", "Locus, ms", "C, ms", "Time");
        List<Double> ratios = new ArrayList<>();
        for (Map.Entry<String, String> program : corpus.entrySet()) {
            double[] ms = race(program.getValue(), () -> RenderBench.render(program.getValue()));
            ratios.add(ms[0] / ms[1]);
            if (Boolean.getBoolean("each")) {
                row(program.getKey(), program.getValue(), ms);
            }
        }
        mean("the corpus's " + ratios.size() + " of up to 30,000 points", ratios);
        group("dense", Drawings.DENSE, RenderBench::render);
        group("with functions", Drawings.WITH_FUNCTIONS, RenderBench::render);
        // A new interpreter has no classes from earlier runs.
        group("new shape", Drawings.WITH_FUNCTIONS, source -> new Interpreter().render(Job.of(source)));
    }

    private static Map<String, String> corpus() throws IOException {
        Map<String, String> programs = new LinkedHashMap<>();
        for (Corpus.Entry entry : Corpus.exists() ? Corpus.entries() : List.<Corpus.Entry>of()) {
            if (entry.draws()
                    && Long.parseLong(entry.points()) <= MOST_CORPUS_POINTS
                    && Long.parseLong(entry.points()) > 0) {
                programs.put(entry.file(), entry.text());
            }
        }
        return programs;
    }

    private static void group(String name, Map<String, String> programs, Consumer<String> render) throws Exception {
        List<Double> ratios = new ArrayList<>();
        for (Map.Entry<String, String> program : new TreeMap<>(programs).entrySet()) {
            Stopwatch.Work work = () -> render.accept(program.getValue());
            Stopwatch.mean(work, WARM_UP_NANOS);
            double[] ms = race(program.getValue(), work);
            ratios.add(ms[0] / ms[1]);
            row(name + ": " + program.getKey(), program.getValue(), ms);
        }
        mean(name, ratios);
    }

    private static void row(String name, String source, double[] ms) {
        Bench.row(name, RenderBench.render(source).outcome().points(), ms[0], ms[1], Bench.ratio(ms[0], ms[1]));
    }

    private static void mean(String name, List<Double> ratios) {
        ratios.stream()
                .mapToDouble(Math::log)
                .average()
                .ifPresent(
                        log -> Bench.row("**" + name + "**", "", "", "", "**" + Bench.ratio(Math.exp(log), 1) + "**"));
    }

    /** The milliseconds of Locus and of C: the medians of rounds in which they take turns. */
    private static double[] race(String source, Stopwatch.Work locus) throws Exception {
        Rendering.Picture picture = RenderBench.render(source).picture();
        Path ours = Files.write(FOLDER.resolve("locus.png"), picture.bytes());
        Path theirs = FOLDER.resolve("c.png");
        BufferedImage drawn = ImageIO.read(ours.toFile());
        Process c = new ProcessBuilder(compile(source, picture, drawn).toString(), ours.toString(), theirs.toString())
                .start();
        try {
            double[][] rounds = new double[2][ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                rounds[0][round] = Stopwatch.mean(locus, ROUND_MILLIS * 1_000_000L);
                c.outputWriter(UTF_8).append(ROUND_MILLIS + "\n").flush();
                rounds[1][round] = Double.parseDouble(
                        requireNonNull(c.inputReader(UTF_8).readLine(), "libpng could not read Locus's picture"));
            }
            requireSame(drawn, ImageIO.read(theirs.toFile()), source);
            return Stream.of(rounds)
                    .mapToDouble(times -> Arrays.stream(times).sorted().toArray()[ROUNDS / 2])
                    .toArray();
        } finally {
            c.destroy();
        }
    }

    private static Path compile(String source, Rendering.Picture picture, BufferedImage drawn) throws Exception {
        int[] palette = IntStream.concat(IntStream.of(drawn.getRGB(0, 0)), IntStream.of(pixels(drawn)))
                .distinct()
                .toArray();
        CheckedProgram program = new Interpreter()
                .analyze(Job.of(source), false, new OperationPage(0, 0))
                .program();
        Path file = Files.writeString(FOLDER.resolve("picture.c"), CSource.of(program, picture.frame(), palette));
        Path binary = FOLDER.resolve("picture");
        RenderBench.execute("gcc", "-O2", "-o", binary.toString(), file.toString(), "-lpng", "-lm");
        return binary;
    }

    private static void requireSame(BufferedImage ours, BufferedImage theirs, String source) {
        int[] a = pixels(ours);
        int[] b = pixels(theirs);
        long ink = IntStream.of(a).filter(rgb -> rgb != a[0]).count();
        long different = IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
        if (different > MOST_PIXELS_MOVED * ink) {
            throw new IllegalStateException(different + " of " + ink + " pixels differ from C's for\n" + source);
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
