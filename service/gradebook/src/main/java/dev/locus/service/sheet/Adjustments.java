package dev.locus.service.sheet;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Message;
import dev.locus.service.results.ClassList;
import dev.locus.service.results.Decision;
import dev.locus.service.results.Decisions;
import dev.locus.service.results.Student;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The instructor's scores and comments, from a file or a request. A row that cannot be used gives a warning and never blocks
 * the others. Only if every row is faulty are they refused, because then it is likely the wrong file.
 */
public final class Adjustments {
    public static final int MAX_BYTES = 2 << 20;
    public static final Adjustments NONE = new Adjustments(List.of(), List.of());

    private static final String UNUSED = "ADJUSTMENT_UNUSED";

    private record Target(
            Student student, String question, @Nullable Instant time) {}

    private record Found(AdjustmentRow row, Decision.Adjust decision, boolean isForGroup) {}

    private final List<AdjustmentRow> rows;
    private final List<Rejection> faults;

    private Adjustments(List<AdjustmentRow> rows, List<Rejection> faults) {
        this.rows = rows;
        this.faults = faults;
    }

    /** A row with neither a score nor a comment is left out. */
    public static Adjustments parse(byte[] csv, Charset charset) {
        if (csv.length > MAX_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "adjustments.too.large", MAX_BYTES >> 20);
        }
        Table table = table(csv, charset);
        AdjustmentRow.Layout layout = AdjustmentRow.Layout.of(table.header());
        if (!layout.isUsable()) {
            throw wrongFile(csv, charset)
                    .orElse(AdjustmentRow.refusal(
                            "adjustments.header", table.header().cells()));
        }
        List<Rejection> faults = new ArrayList<>();
        return new Adjustments(
                usable(table.body(), row -> AdjustmentRow.of(row, layout), faults).stream()
                        .filter(row -> !row.adjustment().isEmpty())
                        .toList(),
                faults);
    }

    /** A list in JSON. There a row with neither a score nor a comment withdraws an adjustment. */
    public static Adjustments of(JsonNode list) {
        if (!list.isArray()) {
            throw AdjustmentRow.refusal("adjustments.list");
        }
        Table.checkSize(list.size(), 1);
        List<Rejection> faults = new ArrayList<>();
        return new Adjustments(
                usable(
                        IntStream.range(0, list.size()).boxed().toList(),
                        i -> AdjustmentRow.of(i + 1, list.get(i)),
                        faults),
                faults);
    }

    private static <T, R> List<R> usable(List<T> given, Function<T, R> reading, List<Rejection> faults) {
        List<R> usable = new ArrayList<>();
        for (T each : given) {
            try {
                usable.add(reading.apply(each));
            } catch (Rejection fault) {
                faults.add(fault);
            }
        }
        return usable;
    }

    private static Table table(byte[] csv, Charset charset) {
        try {
            return CsvFile.parse(csv, charset).table();
        } catch (Rejection refusal) {
            throw wrongFile(csv, charset).orElse(AdjustmentRow.refusal("adjustments.unreadable", refusal.detail()));
        }
    }

    private static Optional<Rejection> wrongFile(byte[] file, Charset charset) {
        FileFormat format = FileFormat.of(file, charset);
        return format.is(FileFormat.Kind.TEXT) && !format.name().equals("JSON")
                ? Optional.empty()
                : Optional.of(AdjustmentRow.refusal("adjustments.other.format", format.describe()));
    }

    /**
     * Gives each row to its student, or to the members of its group. A member's own row wins over the group's.
     * Throws a {@link Rejection} if every row is faulty.
     */
    public void addTo(Decisions decisions, Assignment assignment) {
        List<Rejection> unusable = new ArrayList<>(faults);
        List<Found> sound = usable(rows, row -> new Found(row, row.in(assignment), false), unusable);
        if (sound.isEmpty() && !unusable.isEmpty()) {
            throw unusable.get(0);
        }
        unusable.forEach(fault -> decisions.warn(new Grade.Warning(UNUSED, fault.detail())));
        Map<Target, List<Found>> found = new LinkedHashMap<>();
        for (Found each : sound) {
            AdjustmentRow row = each.row();
            List<ClassList.Match> matches = find(decisions.list(), row);
            if (matches.size() != 1) {
                Object who = row.name().isEmpty() ? row.student() : Message.of("sheet.who", row.name(), row.student());
                decisions.warn(Grade.Warning.of(
                        UNUSED, matches.isEmpty() ? "adjustments.nobody" : "adjustments.ambiguous", row.number(), who));
                continue;
            }
            for (Student student : matches.get(0).students()) {
                found.computeIfAbsent(
                                new Target(
                                        student,
                                        each.decision().question(),
                                        row.origin().time()),
                                unused -> new ArrayList<>())
                        .add(new Found(row, each.decision(), matches.get(0).group() != null));
            }
        }
        found.entrySet().stream()
                .sorted(Comparator.comparing(
                        entry -> requireNonNullElse(entry.getKey().time(), Instant.MAX)))
                .forEachOrdered(entry -> add(entry.getKey().student(), entry.getValue(), decisions));
    }

    private static List<ClassList.Match> find(ClassList list, AdjustmentRow row) {
        List<ClassList.Match> matches = list.find(row.student(), row.name());
        return matches.isEmpty() ? list.find(Cells.identifier(row.student()), row.name()) : matches;
    }

    private static void add(Student student, List<Found> rows, Decisions decisions) {
        boolean hasOwn = rows.stream().anyMatch(each -> !each.isForGroup());
        List<Found> counted =
                rows.stream().filter(each -> each.isForGroup() != hasOwn).toList();
        Found first = counted.get(0);
        counted.stream()
                .filter(each ->
                        !each.decision().adjustment().isSameAs(first.decision().adjustment()))
                .findFirst()
                .ifPresentOrElse(
                        other -> decisions.warn(Grade.Warning.of(
                                UNUSED,
                                "adjustments.twice",
                                first.row().number(),
                                other.row().number(),
                                other.row().student())),
                        () -> decisions.add(student, first.decision()));
    }
}
