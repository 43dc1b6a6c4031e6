package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A panel that may hold the drawing. Its ink is sorted into what could be drawn and what looks like part of the window. */
final class Panel {
    /** How far below a panel's top the drawing may start, if the title bar has the colour of the paper. */
    static final int TITLE_BAR = 64;

    private static final int LETTER_GAP = 5;
    private static final int LINE_GAP = 2;
    private static final int SMALLEST_BUTTON = 4;
    private static final double LEAST_BUTTON_CROSSINGS = 1.5;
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

    private final BitSet textRows = new BitSet();

    /** The panel is the box that {@code ink} has room for. */
    Panel(Paper paper, Mask ink, Mask walls, RunContext context) {
        this.paper = paper;
        this.ink = ink;
        box = ink.box();
        isPlot = Axes.surround(box, paper.picture);
        rules = rules();
        List<Patch> patches = Patch.allOf(ink.without(rules), LETTER_GAP, LINE_GAP, context);
        hasTitle = patches.stream().anyMatch(patch -> isText(patch) && isInTitleBar(patch));
        patches.stream()
                .filter(Panel::isText)
                .map(Patch::bounds)
                .forEach(text -> textRows.set(text.top(), text.bottom() + 1));
        Mask inside = new Mask(box);
        inside.fill(box.grownBy(-RIM));
        patches.forEach(patch -> (isPartOfWindow(patch, walls, inside) ? clutter : strokes).add(patch));
        double faint = FAINT * paper.strength(pixelsOf(strokes));
        List<Patch> unsorted = List.copyOf(strokes);
        strokes.clear();
        unsorted.forEach(patch -> (patch.anyMatch(pixel -> paper.strength(pixel.x(), pixel.y()) >= faint)
                        ? strokes
                        : clutter)
                .add(patch));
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
                found.fill(new Box(x, box.top(), x, box.bottom()));
            }
        });
        return found.count() == 0 ? found : ink.and(found.grown(1));
    }

    private boolean isPartOfWindow(Patch patch, Mask walls, Mask inside) {
        Box bounds = patch.bounds();
        boolean atEdge = !box.grownBy(-RULE_GAP).contains(bounds);
        boolean onRim = atEdge && patch.shareIn(inside) < 1 - MOSTLY;
        boolean block = Math.min(bounds.width(), bounds.height()) > RIM
                && patch.density() > MOSTLY
                && patch.shareIn(walls) > MOSTLY;
        boolean labelled = bounds.height() <= 2 * TALLEST_TEXT
                && bounds.width() > bounds.height()
                && patch.crossings() >= LEAST_BUTTON_CROSSINGS;
        return isText(patch)
                || onRim
                || (atEdge && isInTitleBar(patch) && patch.density() > MOSTLY)
                || (Math.max(bounds.width(), bounds.height()) >= SMALLEST_BUTTON
                        && ((hasTitle && isInTitleBar(patch)) || isOnLineOfText(bounds)))
                || (block && (atEdge || labelled));
    }

    private static boolean isText(Patch patch) {
        return patch.bounds().height() >= SHORTEST_TEXT
                && patch.bounds().height() <= TALLEST_TEXT
                && patch.density() >= LEAST_TEXT_DENSITY
                && patch.crossings() >= LEAST_TEXT_CROSSINGS;
    }

    // An icon or a short word has too few strokes to be known by its shape.
    private boolean isOnLineOfText(Box bounds) {
        return Math.max(bounds.width(), bounds.height()) <= TALLEST_TEXT
                && textRows.get((bounds.top() + bounds.bottom()) / 2);
    }

    /** The bounds of all the ink beneath the title, whatever it looks like. */
    Optional<Box> beneathTitle() {
        int top = hasTitle ? textRows.nextClearBit(textRows.nextSetBit(0)) + LETTER_GAP : box.top();
        return box.overlap(new Box(box.left(), top, box.right(), box.bottom()))
                .flatMap(rest -> ink.within(rest).bounds());
    }

    private boolean isInTitleBar(Patch patch) {
        return patch.bounds().bottom() < box.top() + TALLEST_TEXT;
    }
}
