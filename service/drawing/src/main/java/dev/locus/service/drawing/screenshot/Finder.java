package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.decode.Pixels;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a figure in a screenshot. It tries each likely background, each panel of that colour, and both directions of
 * y.
 *
 * <ol>
 *   <li>{@link Paper} takes each of the commonest colours for the background, and marks the ink that stands out from it.
 *   <li>{@link Panels} divides the picture along its long straight lines, and {@link Panel} sets aside what looks like
 *       writing, ticks or buttons.
 *   <li>{@link Guesses} lays the figure's bounds on the ink's. If the ink reaches the panel's edge, it also scans zooms
 *       and positions.
 *   <li>{@link ChamferMatcher} rates each guess by the distances from the figure to the ink and back, and improves the
 *       best. This class drops a match that is hardly better than one that is out of place.
 *   <li>{@link FigureLocation} carries the ink back to the plane, and {@link Tints} undoes the mixing of its colours with the
 *       background.
 * </ol>
 */
public final class Finder {
    private static final int LEAST_INK = 4;
    private static final double MOST_INK = 0.4;
    private static final int MOST_SCANNED = 3;
    private static final int MOST_IMPROVED = 5;
    private static final int SHORTLIST = 40;
    private static final int NEAR_EDGE = 24;
    private static final double LEAST_FIT = 0.25;
    private static final double LEAST_MATCH = 0.4;
    private static final double MOST_CHANCE = 0.85;
    /** A match this good ends the search. */
    private static final double CERTAIN = 0.985;
    /** What a later location must gain. The earlier ones assume less: that y is downwards and nothing is cut off. */
    private static final double CLEARLY_BETTER = 0.01;
    // The masks of one paper and its panels have a bit for each pixel, and fewer than this many are kept at once.
    private static final int BYTES_A_PIXEL = 4;

    private record Candidate(Panel panel, Box drawn, ChamferMatcher matcher) {}

    private record Rated(View view, double value) {}

    private final Template template;
    private final ToDoubleFunction<FigureLocation> rating;
    private final RunContext context;
    // The panels whose ink reaches their edge. They are scanned last, because scanning is slow.
    private final List<Candidate> cutOff = new ArrayList<>();
    private @Nullable FigureLocation best;
    private double bestMatch;

    private Finder(Template template, ToDoubleFunction<FigureLocation> rating, RunContext context) {
        this.template = template;
        this.rating = rating;
        this.context = context;
    }

    /** The location with the highest {@code rating}, from 0 to 1. It is empty if none is worth showing. */
    public static Optional<FigureLocation> find(
            Pixels picture, Template template, ToDoubleFunction<FigureLocation> rating, RunContext context) {
        Finder finder = new Finder(template, rating, context);
        finder.search(picture);
        return Optional.ofNullable(finder.best);
    }

    private void search(Pixels picture) {
        List<Integer> colours = Paper.colours(picture);
        for (int colour : colours) {
            context.reserve(BYTES_A_PIXEL * picture.box().area());
            Paper paper = new Paper(picture, colour, false, context);
            if (isFoundOn(paper)
                    || (colour == colours.get(0)
                            && paper.mayBePatterned()
                            && isFoundOn(new Paper(picture, colour, true, context)))) {
                return;
            }
        }
        for (Candidate candidate : cutOff) {
            if (isFound(candidate, Guesses::byScanning)) {
                return;
            }
        }
    }

    private boolean isFoundOn(Paper paper) {
        Mask walls = Panels.walls(paper.ink);
        for (Box box : Panels.of(walls, context)) {
            Mask ink = Mask.filled(box).and(paper.ink);
            // A panel that is mostly ink has its paper and its ink the wrong way round, unless the figure is that full.
            if (ink.count() >= LEAST_INK
                    && ink.count() <= Math.max(MOST_INK, template.fullness()) * box.area()
                    && isFoundIn(new Panel(paper, ink, walls, context))) {
                return true;
            }
        }
        return false;
    }

    private boolean isFoundIn(Panel panel) {
        if (panel.drawing.count() < LEAST_INK) {
            return false;
        }
        Box drawn = panel.drawing.bounds().orElseThrow();
        Candidate candidate = new Candidate(panel, drawn, new ChamferMatcher(template, panel, drawn, context));
        if (cutOff.size() < MOST_SCANNED && reachesEdge(panel, drawn)) {
            cutOff.add(candidate);
        }
        return isFound(candidate, Guesses::fromBounds);
    }

    private static boolean reachesEdge(Panel panel, Box drawn) {
        return !panel.box.grownBy(-NEAR_EDGE).contains(drawn)
                || (panel.hasTitle && drawn.top() < panel.box.top() + Panel.TITLE_BAR);
    }

    private boolean isFound(Candidate candidate, BiConsumer<Guesses, Consumer<View>> method) {
        ChamferMatcher matcher = candidate.matcher();
        List<Rated> views = IntStream.of(1, -1)
                .mapToObj(ySign ->
                        new Guesses(template, candidate.panel(), candidate.drawn(), matcher.strokeRadius, ySign))
                .flatMap(guesses -> bestView(matcher, listener -> method.accept(guesses, listener)).stream())
                .toList();
        double most = views.stream().mapToDouble(Rated::value).max().orElse(0);
        for (Rated rated : views) {
            boolean likely = rated.value() >= Math.max(LEAST_FIT, MOST_CHANCE * most)
                    && matcher.byChance(rated.view()) <= MOST_CHANCE * rated.value();
            if (likely && bestMatch < CERTAIN) {
                FigureLocation.of(template, candidate.panel(), rated.view(), matcher.strokeRadius, context)
                        .ifPresent(this::consider);
            }
        }
        return bestMatch >= CERTAIN;
    }

    private Optional<Rated> bestView(ChamferMatcher matcher, Consumer<Consumer<View>> guesses) {
        Comparator<Rated> byValue = Comparator.comparingDouble(Rated::value);
        PriorityQueue<Rated> shortlist = new PriorityQueue<>(byValue);
        guesses.accept(view -> {
            context.poll();
            double value = matcher.roughly(view);
            if (value > 0) {
                shortlist.add(new Rated(view, value));
                if (shortlist.size() > SHORTLIST) {
                    shortlist.remove();
                }
            }
        });
        return shortlist.stream()
                .map(rated -> new Rated(rated.view(), matcher.of(rated.view())))
                .sorted(byValue.reversed())
                .limit(MOST_IMPROVED)
                .map(rated -> matcher.improved(rated.view()))
                .map(view -> new Rated(view, matcher.of(view)))
                .max(byValue);
    }

    private void consider(FigureLocation location) {
        double match = rating.applyAsDouble(location);
        if (match >= LEAST_MATCH && match > bestMatch + CLEARLY_BETTER) {
            best = location;
            bestMatch = match;
        }
    }
}
