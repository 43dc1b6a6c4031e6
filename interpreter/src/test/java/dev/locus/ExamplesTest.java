package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../docs/examples"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void hasATitleAndRendersWithNoDiagnostic(Path file) throws IOException {
        String text = Files.readString(file);
        Outcome outcome = IsolatePool.runAlone(interpreter -> interpreter.render(Job.of(text)))
                .outcome();
        assertThat(text.lines().findFirst().orElseThrow()).matches("-- [^:]+: .+");
        assertThat(outcome.diagnostics()).isEmpty();
        assertThat(outcome.points()).isPositive();
    }
}
