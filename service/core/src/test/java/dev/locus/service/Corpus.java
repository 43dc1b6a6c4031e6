package dev.locus.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.messages.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Students' own programs, with their expected results. They are not ours to copy, so they live beside the project. */
public final class Corpus {
    public static final Path FOLDER = Path.of(System.getProperty("locus.corpus", "../../shared/corpus"));

    /** A row of {@code expected.tsv}. */
    public record Entry(String file, boolean draws, String errorLine, String points, String size, String sha256) {
        public byte[] bytes() {
            try {
                return Files.readAllBytes(FOLDER.resolve(file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        public String text() {
            return Text.decode(bytes(), UTF_8);
        }
    }

    private Corpus() {}

    public static boolean exists() {
        return Files.isDirectory(FOLDER);
    }

    public static List<Entry> entries() throws IOException {
        return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> Arrays.copyOf(line.split("\t", -1), 7))
                .map(row -> new Entry(row[0], row[1].equals("draws"), row[2], row[3], row[4] + "x" + row[5], row[6]))
                .toList();
    }
}
