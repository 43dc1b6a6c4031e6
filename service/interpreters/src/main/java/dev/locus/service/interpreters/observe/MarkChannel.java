package dev.locus.service.interpreters.observe;

import dev.locus.service.interpreters.project.ProjectSettings;
import dev.locus.service.interpreters.sandbox.Execution;
import dev.locus.service.messages.Message;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sees a drawing as coordinates: those that a stand-in recorded for one function, or those in one kind of printed line. */
final class MarkChannel implements Channel {
    private static final int LEAST_MARKS = 60;
    private static final int LONGEST_LINE = 200;
    private static final String NUMBER = "-?\\d+(?:\\.\\d*)?(?:[eE][-+]?\\d+)?";
    private static final Pattern RECORDED = Pattern.compile("(?!say )(\\S+) (%1$s) (%1$s) ?(\\w*)".formatted(NUMBER));
    private static final Pattern PRINTED =
            Pattern.compile("(\\D*?)(%1$s)([^\\d.-][^\\d-]*?)(%1$s)(\\D.*|)".formatted(NUMBER));

    /** {@code source} is the function that drew it, or the text around its numbers. */
    private record Mark(String source, Spot spot, String colour) {}

    private final ProjectSettings.Drawing kind;
    private final String source;
    private final Set<Mark> constant;
    private final List<Spot> hidden;

    private MarkChannel(ProjectSettings.Drawing kind, List<Mark> first, List<Mark> second) {
        this.kind = kind;
        source = first.get(0).source();
        constant = new HashSet<>(first);
        constant.retainAll(new HashSet<>(second));
        Set<String> colours = first.stream()
                .filter(mark -> !constant.contains(mark))
                .map(Mark::colour)
                .collect(Collectors.toSet());
        hidden = constant.stream()
                .filter(mark -> colours.contains(mark.colour()))
                .map(Mark::spot)
                .toList();
    }

    /** The busiest source first. */
    static Stream<Channel> all(ProjectSettings.Drawing kind, Execution first, Execution second) {
        Map<String, List<Mark>> others = bySource(kind, second);
        return bySource(kind, first).values().stream()
                .filter(marks -> marks.size() >= LEAST_MARKS)
                .sorted(Comparator.comparingInt(marks -> -marks.size()))
                .map(marks -> new MarkChannel(
                        kind, marks, others.getOrDefault(marks.get(0).source(), List.of())));
    }

    static boolean hasAny(Execution run) {
        return marks(ProjectSettings.Drawing.RECORDED, run).findAny().isPresent()
                || marks(ProjectSettings.Drawing.PRINTED, run)
                        .skip(LEAST_MARKS)
                        .findAny()
                        .isPresent();
    }

    @Override
    public ProjectSettings.Drawing kind() {
        return kind;
    }

    @Override
    public Message describe() {
        return Message.of("project.drawing." + kind, source);
    }

    @Override
    public List<Spot> ink(Execution run) {
        return marks(kind, run)
                .filter(mark -> mark.source().equals(source) && !constant.contains(mark))
                .map(Mark::spot)
                .distinct()
                .toList();
    }

    @Override
    public boolean hides(Spot spot) {
        return hidden.stream().anyMatch(other -> other.distance(spot) <= 2);
    }

    private static Map<String, List<Mark>> bySource(ProjectSettings.Drawing kind, Execution run) {
        return marks(kind, run).collect(Collectors.groupingBy(Mark::source, TreeMap::new, Collectors.toList()));
    }

    private static Stream<Mark> marks(ProjectSettings.Drawing kind, Execution run) {
        if (kind == ProjectSettings.Drawing.RECORDED) {
            return matches(RECORDED, run.record().lines())
                    .map(line -> new Mark(line.group(1), spot(line.group(2), line.group(3)), line.group(4)));
        }
        // The points may also be in a text file, such as an SVG.
        return matches(PRINTED, Stream.concat(run.out().lines(), run.writtenLines()))
                .map(line -> new Mark(
                        (line.group(1) + "x" + line.group(3) + "y" + line.group(5)).replaceAll("\\s+|" + NUMBER, ""),
                        spot(line.group(2), line.group(4)),
                        ""));
    }

    private static Stream<Matcher> matches(Pattern pattern, Stream<String> lines) {
        return lines.filter(line -> line.length() <= LONGEST_LINE)
                .map(pattern::matcher)
                .filter(Matcher::matches);
    }

    private static Spot spot(String x, String y) {
        return new Spot(Double.parseDouble(x), Double.parseDouble(y));
    }
}
