package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says how well a view lays the figure over a panel's ink, and improves views. It is chamfer matching in both
 * directions: a blot is near every point of the figure, but most of the blot is far from the figure.
 */
final class ChamferMatcher {
    /** The least share of the figure that a window must show. */
    static final double LEAST_VISIBLE = 0.25;

    // The zooms that are promised, from 50% to 300%, with room for the error of an estimate.
    static final double LEAST_ZOOM = 0.47;
    static final double MOST_ZOOM = 3.2;

    private static final double LEAST_PLOT_ZOOM = 0.1;
    private static final double MOST_PLOT_ZOOM = 16;
    private static final double MOST_STRETCH = 5;
    private static final int LEAST_SPAN = 20;
    // Strokes that are fat beside the figure's size would cover any figure.
    private static final double FATTEST = 0.025;
    private static final double THIN_STROKE = 3;
    private static final int MOST_CELLS = 2_600;
    private static final int GLANCE = 12;
    private static final double LEAST_AT_A_GLANCE = 0.3;
    private static final double BLUR = 1.5;
    private static final double FIRST_STEP = 8;
    private static final double LAST_STEP = 0.25;
    private static final int MOST_ROUNDS = 40;
    private static final double DISPLACEMENT = 0.06;
    private static final int DIRECTIONS = 8;

    final double strokeRadius;

    private final Template template;
    private final Panel panel;
    private final Box drawn;
    private final RunContext context;
    private final List<Mask.Pixel> samples;
    // It is the dearest thing to make, and most panels are ruled out without it.
    private @Nullable Distances distances;

    /** {@code drawn} is the bounds of the panel's drawing. */
    ChamferMatcher(Template template, Panel panel, Box drawn, RunContext context) {
        this.template = template;
        this.panel = panel;
        this.drawn = drawn;
        this.context = context;
        samples = Masks.spread(panel.drawing, Template.SAMPLES);
        strokeRadius = Masks.strokeRadius(panel.drawing, samples);
    }

    /** From 0 to 1. */
    double of(View view) {
        return of(view, Template.SAMPLES, 0);
    }

    /** An estimate from fewer points, which gives up early on a hopeless view. */
    double roughly(View view) {
        return of(view, 4 * GLANCE, LEAST_AT_A_GLANCE);
    }

    /** What views that are clearly out of place score. Noise and floods fit those as well as they fit any. */
    double byChance(View view) {
        double far = DISPLACEMENT * Math.max(drawn.width(), drawn.height()) + 2 * strokeRadius;
        return IntStream.range(0, DIRECTIONS)
                .mapToDouble(turn -> (turn + 0.5) * 2 * Math.PI / DIRECTIONS)
                .map(angle -> of(view.moved(far * StrictMath.cos(angle), far * StrictMath.sin(angle))))
                .average()
                .orElseThrow();
    }

    /** A pattern search: it takes each small change that helps, and halves the step when none does. */
    View improved(View start) {
        View best = start;
        double value = of(best);
        double step = FIRST_STEP;
        for (int round = 0; round < MOST_ROUNDS && step >= LAST_STEP; round++) {
            double before = value;
            for (View other : neighbours(best, step)) {
                double otherValue = of(other);
                if (otherValue > value) {
                    best = other;
                    value = otherValue;
                }
            }
            step /= value > before ? 1 : 2;
        }
        return best;
    }

    private List<View> neighbours(View view, double size) {
        List<View> near = new ArrayList<>();
        for (double step : new double[] {size, -size}) {
            near.add(view.moved(step, 0));
            near.add(view.moved(0, step));
            double byX = 1 + step / Math.max(LEAST_SPAN, drawn.width());
            double byY = 1 + step / Math.max(LEAST_SPAN, drawn.height());
            double both = drawn.width() > drawn.height() ? byX : byY;
            near.add(view.zoomed(
                    both, both, (drawn.left() + drawn.right()) / 2.0, (drawn.top() + drawn.bottom()) / 2.0));
            for (int x : new int[] {drawn.left(), drawn.right()}) {
                int y = x == drawn.left() ? drawn.top() : drawn.bottom();
                if (panel.isPlot) {
                    near.add(view.zoomed(byX, 1, x, y));
                    near.add(view.zoomed(1, byY, x, y));
                } else {
                    near.add(view.zoomed(both, both, x, drawn.top()));
                    near.add(view.zoomed(both, both, x, drawn.bottom()));
                }
            }
        }
        return near;
    }

    private boolean isPossible(View view) {
        double widest = Math.max(
                THIN_STROKE,
                FATTEST * Math.min(view.mostZoom() * template.ink.span(), Math.max(drawn.width(), drawn.height())));
        return strokeRadius - Math.max(1, view.mostZoom()) * template.strokeRadius <= widest
                && view.mostZoom() * template.ink.span() >= LEAST_SPAN
                && view.mostZoom() <= MOST_STRETCH * view.leastZoom()
                && view.leastZoom() >= (panel.isPlot ? LEAST_PLOT_ZOOM : LEAST_ZOOM)
                && view.mostZoom() <= (panel.isPlot ? MOST_PLOT_ZOOM : MOST_ZOOM);
    }

    private double of(View view, int most, double leastAtAGlance) {
        if (!isPossible(view)) {
            return 0;
        }
        double explained = explained(view, most, leastAtAGlance);
        return explained == 0 ? 0 : explained * shown(view, most);
    }

    /** How close the panel's ink is to the figure. */
    private double explained(View view, int most, double leastAtAGlance) {
        double zoom = (view.leastZoom() + view.mostZoom()) / 2;
        double sharpness = zoom / (BLUR + Math.max(zoom / 2, strokeRadius - zoom * template.strokeRadius));
        int count = Math.min(most, samples.size());
        double sum = 0;
        for (int i = 0; i < count; i++) {
            if (i % GLANCE == 0 && sum < leastAtAGlance * i) {
                return 0;
            }
            Mask.Pixel pixel = samples.get(i);
            sum += closeness(sharpness * template.distances.at(view.planeX(pixel.x()), view.planeY(pixel.y())));
        }
        return sum / count;
    }

    /** How close the figure is to the panel's ink, where the panel could show it. Hiding some of it costs a little. */
    private double shown(View view, int most) {
        int count = Math.min(most, template.samples.size());
        int visible = 0;
        double sum = 0;
        for (int i = 0; i < count; i++) {
            double x = view.x(template.samples.get(i).x());
            double y = view.y(template.samples.get(i).y());
            if (panel.box.contains((int) x, (int) y)) {
                visible++;
                sum += closeness(distances().at(x, y) / (BLUR + view.leastZoom() / 2));
            }
        }
        return visible < LEAST_VISIBLE * count ? 0 : sum / visible * (0.85 + 0.15 * visible / count);
    }

    private Distances distances() {
        if (distances == null) {
            Box room = drawn.grownBy(Panel.TITLE_BAR).overlap(panel.box).orElseThrow();
            distances = new Distances(panel.ink, room, MOST_CELLS, context);
        }
        return distances;
    }

    private static double closeness(double distance) {
        return 1 / (1 + distance * distance);
    }
}
