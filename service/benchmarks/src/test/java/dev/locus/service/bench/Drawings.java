package dev.locus.service.bench;

import static java.util.stream.Collectors.joining;

import dev.locus.service.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The benchmark's programs. */
final class Drawings {
    static final String LINES = """
            origin is (20, 20);
            for T from 0 to 199 step 1 draw (T, 0);
            for T from 0 to 199 step 1 draw (0, T);
            for T from 0 to 199 step 1 draw (T, T);
            for T from 0 to 199 step 1 draw (T, 199 - T);
            """;
    static final String ROSE = rose(2_000);
    static final String DISC = disc(200, 3_000);

    static final Map<String, String> DENSE = Map.of(
            "disc", DISC,
            "butterfly", """
            origin is (300, 330); scale is (70, -70);
            def r(t) = exp(cos(t)) - 2*cos(4*t) - sin(t/12)**5;
            for T from 0 to 24*PI step PI/20000 draw (sin(T)*r(T), cos(T)*r(T));
            """,
            "harmonograph", """
            origin is (320, 320); scale is (150, 150);
            for T from 0 to 300 step 0.0005 draw (
                sin(2.01*T + 1)*exp(-0.008*T) + sin(3*T)*exp(-0.005*T),
                sin(3.003*T)*exp(-0.006*T) + cos(2*T + 2)*exp(-0.009*T));
            """);

    private static final int MOST_POINTS_OF_A_STUDENT = 30_000;
    private static final Path FUNCTIONS = Path.of("benchmarks/src/test/resources/bench/functions");

    private Drawings() {}

    static String rose(int stepsInHalfTurn) {
        return "origin is (200, 200); scale is (190, 190);\nfor T from 0 to 2*PI step PI/%d draw (cos(4*T)*cos(T), cos(4*T)*sin(T));\n"
                .formatted(stepsInHalfTurn);
    }

    static String disc(int circles, int stepsInHalfTurn) {
        return IntStream.range(0, circles)
                .mapToObj(i -> "scale is (%1$d, %1$d); for T from 0 to 2*PI step PI/%2$d draw (cos(T), sin(T));\n"
                        .formatted(1 + i % 200, stepsInHalfTurn))
                .collect(joining("", "origin is (210, 210);\n", ""));
    }

    /** The programs of a folder, by their names. {@code -Dprograms} names another folder. */
    static Map<String, String> withFunctions() throws IOException {
        Map<String, String> programs = new HashMap<>();
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("programs", FUNCTIONS.toString())))) {
            for (Path file : files.toList()) {
                programs.put(FilenameUtils.getBaseName(file.toString()).replace('-', ' '), Files.readString(file));
            }
        }
        return programs;
    }

    /** None if there is no corpus. */
    static Map<String, String> ofStudents() throws IOException {
        Map<String, String> programs = new HashMap<>();
        for (Corpus.Entry entry : Corpus.exists() ? Corpus.entries() : List.<Corpus.Entry>of()) {
            long points = entry.draws() ? Long.parseLong(entry.points()) : 0;
            if (points > 0 && points <= MOST_POINTS_OF_A_STUDENT) {
                programs.put(entry.file(), entry.text());
            }
        }
        return programs;
    }
}
