package dev.locus.service.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.messages.Text;
import dev.locus.source.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The project's own files, as seen from the service's folder. */
final class Seeds {
    static final Path SAMPLE_CLASS = Path.of("../docs/sample-class");

    private Seeds() {}

    /** Only steps stop a run, because tiers and passes meet a time limit at different places. */
    static Limits limits(long steps) {
        return Limits.DEFAULT.withSteps(steps).withTimeMs(600_000);
    }

    /** The examples, the sample class and the language tests. */
    static List<String> programs() throws IOException {
        List<String> programs = new ArrayList<>();
        for (Path folder : List.of(Path.of("../docs"), Path.of("../interpreter/src/test/resources/language"))) {
            for (Path file : files(folder)) {
                if (file.toString().endsWith(".fml")) {
                    programs.add(Text.decode(Files.readAllBytes(file), UTF_8));
                }
            }
        }
        return programs;
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
