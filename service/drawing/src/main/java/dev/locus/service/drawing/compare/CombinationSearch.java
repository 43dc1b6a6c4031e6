package dev.locus.service.drawing.compare;

import dev.locus.mistake.Mistake;
import dev.locus.service.drawing.figure.Placement;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.pictures.ink.Mask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Guesses which combinations of mistakes turn the reference into a drawing, or into a figure of which the drawing is a
 * part. Each placement is guessed from the bounds of one piece and of one statement, or of the two whole figures.
 */
final class CombinationSearch {
    private static final int MOST_STATEMENTS = 10;
    private static final int MOST_POLISHED = 10;
    private static final int MOST_RESULTS = 4;
    private static final int GLANCE = 32;
    private static final double LEAST_FIT = 0.2;
    private static final double LEAST_GAIN = 0.02;
    private static final double LEAST_RESIZE = 0.015;
    private static final double MOST_RESIZE = 20;
    private static final int MOST_POLISHES = 6;
    // A hit earns this much more if it is close to the ink, and again if it is on it.
    private static final double A_CLOSE_HIT = 0.1;
    // With room for rounding.
    private static final double MOST_BONUS = 1.001 + 2 * A_CLOSE_HIT;

    private record Guess(Shape shape, Variation variation, double value) {}

    private static final Comparator<Guess> BEST_FIRST =
            Comparator.comparingDouble(Guess::value).reversed();

    private final Reference reference;
    private final SubmittedDrawing attempt;
    private final List<Landmarks> statements;
    private final Landmarks whole;
    private final Mask reached;
    private final Mask close;
    private final List<Mask.Pixel> ink;

    CombinationSearch(Reference reference, SubmittedDrawing attempt, TracedInk tracedInk) {
        this.reference = reference;
        this.attempt = attempt;
        statements = Shape.largest(tracedInk.statements(), MOST_STATEMENTS);
        whole = attempt.isPicture() ? tracedInk.statements().get(0).landmarks() : attempt.landmarks();
        reached = tracedInk.traced().grown(Math.max(2, reference.plain.tolerance));
        close = attempt.ink().pixels().grown(1);
        ink = attempt.ink().pixels().sample(GLANCE);
    }

    /** The few that are worth tracing, the most promising first. */
    List<Variation> find() {
        List<Shape> shapes = reference.shapes();
        double least = guess(shapes.get(0), Placement.AS_DRAWN, Double.NEGATIVE_INFINITY)
                        .value()
                + LEAST_GAIN;
        List<Guess> leading = new ArrayList<>();
        for (Shape shape : shapes) {
            attempt.context().check();
            Set<Placement> placements = placements(shape, 1);
            Set<Mistake> mistakes = shape.variation().mistakes();
            if (mistakes.size() < Shape.MOST_MISTAKES && !mistakes.contains(Mistake.Y_AXIS_FLIPPED)) {
                placements.addAll(placements(shape, -1));
            }
            for (Placement placement : placements) {
                double toBeat = leading.size() < MOST_POLISHED
                        ? 0
                        : leading.get(MOST_POLISHED - 1).value();
                Guess guess = guess(shape, placement, toBeat);
                if (guess.value() > toBeat) {
                    leading.add(guess);
                    leading.sort(BEST_FIRST);
                }
            }
        }
        Set<List<Object>> seen = new HashSet<>();
        return leading.stream()
                .limit(MOST_POLISHED)
                .map(this::polished)
                .sorted(BEST_FIRST)
                .filter(guess -> guess.value() > least)
                .map(Guess::variation)
                .filter(variation -> !variation.mistakes().isEmpty()
                        && seen.add(List.of(variation.transforms(), variation.mistakes())))
                .limit(MOST_RESULTS)
                .toList();
    }

