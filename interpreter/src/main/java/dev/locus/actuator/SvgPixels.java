package dev.locus.actuator;

import dev.locus.source.RunContext;
import dev.locus.source.Span;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes dots as SVG: one path for each colour, made of the runs of the finished pixels. The file's size therefore
 * depends on the picture, not on the number of points.
 */
final class SvgPixels {
    private static final int BYTES_A_PATH = 128;

    /** An SVG path that is being built, and its current point. */
    private static final class Trail {
        final StringBuilder moves = new StringBuilder();
        int x;
        int y;
        int length;
    }

    private final Map<Integer, Trail> trails = new TreeMap<>();
    private long bytes;

    private SvgPixels() {}

    static CharSequence of(Raster raster, Box frame, int background, RunContext context) {
        SvgPixels pixels = new SvgPixels();
        for (int y = frame.top(); y <= frame.bottom(); y++) {
            context.check(Span.START);
            int row = y;
            raster.runs(y, (left, length, argb) -> {
                if ((argb & 0xFFFFFF) != background) {
                    pixels.add(left, row, length, argb & 0xFFFFFF);
                }
            });
        }
        StringBuilder text = new StringBuilder("<g transform=\"translate(0 .5)\" shape-rendering=\"crispEdges\">\n");
        pixels.trails.forEach((rgb, trail) -> text.append("<path stroke=\"")
                .append(Svg.colour(rgb))
                .append("\" d=\"")
                .append(trail.moves)
                .append("\"/>\n"));
        return text.append("</g>\n");
    }

    private void add(int x, int y, int length, int rgb) {
        Trail trail = trails.computeIfAbsent(rgb, unused -> new Trail());
        int before = trail.moves.length();
        if (before > 0 && x == trail.x && y == trail.y) {
            // The raster splits a run at the edge of each tile, so merge this run with the previous one.
            trail.moves.setLength(trail.moves.lastIndexOf("h") + 1);
            trail.length += length;
        } else {
            trail.moves
                    .append('m')
                    .append(x - trail.x)
                    .append(' ')
                    .append(y - trail.y)
                    .append('h');
            trail.length = length;
        }
        trail.moves.append(trail.length);
        trail.x = x + length;
        trail.y = y;
        bytes += trail.moves.length() - before + (before == 0 ? BYTES_A_PATH : 0);
        Svg.requireRoom(bytes);
    }
}
