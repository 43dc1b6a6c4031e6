package dev.locus.service.load;

import dev.locus.Interpreter;
import dev.locus.Job;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Clients that each send one program after another, and a tally of what came back. No request is ever sent twice. */
public final class Crowd implements AutoCloseable {
    /** {@code expected} is the right body of a 200, or null if there should be none. */
    @SuppressWarnings("ArrayRecordComponent") // Calls are never compared.
    public record Call(String kind, String path, String source, byte[] expected) {
        /** A program that draws. Its picture is made here, by the library alone. */
        public static Call drawing(String kind, String source) {
            return new Call(
                    kind,
                    "/render",
                    source,
                    new Interpreter().render(Job.of(source)).picture().bytes());
        }

        public static Call failing(String kind, String source) {
            return new Call(kind, "/render", source, null);
        }

        /** With a comment that no cache has seen. */
        public Call afresh() {
            return new Call(kind, path, source + "\n-- " + UUID.randomUUID(), expected);
        }
    }

    /** {@code outcome} is the status, or what went wrong instead. */
    public record Answer(String kind, String outcome, double ms, String timing) {}

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
    private final List<Thread> threads;
    private volatile boolean leaving;

    public Crowd(URI server, String key, int clients, Function<Random, Call> calls) {
        threads = IntStream.range(0, clients)
                .mapToObj(seed -> new Thread(() -> keepCalling(server, key, new Random(seed * 7_919L), calls)))
                .toList();
        threads.forEach(Thread::start);
    }

    public List<Answer> answers() {
        return List.copyOf(answers);
    }

    public Map<String, Long> outcomes() {
        return answers.stream().collect(Collectors.groupingBy(Answer::outcome, TreeMap::new, Collectors.counting()));
    }

    public void awaitMore(int count) {
        for (int enough = answers.size() + count; answers.size() < enough; ) {
            LockSupport.parkNanos(20_000_000);
        }
    }

    /** Waits for the requests that are under way. */
    @Override
    public void close() {
        leaving = true;
        while (threads.stream().anyMatch(Thread::isAlive)) {
            LockSupport.parkNanos(20_000_000);
        }
    }

    private void keepCalling(URI server, String key, Random random, Function<Random, Call> calls) {
        while (!leaving) {
            Answer answer = send(server, key, calls.apply(random));
            answers.add(answer);
            if (!answer.outcome().matches("200|422")) {
                LockSupport.parkNanos(100_000_000);
            }
        }
    }

    private Answer send(URI server, String key, Call call) {
        HttpRequest request = HttpRequest.newBuilder(server.resolve(call.path()))
                .header("Authorization", "Bearer " + key)
                .timeout(Duration.ofMinutes(1))
                .method(call.source().isEmpty() ? "GET" : "POST", HttpRequest.BodyPublishers.ofString(call.source()))
                .build();
        long started = System.nanoTime();
        String outcome;
        String timing = "";
        try {
            HttpResponse<byte[]> reply = client.send(request, HttpResponse.BodyHandlers.ofByteArray());
            boolean wrong = reply.statusCode() == 200 && !Arrays.equals(reply.body(), call.expected());
            outcome = wrong ? "wrong bytes" : Integer.toString(reply.statusCode());
            timing = reply.headers().firstValue("Server-Timing").orElse("");
        } catch (IOException | InterruptedException e) {
            outcome = e.getClass().getSimpleName();
        }
        return new Answer(call.kind(), outcome, (System.nanoTime() - started) / 1e6, timing);
    }
}
