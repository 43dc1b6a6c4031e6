package dev.locus.service.drawing.compare;

import dev.locus.actuator.Box;
import dev.locus.actuator.Png;
import dev.locus.actuator.Raster;
import dev.locus.service.drawing.screenshot.FigureLocation;
import dev.locus.service.grade.Thumbnail;
import dev.locus.service.pictures.decode.Pixels;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The picture of a match. Its four inks differ in lightness as well as hue, for readers who are colour-blind. */
final class Overlay {
    private static final int MARGIN = 10;
    private static final int[] PALETTE = {0xFFFFFF, 0xE69F00, 0x0072B2, 0xCC0066, 0x00A651};
    private static final int[] SCREENSHOT_PALETTE = IntStream.concat(
                    IntStream.of(PALETTE), IntStream.of(Thumbnail.BACKDROP, 0x000000))
            .toArray();
    private static final byte OUTLINE = 5;
    private static final byte FRAME = 6;
    private static final int FRAME_WIDTH = 2;
    private static final int LEAST_EDGE = 32;

    private Overlay() {}

    static byte[] png(Match match, RunContext context) {
        Box frame = match.drawing().bounds().union(match.target().bounds()).grownBy(MARGIN);
        // In the palette's order, after the paper.
        List<Mask> layers = List.of(match.missing(), match.on(), match.stray(), match.miscoloured());
        Raster raster = new Raster(frame, context);
        for (int layer = 0; layer < layers.size(); layer++) {
            if (layers.get(layer).count() > 0) {
                raster.setInk(Raster.OPAQUE | PALETTE[layer + 1]);
                layers.get(layer).forEachRun(raster::run);
            }
        }
        return Png.of(raster, frame, PALETTE[0], context);
    }

    /** The same inks on an outline of the screenshot, with a black frame around the place where the figure was found. */
    static byte[] png(Match match, FigureLocation location, RunContext context) {
        Pixels picture = location.picture();
        List<Mask> layers = Stream.of(match.missing(), match.on(), match.stray(), match.miscoloured())
                .map(location::inPicture)
                .toList();
        Box outer = location.place();
        Box inner = outer.grownBy(-FRAME_WIDTH);
        Png.IndexRows rows = (y, indices) -> {
            for (int x = 0; x < picture.width(); x++) {
                boolean frame = outer.contains(x, y) && !inner.contains(x, y);
                indices[x] = frame ? FRAME : isEdge(picture, x, y) ? OUTLINE : 0;
            }
            for (int layer = 0; layer < layers.size(); layer++) {
                byte index = (byte) (layer + 1);
                layers.get(layer).forEachInRow(y, (x, row) -> indices[x] = index);
            }
        };
        return Png.indexed(picture.box(), SCREENSHOT_PALETTE, rows, context);
    }

    private static boolean isEdge(Pixels picture, int x, int y) {
        int rgb = picture.at(x, y);
        int left = picture.at(Math.max(0, x - 1), y);
        int above = picture.at(x, Math.max(0, y - 1));
        return (rgb != left && Ink.distance(rgb, left) > LEAST_EDGE)
                || (rgb != above && Ink.distance(rgb, above) > LEAST_EDGE);
    }
}
