package dev.locus.service.platform;

import dev.locus.service.messages.Message;
import dev.locus.service.sheet.Cells;
import dev.locus.service.sheet.Heading;
import dev.locus.service.sheet.SheetFormat;
import dev.locus.service.sheet.Table;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads what an English or a Chinese worksheet says of each submission: whether it may be graded, and when it came and was due. */
final class MoodleStatuses {
    private static final Pattern DRAFT = Pattern.compile("draft \\(not submitted\\)|草稿\\(尚?未(?:提交|繳交)\\)");
    private static final Pattern LATE = Pattern.compile("(\\d.{1,40}) late|迟(\\d.{1,40})|(\\d.{1,40})之[后後]");
    private static final Pattern OVERDUE = Pattern.compile("overdue|过期|逾期|過期");
    private static final Pattern EXTENSION = Pattern.compile("(?:extension granted|宽限|延期|展延)[^:\\d]*+:?(.*)");
    private static final Pattern AMOUNT =
            Pattern.compile("(\\d{1,4}) ?(?:(year|年)|(day|天|日)|(hour|小时|小時)|(min|分)|(sec|秒))");
    private static final List<Duration> UNITS = List.of(
            Duration.ofDays(365),
            Duration.ofDays(1),
            Duration.ofHours(1),
            Duration.ofMinutes(1),
            Duration.ofSeconds(1));
    private static final Set<String> NO = Set.of("No", "否");

    private final int statusColumn;
    private final int dueColumn;
    private final int maximumColumn;
    /** Moodle calls nobody late if the assignment has no due time there. That a student is not late then says nothing. */
    private final boolean hasDueTime;

    MoodleStatuses(Table.Row header, List<Table.Row> students, int maximumColumn) {
        statusColumn = header.first(Heading.STATUS);
        dueColumn = header.first(Heading.DUE);
        this.maximumColumn = maximumColumn;
        hasDueTime = students.stream()
                .flatMap(row -> parts(row).stream())
                .anyMatch(LATE.asMatchPredicate().or(OVERDUE.asPredicate()));
    }

    SheetFormat.Status of(Table.Row row) {
        List<String> parts = parts(row);
        Optional<String> late = parts.stream()
                .map(LATE::matcher)
                .filter(Matcher::matches)
                .map(found -> found.replaceFirst("$1$2$3"))
                .findFirst();
        Optional<String> extension = parts.stream()
                .map(EXTENSION::matcher)
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .findFirst();
        // "Grade can be changed" follows the maximum, or the state of the marking workflow if there is one.
        boolean locked = maximumColumn != Table.NONE
                && (NO.contains(row.cell(maximumColumn + 1)) || NO.contains(row.cell(maximumColumn + 2)));
        // The time of the submission follows "Grade can be changed".
        Optional<LocalDateTime> handedIn = Stream.of(2, 3)
                .filter(after -> maximumColumn != Table.NONE)
                .flatMap(after -> MoodleTimes.read(row.cell(maximumColumn + after)).stream())
                .findFirst();
        // The worksheet has a column of due times only if somebody has an override.
        Optional<LocalDateTime> due = extension
                .flatMap(MoodleTimes::read)
                .or(() -> MoodleTimes.read(row.cell(dueColumn)).filter(unused -> extension.isEmpty()))
                .or(() -> handedIn.filter(unused -> late.isEmpty() && (hasDueTime || extension.isPresent())));
        return new SheetFormat.Status(
                locked
                        ? SheetFormat.Hold.LOCKED
                        : DRAFT.matcher(parts.get(0)).matches() ? SheetFormat.Hold.DRAFT : null,
                late.map(amount -> Message.of("late.by", amount)).orElse(null),
                handedIn.orElse(null),
                due.orElse(null),
                late.flatMap(MoodleStatuses::longest).orElse(null));
    }

    // A status reads like "Submitted for grading - 2 hours 5 mins late - Graded".
    private List<String> parts(Table.Row row) {
        return List.of(Cells.folded(row.cell(statusColumn)).split(" - ", -1));
    }

    /** Moodle gives two units and drops the rest, so after days up to an hour is missing. */
    private static Optional<Duration> longest(String amount) {
        return AMOUNT.matcher(amount)
                .results()
                .flatMap(found -> IntStream.range(0, UNITS.size())
                        .filter(unit -> found.group(unit + 2) != null)
                        .mapToObj(unit -> UNITS.get(unit).multipliedBy(Long.parseLong(found.group(1)))))
                .reduce(Duration::plus)
                .map(stated -> stated.toDays() > 0 ? stated.plusMinutes(59) : stated);
    }
}
