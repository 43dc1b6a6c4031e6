package dev.locus.service.stages;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.actuator.Transform;
import dev.locus.service.grading.MistakeCode;
import dev.locus.service.request.Rejection;
import dev.locus.source.Deadline;
import dev.locus.source.Quirk;
import dev.locus.source.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the variant of the engine that gives the points that were printed. */
final class PointMistakes {
    // Two mistakes at once take dozens of runs, so they are looked for only in a short output.
    private static final int MOST_FOR_PAIRS = 20_000;
    private static final int LEAST_MIRRORED_HEIGHT = 8;

    private final Interpreter interpreter;
    private final Job job;
    private final PrintedPoints printed;
    private final Deadline deadline;

    PointMistakes(Interpreter interpreter, Job job, PrintedPoints printed, Deadline deadline) {
        this.interpreter = interpreter;
        this.job = job;
        this.printed = printed;
        this.deadline = deadline;
    }

    List<MistakeCode> find(List<RightPoints.Point> right) {
        if (printed.size() == 0) {
            return gives(Set.of(Quirk.LOOP_END_EXCLUSIVE), Transform.Variant.CORRECT)
                    ? List.of(MistakeCode.LOOP_END_EXCLUSIVE)
                    : List.of();
        }
        List<Transform.Variant> wrong =
                Arrays.stream(Transform.Variant.values()).skip(1).toList();
        for (Quirk quirk : Quirk.values()) {
            if (gives(Set.of(quirk), Transform.Variant.CORRECT)) {
                return List.of(MistakeCode.of(quirk));
            }
        }
        for (Transform.Variant variant : wrong) {
            if (gives(Set.of(), variant)) {
                return List.of(MistakeCode.of(variant));
            }
        }
        if (isMirrored(right)) {
            return List.of(MistakeCode.Y_AXIS_FLIPPED);
        }
        // A loop's end is the one mistake that shows in nearly every program, so it is the one that is paired.
        for (Transform.Variant variant : printed.size() <= MOST_FOR_PAIRS ? wrong : List.<Transform.Variant>of()) {
            if (gives(Set.of(Quirk.LOOP_END_EXCLUSIVE), variant)) {
                return List.of(MistakeCode.of(variant), MistakeCode.LOOP_END_EXCLUSIVE);
            }
        }
        return List.of();
    }

    private boolean gives(Set<Quirk> quirks, Transform.Variant variant) {
        deadline.check(Span.START);
        RightPoints points = new RightPoints(variant);
        try {
            Outcome outcome =
                    interpreter.analyze(job.with(quirks), false, points).outcome();
            return outcome.ok() && new PointMatcher(points.points(), printed, deadline).isSame();
        } catch (Rejection tooMany) {
            return false;
        }
    }

    // As a window of some height does, whose y is counted from its bottom.
    private boolean isMirrored(List<RightPoints.Point> right) {
        // Level lines prove nothing: any two wrong values of y may mirror the right ones about some height.
        boolean climbs = right.stream()
                .collect(Collectors.groupingBy(
                        RightPoints.Point::at, Collectors.summarizingDouble(RightPoints.Point::y)))
                .values()
                .stream()
                .anyMatch(ys -> ys.getMax() - ys.getMin() >= LEAST_MIRRORED_HEIGHT);
        if (!climbs) {
            return false;
        }
        double height = right.get(0).y() + printed.y(0);
        List<RightPoints.Point> mirrored = right.stream()
                .map(point -> new RightPoints.Point(
                        point.x(), height - point.y(), point.at(), point.drawn(), point.doubtful()))
                .toList();
        return new PointMatcher(mirrored, printed, deadline).isSame();
    }
}
