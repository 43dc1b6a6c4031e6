package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Rendering;
import dev.locus.service.Corpus;
import dev.locus.service.Jar;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** From source text to PNG bytes, warm and uncached. */
final class RenderBench {
    private static final Interpreter INTERPRETER = new Interpreter();

    private RenderBench() {}

    static void run() throws Exception {
        besideGnuplot();
        growth();
        wholeProcess();
    }

    static Rendering render(String source) {
        Rendering rendering = INTERPRETER.render(Job.of(source));
        requireNonNull(
                rendering.picture(), () -> rendering.outcome().diagnostics().toString());
        return rendering;
    }

    static HttpURLConnection send(URI uri, String source) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection();
        connection.setDoOutput(true);
        connection.setRequestProperty("Accept", "*/*");
        connection.getOutputStream().write(source.getBytes(UTF_8));
        return connection;
    }

    static byte[] post(URI uri, String source) throws IOException {
        try (InputStream reply = send(uri, source).getInputStream()) {
            return reply.readAllBytes();
        }
    }

    private static void besideGnuplot() throws Exception {
        Map<String, String> programs = new LinkedHashMap<>();
        programs.put("lines", Drawings.LINES);
        programs.put("rose", Drawings.ROSE);
        programs.put("disc", Drawings.DISC);
        if (Corpus.exists()) {
            Corpus.entries().stream()
                    .filter(entry -> entry.file().startsWith("original-"))
                    .forEach(entry -> programs.put(entry.file(), entry.text()));
        }
        try (Gnuplot gnuplot = new Gnuplot();
                Jar.Served served = Jar.serve("512m", Map.of("LOCUS_CACHE_MIB", "0"))) {
            URI uri = served.uri("/render");
            Stopwatch.mean(() -> post(uri, Drawings.ROSE), 60_000_000_000L);
            Bench.heading(
                    "Program", "Points", "Locus, ms", "Over HTTP, ms", "gnuplot, ms", "Faster", "Faster over HTTP");
            for (String name : programs.keySet()) {
                String source = programs.get(name);
                Rendering rendering = render(source);
                String script = gnuplot.script(source, rendering.picture().frame());
                double[] ms = Stopwatch.race(() -> render(source), () -> post(uri, source), () -> gnuplot.draw(script));
                Files.write(Path.of("target", "gnuplot-" + name + ".png"), Files.readAllBytes(gnuplot.picture));
                Bench.row(
                        name,
                        rendering.outcome().points(),
                        ms[0],
                        ms[1],
                        ms[2],
                        Bench.ratio(ms[2], ms[0]),
                        Bench.ratio(ms[2], ms[1]));
            }
        }
    }

    private static void growth() throws Exception {
        Bench.heading("Ten times the", "Large, ms", "Small, ms", "Time");
        tenfold("points (10,000,000)", n -> Drawings.rose(500_000 * n));
        tenfold("statements (0.9 MB)", n -> Drawings.disc(1_200 * n, 10));
        tenfold("terms of one sum (0.9 MB)", n -> "rot is 0" + "+sin(1)*2".repeat(10_000 * n) + ";");
    }

    private static void wholeProcess() throws Exception {
        Path folder = Path.of("target", "bench");
        Files.createDirectories(folder);
        Path rose = Files.writeString(folder.resolve("rose.fml"), Drawings.ROSE);
        Path empty = Files.writeString(
                folder.resolve("Empty.java"), "class Empty { public static void main(String[] a) {} }");
        execute(Jar.JAVA + "c", empty.toString());
        Stopwatch.Work nothing = () -> execute(Jar.JAVA, "-cp", folder.toString(), "Empty");
        Bench.heading("A whole process, on the rose", "Locus, ms", "Empty Java program, ms", "Time");
        pair("./locus render", () -> execute("../locus", "render", rose.toString()), nothing);
        pair(
                "java -jar locus.jar render",
                () -> execute(Jar.JAVA, "-jar", Jar.FILE.toString(), "render", rose.toString()),
                nothing);
    }

    private static void tenfold(String name, IntFunction<String> program) throws Exception {
        String large = program.apply(10);
        String small = program.apply(1);
        pair(name, () -> render(large), () -> render(small));
    }

    static void pair(String name, Stopwatch.Work work, Stopwatch.Work peer) throws Exception {
        double[] ms = Stopwatch.race(work, peer);
        Bench.row(name, ms[0], ms[1], Bench.ratio(ms[0], ms[1]));
    }

    static void execute(String... command) throws IOException, InterruptedException {
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("failed: " + String.join(" ", command));
        }
    }
}
