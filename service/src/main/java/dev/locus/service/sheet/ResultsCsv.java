package dev.locus.service.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.messages.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A row for each student, for an instructor who gave no sheet. */
public final class ResultsCsv {
    private static final List<String> COLUMNS =
            List.of("student", "name", "file", "verdict", "score", "maxScore", "mistakes", "feedback", "otherFiles");

    private ResultsCsv() {}

    /** UTF-8, with the byte-order mark that Excel needs. */
    public static byte[] write(ClassResults results, Messages messages) {
        StringBuilder csv = new StringBuilder("\uFEFF");
        try (CSVPrinter printer = new CSVPrinter(csv, CSVFormat.RFC4180)) {
            printer.printRecord(COLUMNS.stream().map(column -> messages.say("column." + column)));
            for (ClassResults.Result result : results.results()) {
                Grade grade = result.grade();
                printer.printRecord(Stream.of(
                                result.student().id(),
                                result.student().name(),
                                Objects.requireNonNullElse(result.file(), ""),
                                grade.verdict().text(),
                                Optional.ofNullable(grade.score())
                                        .map(Cells::score)
                                        .orElse(""),
                                Cells.score(grade.maxScore()),
                                grade.mistakes().stream()
                                        .map(mistake -> mistake.code().name())
                                        .collect(joining(" ")),
                                messages.say(grade.summary()),
                                String.join(" | ", result.otherFiles()))
                        .map(Cells::inert));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return csv.toString().getBytes(UTF_8);
    }
}
