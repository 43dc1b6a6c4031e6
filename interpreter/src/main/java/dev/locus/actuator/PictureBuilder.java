package dev.locus.actuator;

import dev.locus.operation.OperationSink;
import dev.locus.source.Diagnostics;
import dev.locus.source.RunContext;
import org.jspecify.annotations.Nullable;

/** Creates and connects the objects that make one picture in a given {@link Look}. */
public final class PictureBuilder {
    private final Look look;
    private final RunContext context;
    private final Viewport viewport;
    private final Bounds bounds;
    private final Raster raster;
    private final Actuator actuator;
    private final @Nullable SvgLines svgLines;
    private final @Nullable Stroker stroker;

    public PictureBuilder(
            Viewport viewport, Fit fit, Look look, Diagnostics diagnostics, RunContext context, SpareTiles spares) {
        this.context = context;
        this.look = look;
        this.viewport = viewport;
        bounds = new Bounds(viewport);
        raster = new Raster(viewport.area(), context, spares);
        boolean smooth = look.style() == Look.Style.SMOOTH;
        actuator = new Actuator(
                viewport, fit, smooth ? bounds : new RasterSurface(viewport.area(), bounds, raster), diagnostics);
        svgLines = smooth && look.format() == Look.Format.SVG ? new SvgLines() : null;
        stroker = smooth
                ? new Stroker(viewport, fit, svgLines != null ? svgLines : new Brush(viewport.area(), raster), context)
                : null;
    }

    public OperationSink sink() {
        return stroker == null ? actuator : stroker.and(actuator);
    }

    public Box frame() {
        return bounds.frame();
    }

    /** Call it once, when the run has ended. */
    public byte[] encode() {
        byte[] file = file();
        raster.clear();
        return file;
    }

    private byte[] file() {
        if (stroker != null) {
            stroker.endStroke();
        }
        boolean mirrored = look.yAxis() == Look.YAxis.UP;
        if (look.format() == Look.Format.PNG) {
            // A fitted picture is scaled and moved, so it has no position on the plane to record.
            return Png.encode(
                    raster, new Png.Place(frame(), mirrored), !viewport.fit(), actuator.background(), context);
        }
        CharSequence ink =
                svgLines != null ? svgLines.finish() : SvgPixels.of(raster, frame(), actuator.background(), context);
        // The text is copied twice while it is converted to bytes.
        context.reserve(2L * ink.length());
        return Svg.document(frame(), mirrored, actuator.background(), ink);
    }
}
