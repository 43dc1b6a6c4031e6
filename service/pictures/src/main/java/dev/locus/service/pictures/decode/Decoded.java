package dev.locus.service.pictures.decode;

import dev.locus.actuator.Png;
import dev.locus.actuator.Raster;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.source.RunContext;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a picture file holds.
 *
 * @param place where on the plane it lies, if Locus made it
 */
public record Decoded(Pixels pixels, Optional<Png.Place> place, int background) {
    // JPEG leaves ripples around a line, and drains the colour from a thin one.
    private static final int JPEG_RIPPLE = 56;
    private static final int JPEG_COLOUR_SLACK = 144;
    private static final int LEAST_SHADES = 6;

    /** Everything in it that is not background, at its own size. */
    public Ink ink(RunContext context) {
        int left = place.map(known -> known.frame().left()).orElse(-pixels.width() / 2);
        Raster paint = new Raster(Ink.PLANE, context);
        for (int y = 0; y < pixels.height(); y++) {
            context.check();
            int planeRow = place.isPresent() ? place.get().planeRow(y) : y - pixels.height() / 2;
            for (int x = 0; x < pixels.width(); x++) {
                if (isInk(pixels.at(x, y)) && Ink.PLANE.contains(left + x, planeRow)) {
                    paint.put(left + x, planeRow, Raster.OPAQUE | pixels.at(x, y));
                }
            }
        }
        return Ink.of(paint, background, pixels.lossy() ? JPEG_COLOUR_SLACK : Ink.COLOUR_SLACK);
    }

    /** How many pixels {@link #ink} would have, which is far cheaper to find. */
    public long inkCount() {
        return Arrays.stream(pixels.rgb()).filter(this::isInk).count();
    }

    /** Whether ink runs along most of its edge, as the border or the title bar of a window does. */
    public boolean isFramed() {
        long inked = IntStream.concat(
                        IntStream.range(0, pixels.width())
                                .flatMap(x -> IntStream.of(pixels.at(x, 0), pixels.at(x, pixels.height() - 1))),
                        IntStream.range(0, pixels.height())
                                .flatMap(y -> IntStream.of(pixels.at(0, y), pixels.at(pixels.width() - 1, y))))
                .filter(this::isInk)
                .count();
        return inked > pixels.width() + pixels.height();
    }

    /** Whether it has as many shades as anti-aliasing leaves. */
    public boolean hasSoftEdges() {
        return Arrays.stream(pixels.rgb())
                        .filter(this::isInk)
                        .distinct()
                        .limit(LEAST_SHADES)
                        .count()
                == LEAST_SHADES;
    }

    private boolean isInk(int rgb) {
        return rgb != background && (!pixels.lossy() || Ink.distance(rgb, background) > JPEG_RIPPLE);
    }
}
