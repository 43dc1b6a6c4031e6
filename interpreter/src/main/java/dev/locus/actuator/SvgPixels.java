package dev.locus.actuator;

import dev.locus.source.RunContext;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes dots as SVG: one path for each colour, made of the runs of the finished pixels. The file's size therefore
 * depends on the picture, not on the number of points.
 */
final class SvgPixels {
    private static final int BYTES_A_PATH = 128;

    /** An SVG path that is being built, and its current point. */
    private static final class SvgPath {
        final StringBuilder moves = new StringBuilder();
        int x;
        int y;
        int length;
    }

    private final Map<Integer, SvgPath> paths = new TreeMap<>();
    private long bytes;

    private SvgPixels() {}

    static CharSequence of(Raster raster, Box frame, int background, RunContext context) {
        SvgPixels pixels = new SvgPixels();
        for (int y = frame.top(); y <= frame.bottom(); y++) {
            context.check();
            int row = y;
            raster.runs(y, (left, length, argb) -> {
                if ((argb & 0xFFFFFF) != background) {
                    pixels.add(left, row, length, argb & 0xFFFFFF);
                }
            });
        }
        StringBuilder text = new StringBuilder("<g transform=\"translate(0 .5)\" shape-rendering=\"crispEdges\">\n");
        pixels.paths.forEach((rgb, path) -> text.append("<path stroke=\"")
                .append(Svg.colour(rgb))
                .append("\" d=\"")
                .append(path.moves)
                .append("\"/>\n"));
        return text.append("</g>\n");
    }

    private void add(int x, int y, int length, int rgb) {
        SvgPath path = paths.computeIfAbsent(rgb, unused -> new SvgPath());
        int before = path.moves.length();
        if (before > 0 && x == path.x && y == path.y) {
            // The raster splits a run at the edge of each tile, so merge this run with the previous one.
            path.moves.setLength(path.moves.lastIndexOf("h") + 1);
            path.length += length;
        } else {
            path.moves
                    .append('m')
                    .append(x - path.x)
                    .append(' ')
                    .append(y - path.y)
                    .append('h');
            path.length = length;
        }
        path.moves.append(path.length);
        path.x = x + length;
        path.y = y;
        bytes += path.moves.length() - before + (before == 0 ? BYTES_A_PATH : 0);
        Svg.requireRoom(bytes);
    }
}
