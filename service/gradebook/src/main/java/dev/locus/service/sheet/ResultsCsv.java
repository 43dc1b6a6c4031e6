package dev.locus.service.sheet;

import static java.util.stream.Collectors.joining;

import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Messages;
import dev.locus.service.results.ClassResults;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A row for each student, for an instructor who gave no sheet. */
public final class ResultsCsv {
    private static final List<String> COLUMNS = List.of(
            "student",
            "name",
            "file",
            "verdict",
            "score",
            "maxScore",
            "mistakes",
            "feedback",
            "otherFiles",
            "late",
            "automaticScore");

    private ResultsCsv() {}

    public static Download write(ClassResults results, Messages messages) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        COLUMNS.stream().map(column -> messages.say("column." + column)),
                        results.questions().keySet().stream())
                .toList());
        results.results()
                .forEach(result -> rows.add(Stream.concat(
                                cells(result, messages),
                                result.grade().questions().stream().map(question -> score(question.grade())))
                        .toList()));
        return of(rows);
    }

    /** Any table of text. No cell of it can be run as a formula. */
    public static Download of(List<List<String>> rows) {
        return Download.of(
                rows.stream()
                        .map(row -> row.stream().map(Cells::inert).toList())
                        .toList(),
                null);
    }

    private static Stream<String> cells(ClassResults.Result result, Messages messages) {
        Grade grade = result.grade();
        return Stream.of(
                result.student().id(),
                result.student().name(),
                Objects.requireNonNullElse(result.file(), ""),
                grade.verdict().text(),
                score(grade),
                Cells.score(grade.maxScore()),
                grade.mistakes().stream().map(Grade.NamedMistake::code).collect(joining(" ")),
                messages.say(grade.comment()),
                String.join(" | ", result.otherFiles()),
                Optional.ofNullable(result.student().late()).map(messages::say).orElse(""),
                score(grade.automatic()));
    }

    private static String score(Grade grade) {
        return Optional.ofNullable(grade.score()).map(Cells::score).orElse("");
    }
}
