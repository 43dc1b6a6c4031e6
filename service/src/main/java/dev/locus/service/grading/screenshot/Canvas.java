package dev.locus.service.grading.screenshot;

import static java.util.Objects.requireNonNull;
import java.util.ArrayList;
import dev.locus.actuator.Box;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.List;
import java.util.Map;
import dev.locus.service.grading.ink.Mask;
import dev.locus.source.RunContext;

/** A panel that may hold the drawing. Its ink is sorted into what could be drawn and what looks like part of the window. */
final class Canvas {
    /** How far below a panel's top the drawing may start, if the title bar has the colour of the paper. */
    static final int TITLE_BAR = 64;

    private static final int LETTER_GAP = 5;
    private static final int SHORTEST_TEXT = 6;
    private static final int TALLEST_TEXT = 48;
    private static final double LEAST_TEXT_DENSITY = 0.14;
    private static final double LEAST_TEXT_CROSSINGS = 2.6;
    private static final int RIM = 10;
    private static final int RULE_GAP = 2;
    private static final double MOSTLY = 0.6;
    private static final double FAINT = 0.25;

    final Paper paper;
    final Box box;
    final boolean isPlot;
    /** Whether there is writing along its top. */
    final boolean hasTitle;

    final Mask ink;
    /** The lines that cross the whole panel, as those of a grid do. */
    final Mask rules;
    /** The patches that look like writing, ticks, buttons or noise. The figure may still turn out to explain them. */
    final List<Patch> clutter = new ArrayList<>();
    /** The other patches, the largest first. */
    final List<Patch> strokes = new ArrayList<>();
    /** The pixels of the {@link #strokes}. */
    final Mask drawing;

    Canvas(Paper paper, Mask walls, Box box, RunContext context) {
        this.paper = paper;
        this.box = box;
        isPlot = Axes.surround(box, paper.picture);
        ink = Masks.filled(box).and(paper.ink);
        rules = rules();
        List<Patch> patches = Patch.allOf(ink.without(rules), LETTER_GAP, context);
        hasTitle = patches.stream().anyMatch(patch -> isText(patch) && isInTitleBar(patch));
        patches.forEach(patch -> (isPartOfWindow(patch, walls) ? clutter : strokes).add(patch));
        double faint = FAINT * paper.strength(pixelsOf(strokes));
        Map<Boolean, List<Patch>> byFaintness = strokes.stream().collect(Collectors.partitioningBy(patch -> peak(patch) < faint));
        clutter.addAll(requireNonNull(byFaintness.get(true)));
        strokes.clear();
        strokes.addAll(requireNonNull(byFaintness.get(false)));
        drawing = pixelsOf(strokes);
    }

    Mask pixelsOf(List<Patch> patches) {
        Mask pixels = new Mask(box);
        patches.forEach(patch -> patch.addTo(pixels));
        return pixels;
    }

    private Mask rules() {
        Mask found = new Mask(box);
        ink.forEachRun((y, left, right) -> {
            if (left <= box.left() + RULE_GAP && right >= box.right() - RULE_GAP) {
                found.addRun(y, left, right);
            }
        });
        ink.forEachInRow(box.top() + RULE_GAP, (x, top) -> {
            if (IntStream.rangeClosed(top, box.bottom() - RULE_GAP).allMatch(y -> ink.has(x, y))) {
                Masks.fill(found, new Box(x, box.top(), x, box.bottom()));
            }
        });
        return ink.and(found.grown(1));
    }

    private boolean isPartOfWindow(Patch patch, Mask walls) {
        Box bounds = patch.bounds();
        boolean atEdge = !Masks.holds(box.grownBy(-RULE_GAP), bounds);
        boolean tick = atEdge && Masks.overlap(box.grownBy(-RIM), bounds).isEmpty();
        boolean block = Math.min(bounds.width(), bounds.height()) > RIM && patch.density() > MOSTLY;
        return isText(patch)
                || tick
                || (hasTitle && isInTitleBar(patch) && bounds.width() > LETTER_GAP)
                || (atEdge && block && patch.shareIn(walls) > MOSTLY);
    }

    private static boolean isText(Patch patch) {
        return patch.bounds().height() >= SHORTEST_TEXT
                && patch.bounds().height() <= TALLEST_TEXT
                && patch.density() >= LEAST_TEXT_DENSITY
                && patch.crossings() >= LEAST_TEXT_CROSSINGS;
    }

    private boolean isInTitleBar(Patch patch) {
        return patch.bounds().bottom() < box.top() + TALLEST_TEXT;
    }

    private int peak(Patch patch) {
        int[] peak = {0};
        patch.forEach((x, y) -> peak[0] = Math.max(peak[0], paper.strength(x, y)));
        return peak[0];
    }
}
