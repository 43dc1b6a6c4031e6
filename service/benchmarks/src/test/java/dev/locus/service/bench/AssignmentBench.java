package dev.locus.service.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.Coursework;
import dev.locus.service.Jar;
import dev.locus.service.copies.GeneratedClass;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A large class beside a small one, on an assignment of three questions with variants, hidden tests and planted copies. */
final class AssignmentBench {
    private AssignmentBench() {}

    static void run() throws Exception {
        byte[] assignment = Coursework.zip(Coursework.files(GeneratedClass.ASSIGNMENT));
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        try (Jar.Served served = Jar.serve("512m", Map.of())) {
            Bench.heading("Class", "Seconds", "Time", "Copies found", "Innocent students named");
            double small = 0;
            // The first is the warm-up.
            int[] sizes = {300, 200, 2_000};
            for (int round = 0; round < sizes.length; round++) {
                GeneratedClass given = GeneratedClass.of(sizes[round], 1_000 + round);
                HttpRequest request = form(
                        served.uri("/grade/batch"),
                        Map.of("assignment", assignment, "submissions", Coursework.zip(given.files())));
                long started = System.nanoTime();
                HttpResponse<byte[]> reply = client.send(request, HttpResponse.BodyHandlers.ofByteArray());
                double seconds = (System.nanoTime() - started) / 1e9;
                if (reply.statusCode() != 200) {
                    throw new IllegalStateException("the class was refused: " + reply);
                }
                small = round == 1 ? seconds : small;
                if (round > 0) {
                    row(given, new ObjectMapper().readTree(reply.body()).get("similar"), seconds, small);
                }
            }
        }
    }

    private static void row(GeneratedClass given, JsonNode similar, double seconds, double small) {
        int students = given.files().size() / 3;
        Set<Set<String>> pairs = similar.valueStream()
                .map(pair -> Set.of(
                        pair.at("/students/0").asText(), pair.at("/students/1").asText()))
                .collect(Collectors.toSet());
        Set<String> involved = given.copies().stream()
                .flatMap(copy -> Stream.of(copy.copier(), copy.source()))
                .collect(Collectors.toSet());
        Bench.row(
                students,
                seconds,
                Bench.ratio(seconds, small),
                given.copies().stream()
                                .filter(copy -> pairs.contains(Set.of(copy.copier(), copy.source())))
                                .count() + " of " + given.copies().size(),
                pairs.stream()
                                .flatMap(Set::stream)
                                .distinct()
                                .filter(id -> !involved.contains(id))
                                .count() + " of " + (students - involved.size()));
    }

    private static HttpRequest form(URI uri, Map<String, byte[]> fields) {
        String boundary = "locus-bench";
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        fields.forEach((name, content) -> {
            body.writeBytes(Coursework.bytes(
                    "--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + name + "\"\r\n\r\n"));
            body.writeBytes(content);
            body.writeBytes(Coursework.bytes("\r\n"));
        });
        body.writeBytes(Coursework.bytes("--" + boundary + "--\r\n"));
        return HttpRequest.newBuilder(uri)
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray()))
                .build();
    }
}
