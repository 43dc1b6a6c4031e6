package dev.locus.service.drawing.compare;

import dev.locus.service.drawing.figure.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Guesses how a drawing was moved, scaled or mirrored from the reference. Tracing a variant is dear, so the guesses are
 * first tried on a few hundred of the reference's points, and only the best is traced.
 */
final class Placements {

    private static final double CLEARLY_BETTER = 0.05;
    private static final double LEAST_RESIZE = 0.02;
    private static final int LEAST_LEVER = 8;

    private final Target reference;
    private final SubmittedDrawing attempt;
    // The reference's and the attempt's: of all their points, and of their ink.
    private final List<List<Extent>> extents;

    Placements(Target reference, SubmittedDrawing attempt) {
        this.reference = reference;
        this.attempt = attempt;
        extents = List.of(
                List.of(reference.landmarks.extent(), attempt.landmarks().extent()),
                List.of(
                        Extent.of(reference.ink.bounds()),
                        Extent.of(attempt.ink().bounds())));
    }

    Optional<Placement> shifted() {
        List<Placement> guesses = new ArrayList<>();
        guesses.add(Placement.shift(
                attempt.landmarks().lastPen.originX() - reference.landmarks.lastPen.originX(),
                attempt.landmarks().lastPen.originY() - reference.landmarks.lastPen.originY()));
        for (List<Extent> pair : extents) {
            Extent from = pair.get(0);
            Extent to = pair.get(1);
            guesses.add(Placement.shift(to.centreX() - from.centreX(), to.centreY() - from.centreY()));
            for (double dx : new double[] {to.left() - from.left(), to.right() - from.right()}) {
                guesses.add(Placement.shift(dx, to.top() - from.top()));
                guesses.add(Placement.shift(dx, to.bottom() - from.bottom()));
            }
        }
        guesses.removeIf(guess -> Math.abs(guess.dx()) < 1 && Math.abs(guess.dy()) < 1);
        return best(guesses);
    }

    Optional<Placement> scaled() {
        List<Placement> guesses = new ArrayList<>();
        guesses.add(new Placement(attempt.landmarks().reach / reference.landmarks.reach, 1, 1, 0, 0));
        for (List<Extent> pair : extents) {
            Extent from = pair.get(0);
            Extent to = pair.get(1);
            double zoom = to.girth() / from.girth();
            guesses.add(new Placement(
                    zoom, zoom, 1, to.centreX() - zoom * from.centreX(), to.centreY() - zoom * from.centreY()));
        }
        double size = sizeThatFits(attempt.landmarks().extent());
        guesses.add(new Placement(size, 1, 1, 0, 0));
        guesses.add(new Placement(Math.round(size * 20) / 20.0, 1, 1, 0, 0));
        guesses.removeIf(guess -> Math.abs(guess.size() - 1) < LEAST_RESIZE);
        return best(guesses);
    }

    Optional<Placement> mirrored() {
        return best(extents.stream()
                .map(pair -> {
                    double dx = attempt.placed() && !attempt.isPicture()
                            ? 0
                            : pair.get(1).centreX() - pair.get(0).centreX();
                    return new Placement(
                            1, 1, -1, dx, pair.get(0).centreY() + pair.get(1).centreY());
                })
                .toList());
    }

    // The earlier guesses are the more exact, where they fit at all.
    private Optional<Placement> best(List<Placement> guesses) {
        Placement best = null;
        double needed = SubmittedDrawing.LEAST_FIT;
        for (Placement guess : guesses) {
            double fit = attempt.fit(reference.landmarks, guess);
            if (fit >= needed) {
                best = guess;
                needed = fit + CLEARLY_BETTER;
            }
        }
        return Optional.ofNullable(best);
    }

    // For a submission that does its own transform: the largest size at which the reference stays within its extent.
    private double sizeThatFits(Extent room) {
        double size = Double.POSITIVE_INFINITY;
        for (Landmarks.Sample sample : reference.landmarks.samples) {
            size = Math.min(size, sizeThatFits(sample.x(), sample.originX(), room.left(), room.right()));
            size = Math.min(size, sizeThatFits(sample.y(), sample.originY(), room.top(), room.bottom()));
        }
        return size;
    }

    private static double sizeThatFits(double value, double origin, double least, double most) {
        double size = ((value > origin ? most : least) - origin) / (value - origin);
        // A point near its origin says little, and one that is inside at no size says nothing.
        return Math.abs(value - origin) > LEAST_LEVER && size > 0 ? size : Double.POSITIVE_INFINITY;
    }
}
