package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Proposes views in which a panel could show the figure. */
record Guesses(Template template, Panel panel, Box drawn, double strokeRadius, int ySign) {
    private static final int MOST_PATCHES = 5;
    private static final int LEAST_SIDE = 12;
    private static final int SPECK = 8;
    private static final double ZOOM_STEP = 1.008;
    private static final int SLIDE_STEP = 2;
    // The scales that desktops offer.
    private static final List<Double> USUAL_ZOOMS = List.of(1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 0.5, 0.75);

    /** A coordinate of the plane, and the coordinate of the picture that shows it. */
    private record Anchor(double plane, double picture) {}

    /** Lays the bounds of the figure, or of a patch of it, on the bounds of the drawing, or of a patch of that. */
    void fromBounds(Consumer<View> guesses) {
        Set<Box> boxes = new LinkedHashSet<>(List.of(drawn));
        panel.ink.bounds().ifPresent(boxes::add);
        panel.beneathTitle().ifPresent(boxes::add);
        panel.strokes.stream()
                .filter(patch -> patch.count() > SPECK)
                .map(Patch::bounds)
                .reduce(Box::union)
                .ifPresent(boxes::add);
        Box largest = panel.strokes.get(0).bounds();
        for (Patch patch : panel.strokes.stream().limit(MOST_PATCHES).toList()) {
            largest = largest.union(patch.bounds());
            boxes.addAll(List.of(patch.bounds(), largest));
        }
        // Fat dots reach beyond the figure's own bounds.
        int fat = (int) Math.round(strokeRadius) - 1;
        for (Box from : template.boxes) {
            for (Box to : boxes) {
                lay(from, to, guesses);
                if (fat > 0) {
                    lay(from, to.grownBy(-fat), guesses);
                }
            }
        }
    }

    /**
     * For a figure that is cut off, whose bounds say little. It fixes one edge in x and one in y and tries every zoom. Then
     * it fixes one edge and a likely zoom, and slides the figure along that edge.
     */
    void byScanning(Consumer<View> guesses) {
        Box figure = template.ink.bounds();
        // A window that is not a plot nearly always has the plane's (0, 0) in its corner.
        List<Anchor> xs = Stream.concat(anchorsInX(figure, drawn).stream(), Stream.of(new Anchor(0, panel.box.left())))
                .toList();
        List<Anchor> ys = Stream.concat(
                        anchorsInY(figure, drawn).stream(),
                        Stream.of(new Anchor(0, ySign > 0 ? panel.box.top() : panel.box.bottom())))
                .toList();
        for (double zoom = ChamferMatcher.LEAST_ZOOM; zoom <= ChamferMatcher.MOST_ZOOM; zoom *= ZOOM_STEP) {
            for (Anchor x : xs) {
                for (Anchor y : ys) {
                    guesses.accept(view(zoom, zoom, x, y));
                }
            }
        }
        for (Anchor x : xs) {
            for (double zoom : zooms(x, xs, 1)) {
                double half = zoom * figure.height() / 2;
                for (double y = drawn.bottom() - half - SPECK; y <= drawn.top() + half + SPECK; y += SLIDE_STEP) {
                    guesses.accept(view(zoom, zoom, x, new Anchor((figure.top() + figure.bottom()) / 2.0, y)));
                }
            }
        }
        for (Anchor y : ys) {
            for (double zoom : zooms(y, ys, ySign)) {
                double half = zoom * figure.width() / 2;
                for (double x = drawn.right() - half - SPECK; x <= drawn.left() + half + SPECK; x += SLIDE_STEP) {
                    guesses.accept(view(zoom, zoom, new Anchor((figure.left() + figure.right()) / 2.0, x), y));
                }
            }
        }
    }

    private static List<Double> zooms(Anchor fixed, List<Anchor> others, int sign) {
        return Stream.concat(
                        USUAL_ZOOMS.stream(),
                        others.stream()
                                .map(other ->
                                        sign * (other.picture() - fixed.picture()) / (other.plane() - fixed.plane())))
                .filter(zoom -> zoom >= ChamferMatcher.LEAST_ZOOM && zoom <= ChamferMatcher.MOST_ZOOM)
                .toList();
    }

    private void lay(Box from, Box to, Consumer<View> guesses) {
        if (Math.max(to.width(), to.height()) < LEAST_SIDE) {
            return;
        }
        double zoomX = (double) to.width() / from.width();
        double zoomY = (double) to.height() / from.height();
        // A part may be missing or added at any side, so each corner is tried.
        for (Anchor x : anchorsInX(from, to)) {
            for (Anchor y : anchorsInY(from, to)) {
                guesses.accept(view(zoomX, zoomX, x, y));
                guesses.accept(view(zoomY, zoomY, x, y));
            }
        }
        if (panel.isPlot) {
            guesses.accept(view(
                    zoomX,
                    zoomY,
                    anchorsInX(from, to).get(0),
                    anchorsInY(from, to).get(0)));
        }
    }

    private static List<Anchor> anchorsInX(Box from, Box to) {
        return List.of(
                new Anchor(from.left() - 0.5, to.left() - 0.5), new Anchor(from.right() + 0.5, to.right() + 0.5));
    }

    private List<Anchor> anchorsInY(Box from, Box to) {
        double top = to.top() - 0.5;
        double bottom = to.bottom() + 0.5;
        return List.of(
                new Anchor(from.top() - 0.5, ySign > 0 ? top : bottom),
                new Anchor(from.bottom() + 0.5, ySign > 0 ? bottom : top));
    }

    private View view(double zoomX, double zoomY, Anchor x, Anchor y) {
        return View.pinning(zoomX, ySign * zoomY, x.plane(), y.plane(), x.picture(), y.picture());
    }
}