    private Set<Placement> placements(Shape shape, int ySign) {
        Set<Placement> found = new LinkedHashSet<>();
        if (ySign > 0) {
            found.add(Placement.AS_DRAWN);
        }
        for (Landmarks piece : shape.largest()) {
            statements.forEach(statement -> addPlacements(piece, statement, ySign, found));
        }
        addPlacements(shape.whole(), whole, ySign, found);
        // One statement may draw several pieces and still not all of them, and then only some edges agree.
        Extent from = shape.whole().extent();
        Extent to = whole.extent();
        double[] tops = ySign > 0
                ? new double[] {to.top() - from.top(), to.bottom() - from.bottom()}
                : new double[] {to.top() + from.bottom(), to.bottom() + from.top()};
        for (double dx : new double[] {0, to.left() - from.left(), to.right() - from.right()}) {
            for (double dy : tops) {
                found.add(rounded(1, 1, ySign, dx, dy));
            }
        }
        return found;
    }

    private void addPlacements(Landmarks piece, Landmarks statement, int ySign, Set<Placement> found) {
        Extent from = piece.extent();
        Extent to = statement.extent();
        double originX = piece.lastPen.originX();
        double originY = piece.lastPen.originY();
        double dx = statement.lastPen.originX() - originX;
        double dy = statement.lastPen.originY() - ySign * originY;
        found.add(rounded(1, 1, ySign, dx, dy));
        if (from.hasShapeOf(to)) {
            double size = size(to.girth() / from.girth());
            found.add(rounded(size, 1, ySign, dx, dy));
            for (double spread : new double[] {1, size}) {
                Placement unmoved = new Placement(size, spread, ySign, 0, 0);
                found.add(rounded(
                        size,
                        spread,
                        ySign,
                        to.centreX() - unmoved.x(from.centreX(), originX),
                        to.centreY() - unmoved.y(from.centreY(), originY)));
            }
        }
    }

    private static double size(double ratio) {
        boolean plausible = ratio > 1 / MOST_RESIZE && ratio < MOST_RESIZE;
        return !plausible || Math.abs(ratio - 1) < LEAST_RESIZE ? 1 : Math.round(ratio * 1_000) / 1_000.0;
    }

    // A guess from bounds is out by a pixel or two, which must not pass for a shift. Adding 0.0 turns -0.0 into 0.
    private static Placement rounded(double size, double spread, int ySign, double dx, double dy) {
        boolean still = Math.abs(dx) < 2 && (ySign < 0 || Math.abs(dy) < 2);
        return new Placement(
                size, spread, ySign, still ? 0 : Math.rint(dx) + 0.0, still && ySign > 0 ? 0 : Math.rint(dy) + 0.0);
    }

    // Tries small changes to those numbers that are in use, so that polishing adds no mistake.
    private Guess polished(Guess first) {
        Guess best = first;
        Set<Placement> tried = new HashSet<>(Set.of(first.variation().placement()));
        for (int round = 0; round < MOST_POLISHES; round++) {
            Guess before = best;
            for (Placement near : neighbours(before)) {
                if (tried.add(near)) {
                    Guess guess = guess(before.shape(), near, best.value());
                    best = guess.value() > best.value() ? guess : best;
                }
            }
            if (best.equals(before)) {
                break;
            }
        }
        return best;
    }

    private static List<Placement> neighbours(Guess guess) {
        Placement at = guess.variation().placement();
        List<Placement> near = new ArrayList<>();
        for (int sign : new int[] {1, -1}) {
            if (at.dx() != 0 || at.dy() != 0) {
                near.addAll(List.of(at.movedBy(sign, 0), at.movedBy(0, sign)));
            }
        }
        if (at.size() != 1) {
            Extent extent = guess.shape().whole().extent();
            double[] sizes = {
                Math.round(at.size() * 20) / 20.0, at.size() + 2 / extent.span(), at.size() - 2 / extent.span()
            };
            for (double size : sizes) {
                // A zoom of the whole keeps the figure's centre where it is.
                double zoom = at.spread() == 1 ? 0 : size - at.size();
                if (size(size) != 1) {
                    near.add(new Placement(
                            size,
                            at.spread() == 1 ? 1 : size,
                            at.ySign(),
                            at.dx() - zoom * extent.centreX(),
                            at.dy() - at.ySign() * zoom * extent.centreY()));
                }
            }
        }
        return near;
    }

