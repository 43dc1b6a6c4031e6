package dev.locus.actuator;

import dev.locus.source.RunContext;
import org.jspecify.annotations.Nullable;

/** A blank raster that an isolate keeps between pictures. Getting new memory would take a small picture longer than drawing does. */
public final class SpareRaster {
    private @Nullable Raster spare;

    Raster take(Box area, RunContext context) {
        Raster raster = spare;
        spare = null;
        return raster != null && raster.startAgain(area, context) ? raster : new Raster(area, context);
    }

    void give(Raster raster) {
        raster.clear();
        spare = raster.isSmall() ? raster : null;
    }
}
