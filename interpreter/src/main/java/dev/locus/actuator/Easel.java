package dev.locus.actuator;

import dev.locus.operation.OperationSink;
import dev.locus.source.Deadline;
import dev.locus.source.Diagnostics;
import org.jspecify.annotations.Nullable;

/** Everything that one picture is made with, put together for its look. */
public final class Easel {
    private final Look look;
    private final Viewport viewport;
    private final Bounds bounds;
    private final Tiles tiles;
    private final Actuator actuator;
    private final @Nullable SvgLines svgLines;
    private final @Nullable Stroker stroker;

    public Easel(Viewport viewport, Fit fit, Look look, Diagnostics diagnostics) {
        this.look = look;
        this.viewport = viewport;
        bounds = new Bounds(viewport);
        tiles = new Tiles(viewport.area());
        boolean smooth = look.style() == Look.Style.SMOOTH;
        actuator =
                new Actuator(viewport, fit, smooth ? bounds : new Canvas(viewport.area(), bounds, tiles), diagnostics);
        svgLines = smooth && look.format() == Look.Format.SVG ? new SvgLines() : null;
        stroker = smooth
                ? new Stroker(viewport, fit, svgLines != null ? svgLines : new Brush(viewport.area(), tiles))
                : null;
    }

    public OperationSink sink() {
        return stroker == null ? actuator : stroker.and(actuator);
    }

    public Box frame() {
        return bounds.frame();
    }

    /** Call it when the run has ended. */
    public byte[] encode(Deadline deadline) {
        if (stroker != null) {
            stroker.endStroke();
        }
        boolean mirrored = look.yAxis() == Look.YAxis.UP;
        if (look.format() == Look.Format.PNG) {
            // A fitted picture has no place on the plane to record.
            return Png.encode(
                    tiles, new Png.Place(frame(), mirrored), !viewport.fit(), actuator.background(), deadline);
        }
        CharSequence ink =
                svgLines != null ? svgLines.finish() : SvgPixels.of(tiles, frame(), actuator.background(), deadline);
        return Svg.document(frame(), mirrored, actuator.background(), ink);
    }
}
