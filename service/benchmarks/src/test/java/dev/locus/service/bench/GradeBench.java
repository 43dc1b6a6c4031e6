package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.service.Coursework;
import dev.locus.service.Jar;
import dev.locus.service.drawing.compare.Grader;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.source.Limits;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Grading beside rendering, and a large class beside a small one. */
final class GradeBench {
    private static final String BOUNDARY = "locus-bench";
    static final String FIGURE = """
            origin is (220, 220); scale is (190, 120); rot is PI/7; color is teal;
            for T from 0 to 2*PI step PI/2000 draw (cos(3*T)*cos(T), cos(3*T)*sin(T));
            color is orange; for T from 0 to 5 step 0.005 draw (T/5*cos(T), T/5*sin(T));
            """;
    private static final List<Map.Entry<String, String>> SUBMISSIONS = List.of(
            Map.entry("right", FIGURE),
            Map.entry("right, at twice the step", FIGURE.replace("2000", "1000")),
            Map.entry("turned the wrong way", FIGURE.replace("PI/7", "-PI/7")),
            Map.entry("shifted", FIGURE.replace("220, 220", "250, 200")),
            Map.entry("scaled", FIGURE.replace("190, 120", "95, 60")),
            Map.entry("half done", FIGURE.replace("2*PI", "PI/2")),
            Map.entry("red and shifted", FIGURE.replace("220, 220", "250, 200").replace("teal", "red")),
            Map.entry(
                    "turned, scaled, half done",
                    FIGURE.replace("PI/7", "-PI/7")
                            .replace("190, 120", "95, 60")
                            .replace("2*PI", "PI/2")),
            Map.entry("one part nearly right", FIGURE.replace("T/5*", "T/5.4*")),
            Map.entry("too few points", FIGURE.replace("2000", "50")),
            Map.entry("another figure", Drawings.ROSE));

    private GradeBench() {}

    static void run() throws Exception {
        Interpreter interpreter = new Interpreter();
        Grader grader = grader(interpreter, FIGURE);
        Bench.heading("Submission", "Score", "Grading, ms", "Rendering, ms", "Time");
        for (Map.Entry<String, String> submission : SUBMISSIONS) {
            byte[] bytes = submission.getValue().getBytes(UTF_8);
            double[] ms = Stopwatch.race(
                    () -> grader.grade(interpreter, bytes), () -> RenderBench.render(submission.getValue()));
            Bench.row(
                    submission.getKey(),
                    grader.grade(interpreter, bytes).score(),
                    ms[0],
                    ms[1],
                    Bench.ratio(ms[0], ms[1]));
        }
        classes();
    }

    /** With every default. */
    static Grader grader(Interpreter interpreter, String reference) {
        return Grader.prepare(
                interpreter,
                reference.getBytes(UTF_8),
                RubricJson.DEFAULT,
                new Options(Option.OF_GRADE),
                Limits.DEFAULT);
    }

    /** A form for {@code /grade/batch}, with the submissions above in turn. */
    static HttpRequest batch(URI uri, int students) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int i = 0; i < students; i++) {
            files.put(
                    "s" + i + ".fml",
                    Coursework.bytes("-- " + i + "\n"
                            + SUBMISSIONS.get(i % SUBMISSIONS.size()).getValue()));
        }
        String part = "--" + BOUNDARY + "\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n";
        return HttpRequest.newBuilder(uri)
                .header("Content-Type", "multipart/form-data; boundary=" + BOUNDARY)
                .POST(HttpRequest.BodyPublishers.concat(
                        HttpRequest.BodyPublishers.ofString(
                                part.formatted("reference") + FIGURE + "\r\n" + part.formatted("submissions")),
                        HttpRequest.BodyPublishers.ofByteArray(Coursework.zip(files)),
                        HttpRequest.BodyPublishers.ofString("\r\n--" + BOUNDARY + "--\r\n")))
                .build();
    }

    private static void classes() throws Exception {
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        try (Jar.Served served = Jar.serve("512m", Map.of())) {
            Bench.heading("Class", "Seconds", "Time", "Renders meanwhile", "Slowest render, ms");
            double small = 0;
            // The first is the warm-up.
            int[] sizes = {1_000, 200, 2_000};
            for (int round = 0; round < sizes.length; round++) {
                HttpRequest request = batch(served.uri("/grade/batch"), sizes[round]);
                long started = System.nanoTime();
                CompletableFuture<HttpResponse<Void>> reply =
                        client.sendAsync(request, HttpResponse.BodyHandlers.discarding());
                CompletableFuture<Long> ended = reply.thenApply(response -> System.nanoTime());
                DoubleSummaryStatistics renders = new DoubleSummaryStatistics();
                while (!ended.isDone()) {
                    renders.accept(Stopwatch.mean(
                            () -> RenderBench.post(
                                    served.uri("/render"), "-- " + System.nanoTime() + "\n" + Drawings.ROSE),
                            0));
                    Thread.sleep(20);
                }
                if (reply.join().statusCode() != 200) {
                    throw new IllegalStateException("the class was refused: " + reply.join());
                }
                double seconds = (ended.join() - started) / 1e9;
                small = round == 1 ? seconds : small;
                if (round > 0) {
                    Bench.row(sizes[round], seconds, Bench.ratio(seconds, small), renders.getCount(), renders.getMax());
                }
            }
        }
    }
}
