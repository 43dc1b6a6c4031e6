package dev.locus.actuator;

import dev.locus.operation.OperationSink;
import dev.locus.source.Diagnostics;
import dev.locus.source.RunContext;
import org.jspecify.annotations.Nullable;

/** Creates and connects the objects that make one picture in a given {@link Look}. */
public final class PictureBuilder {
    /** A picture's file, and the part of the plane that it shows. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Encoded(byte[] bytes, Box frame) {}

    private final Look look;
    private final RunContext context;
    private final Viewport viewport;
    private final Bounds bounds = new Bounds();
    private final SpareRaster spare;
    private final Raster raster;
    private final Actuator actuator;
    private final @Nullable SvgLines svgLines;
    private final @Nullable Stroker stroker;

    public PictureBuilder(
            Viewport viewport, Fit fit, Look look, Diagnostics diagnostics, RunContext context, SpareRaster spare) {
        this.spare = spare;
        this.context = context;
        this.look = look;
        this.viewport = viewport;

        raster = spare.take(viewport.area(), context);
        boolean smooth = look.style() == Look.Style.SMOOTH;
        actuator =
                new Actuator(viewport, fit, smooth ? bounds : new RasterSurface(viewport.area(), raster), diagnostics);
        svgLines = smooth && look.format() == Look.Format.SVG ? new SvgLines() : null;
        stroker = smooth
                ? new Stroker(viewport, fit, svgLines != null ? svgLines : new Brush(viewport.area(), raster), context)
                : null;
    }

    public OperationSink sink() {
        return stroker == null ? actuator : stroker.and(actuator);
    }

    /** Call it once, when the run has ended. */
    public Encoded encode() {
        Box frame = viewport.frame(stroker == null ? raster::inkBounds : bounds::box);
        byte[] file = file(frame);
        spare.give(raster);
        return new Encoded(file, frame);
    }

    private byte[] file(Box frame) {
        if (stroker != null) {
            stroker.endStroke();
        }
        boolean mirrored = look.yAxis() == Look.YAxis.UP;
        if (look.format() == Look.Format.PNG) {
            // A fitted picture is scaled and moved, so it has no position on the plane to record.
            return Png.encode(raster, new Png.Place(frame, mirrored), !viewport.fit(), actuator.background(), context);
        }
        CharSequence ink =
                svgLines != null ? svgLines.finish() : SvgPixels.of(raster, frame, actuator.background(), context);
        // The text is copied twice while it is converted to bytes.
        context.reserve(2L * ink.length());
        return Svg.document(frame, mirrored, actuator.background(), ink);
    }
}
