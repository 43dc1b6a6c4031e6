package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.decode.Pixels;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.Optional;

/** A place in a picture where the figure seems to be, and the ink that is there, carried back to the plane. */
public final class FigureLocation {
    private static final int MARGIN = 8;
    private static final int MOST_EXCESS = 40;
    private static final double FAINT = 0.35;
    private static final int LEAST_NOISE = 2;
    private static final double NOISE_QUANTILE = 0.99;
    private static final int SMALLEST_WINDOW = 120;
    private static final int EDGE_BAND = 12;
    private static final double LEAST_AT_EDGE = 0.6;

    private final Template template;
    private final Panel panel;
    private final View view;
    private final Box window;
    private final Ink ink;

    private FigureLocation(Template template, Panel panel, View view, double strokeRadius, RunContext context) {
        this.template = template;
        this.panel = panel;
        this.view = view;
        double excess = strokeRadius / view.leastZoom() - template.strokeRadius + 1 - template.tolerance;
        // A stroke that is wider than the tolerance is still one stroke, so its flanks are neither matched nor stray.
        Mask strokes = template.near.grown((int) Math.max(0, Math.min(MOST_EXCESS, Math.ceil(excess))));
        Mask explained = Mask.filled(panel.box).and(inPicture(strokes));
        Mask drawing = drawing(explained);
        Mask matched = drawing.and(explained);
        window = view.onPlane(shown(matched));
        Mask on = onPlane(matched.or(faded(explained))).and(template.near);
        Mask stray = onPlane(drawing.without(explained)).without(strokes);
        ink = new Tints(template, panel.paper, view, matched, strokeRadius, context).paint(on.or(stray));
    }

    /** It is empty if the view needs the window to cut the figure off where the ink shows no sign of that. */
    static Optional<FigureLocation> of(
            Template template, Panel panel, View view, double strokeRadius, RunContext context) {
        return Optional.of(new FigureLocation(template, panel, view, strokeRadius, context))
                .filter(location -> location.ink.count() > 0
                        && location.visible() >= ChamferMatcher.LEAST_VISIBLE
                        && location.runsIntoEdges());
    }

    /** Upright, at 100% and where the figure has it. */
    public Ink ink() {
        return ink;
    }

    /** The part of the plane that the picture could show. */
    public Box window() {
        return window;
    }

    /** The share of the figure's ink that is in the {@link #window}. */
    public double visible() {
        return (double) template.ink.pixels().within(window).count() / template.ink.count();
    }

    /** Whether the picture has y upwards. */
    public boolean isFlipped() {
        return view.isFlipped();
    }

    public double zoomX() {
        return view.zoomX();
    }

    public double zoomY() {
        return Math.abs(view.zoomY());
    }

    public Pixels picture() {
        return panel.paper.picture;
    }

    /** The box of the picture that holds the figure. */
    public Box place() {
        return view.inPicture(template.ink.bounds())
                .grownBy(MARGIN)
                .overlap(panel.box)
                .orElse(panel.box);
    }

    /** The pixels of the picture that show some pixels of the plane. */
    public Mask inPicture(Mask onPlane) {
        Mask shown = new Mask(picture().box());
        onPlane.forEachRun((y, left, right) -> shown.fill(view.inPicture(new Box(left, y, right, y))));
        return shown;
    }

    private Mask onPlane(Mask inPicture) {
        Mask plane = new Mask(view.onPlane(panel.box).overlap(Ink.PLANE).orElse(template.ink.bounds()));
        inPicture.forEachRun((y, left, right) -> plane.fill(view.onPlane(new Box(left, y, right, y))));
        return plane;
    }

    /** The panel's ink, without the clutter and the faint pixels that the figure does not explain. */
    private Mask drawing(Mask explained) {
        Mask all = panel.drawing
                .or(panel.pixelsOf(panel.clutter.stream()
                        .filter(patch -> patch.shareIn(explained) > 0.5)
                        .toList()))
                .or(panel.rules.and(explained));
        Mask kept = all.and(explained);
        double faint = FAINT * panel.paper.strength(kept);
        all.without(explained).forEach((x, y) -> {
            if (panel.paper.strength(x, y) >= faint) {
                kept.addRun(y, x, x);
            }
        });
        return kept;
    }

    /** Shrinking and JPEG can fade a dot until it is not taken for ink. On the figure it counts if it is above the noise. */
    private Mask faded(Mask explained) {
        Mask faded = new Mask(panel.box);
        if (view.leastZoom() < 1 || picture().lossy()) {
            int noise = Math.max(
                    LEAST_NOISE, panel.paper.strength(Mask.filled(place()).without(explained), NOISE_QUANTILE));
            explained.without(panel.ink).forEach((x, y) -> {
                if (panel.paper.strength(x, y) > noise) {
                    faded.addRun(y, x, x);
                }
            });
        }
        return faded;
    }

    // A title bar in the paper's colour has no line beneath it. The drawing area then starts where the ink does.
    private Box shown(Mask matched) {
        Box box = panel.box;
        int top = matched.bounds().map(Box::top).orElse(box.top());
        boolean underTitle = panel.hasTitle
                && top < box.top() + Panel.TITLE_BAR
                && view.inPicture(template.ink.bounds()).top() < top - MARGIN;
        return new Box(box.left(), underTitle ? top : box.top(), box.right(), box.bottom());
    }

    // A figure that stops short of the edge is incomplete, and the rest of it is not merely hidden.
    private boolean runsIntoEdges() {
        Mask figure = template.ink.pixels();
        Box inner = window.grownBy(-(int) Math.ceil(EDGE_BAND / view.leastZoom()));
        if (visible() == 1 || Math.min(panel.box.width(), panel.box.height()) < SMALLEST_WINDOW) {
            return visible() == 1;
        }
        Mask atEdge = figure.within(window)
                .without(Mask.filled(inner.overlap(figure.box()).orElse(figure.box())));
        return atEdge.and(ink.pixels().grown(template.tolerance + 1)).count() >= LEAST_AT_EDGE * atEdge.count();
    }
}
