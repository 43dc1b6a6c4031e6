package dev.locus.service.interpreters.printed;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.actuator.Transform;
import dev.locus.mistake.Mistake;
import dev.locus.service.errors.Rejection;
import dev.locus.source.Quirk;
import dev.locus.source.RunContext;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the variant of the engine that gives the points that were printed. */
record PointMistakes(Interpreter interpreter, Job job, PrintedPoints printed, RunContext context) {
    // Testing pairs of mistakes takes dozens of runs, so it is done only for a short output.
    private static final int MOST_FOR_PAIRS = 20_000;
    private static final int LEAST_MIRRORED_HEIGHT = 8;

    List<Mistake> find(List<RightPoints.Point> right) {
        Mistake loopEnd = Mistake.LOOP_END_EXCLUSIVE;
        if (printed.size() == 0) {
            return gives(loopEnd.quirks(), Transform.STANDARD) ? List.of(loopEnd) : List.of();
        }
        return first(mistake -> !mistake.quirks().isEmpty() && gives(mistake.quirks(), Transform.STANDARD))
                .or(() -> first(mistake -> isTransformedBy(mistake, Set.of())))
                .or(() -> isMirrored(right) ? Optional.of(Mistake.Y_AXIS_FLIPPED) : Optional.empty())
                .map(List::of)
                // A wrong loop end affects nearly every program, so it is the only mistake that is
                // tried together with another.
                .or(() -> first(mistake ->
                                printed.size() <= MOST_FOR_PAIRS && isTransformedBy(mistake, loopEnd.quirks()))
                        .map(mistake -> List.of(mistake, loopEnd)))
                .orElse(List.of());
    }

    private static Optional<Mistake> first(Predicate<Mistake> fits) {
        return Stream.of(Mistake.values()).filter(fits).findFirst();
    }

    private boolean isTransformedBy(Mistake mistake, Set<Quirk> quirks) {
        return mistake.transforms().stream().anyMatch(transform -> gives(quirks, transform));
    }

    private boolean gives(Set<Quirk> quirks, Transform variant) {
        context.check();
        RightPoints points = new RightPoints(variant);
        try {
            Outcome outcome =
                    interpreter.analyze(job.with(quirks), false, points).outcome();
            return outcome.ok() && new PointMatcher(points.points(), printed, context).isSame();
        } catch (Rejection tooMany) {
            return false;
        }
    }

    // Whether y is flipped about some height, as in a window whose y axis starts at its bottom edge.
    private boolean isMirrored(List<RightPoints.Point> right) {
        // Horizontal lines are no evidence, because their wrong y values can look mirrored about some height by chance.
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
        return new PointMatcher(mirrored, printed, context).isSame();
    }
}