    /**
     * Its value is about the share of the pieces that the drawing has, less a price for each mistake. It is given up, with the
     * value 0, once it is plain that it cannot be worth more than {@code toBeat}.
     */
    private Guess guess(Shape shape, Placement placement, double toBeat) {
        Guess none = new Guess(shape, shape.variation(), 0);
        if (shape.variation().leastMistakesWith(placement, !attempt.isPicture()) > Shape.MOST_MISTAKES) {
            return none;
        }
        Trial trial = new Trial(shape.spots(), placement);
        if (!trial.goOnTo(GLANCE)) {
            return none;
        }
        Variation variation = shape.variation().placed(placement, shape.whole(), !attempt.isPicture());
        Set<Mistake> mistakes = variation.mistakes();
        if (mistakes.size() > Shape.MOST_MISTAKES) {
            return none;
        }
        double weight = 0.5 + 0.5 * contained(shape.placedExtent(placement));
        double priceIfComplete = price(mistakes, 1, attempt.rubric());
        double priceIfNot = price(mistakes, 0, attempt.rubric());
        while (true) {
            double best = trial.bestFit();
            if (MOST_BONUS * weight * best - (best >= ScoredMatch.COMPLETE ? priceIfComplete : priceIfNot) < toBeat) {
                return none;
            } else if (trial.isOver()) {
                break;
            } else if (!trial.goOnTo(trial.next + GLANCE)) {
                return none;
            }
        }
        double fit = trial.fit();
        if (fit < LEAST_FIT) {
            return none;
        }
        double price = price(mistakes, fit, attempt.rubric());
        double bonus = trial.bonus((toBeat + price) / weight - fit);
        return new Guess(shape, variation, (fit + bonus) * weight - price);
    }

    /** What a variation with these must gain to be believed. In a figure that is not complete, chance can gain more. */
    static double price(Set<Mistake> mistakes, double fit, Rubric rubric) {
        double each = fit >= ScoredMatch.COMPLETE ? 0.02 : 0.07;
        int halves = 0;
        for (Mistake mistake : mistakes) {
            halves += rubric.allow().contains(mistake) ? 1 : 2;
        }
        return each * halves / 2;
    }

    // A figure that is shrunk enough fits inside any blot, but leaves most of the drawing outside its bounds.
    private double contained(Extent bounds) {
        int inside = 0;
        for (Mask.Pixel pixel : ink) {
            inside += bounds.nearlyContains(pixel.x(), pixel.y()) ? 1 : 0;
        }
        return (double) inside / ink.size();
    }

    /** Counts the samples of a shape that one placement puts on the drawing. */
    private final class Trial {
        int next;

        private final Shape.Spots spots;
        private final Placement placement;
        private int tried;
        private int hits;

        Trial(Shape.Spots spots, Placement placement) {
            this.spots = spots;
            this.placement = placement;
        }

        /** Returns false as soon as too few of them hit. */
        boolean goOnTo(int end) {
            for (int last = Math.min(end, spots.size()); next < last; next++) {
                if (next < GLANCE ? next >= GLANCE / 2 && hits == 0 : hits < 0.75 * LEAST_FIT * tried) {
                    return false;
                }
                double x = spots.x(next, placement);
                double y = spots.y(next, placement);
                if (Tracer.isOnCanvas(x, y)) {
                    tried++;
                    hits += reached.bit((int) x, (int) y);
                }
            }
            return true;
        }

        boolean isOver() {
            return next == spots.size();
        }

        double fit() {
            return (double) hits / Math.max(GLANCE / 4, tried);
        }

        /** The share that would hit if all the rest did. */
        double bestFit() {
            int left = spots.size() - next;
            return (double) (hits + left) / Math.max(1, tried + left);
        }

        /** It is 0 if it would be less than is needed. The ink lies within what is close to it, and that within what is reached. */
        double bonus(double needed) {
            double least = needed * tried / A_CLOSE_HIT - 1;
            int closeness = 0;
            for (int i = 0; i < spots.size(); i++) {
                if (closeness + 2 * (spots.size() - i) < least) {
                    return 0;
                }
                double x = spots.x(i, placement);
                double y = spots.y(i, placement);
                if (Tracer.isOnCanvas(x, y)) {
                    closeness +=
                            close.bit((int) x, (int) y) + attempt.ink().pixels().bit((int) x, (int) y);
                }
            }
            return A_CLOSE_HIT * closeness / tried;
        }
    }
}
