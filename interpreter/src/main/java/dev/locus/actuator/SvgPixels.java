package dev.locus.actuator;

import dev.locus.source.Deadline;
import dev.locus.source.Span;
import java.util.Map;
import java.util.TreeMap;

/** Dots as SVG: the runs of the finished pixels, in a path for each colour. So its size follows the picture's. */
final class SvgPixels {
    private static final int BYTES_A_PATH = 128;

    /** A path, and where its pen is. */
    private static final class Trail {
        final StringBuilder moves = new StringBuilder();
        int x;
        int y;
    }

    private final Map<Integer, Trail> trails = new TreeMap<>();
    private long bytes;

    private SvgPixels() {}

    static CharSequence of(Tiles tiles, Box frame, int background, Deadline deadline) {
        SvgPixels pixels = new SvgPixels();
        for (int y = frame.top(); y <= frame.bottom(); y++) {
            deadline.check(Span.START);
            int row = y;
            tiles.runs(y, (left, length, argb) -> {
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
        trail.moves
                .append('m')
                .append(x - trail.x)
                .append(' ')
                .append(y - trail.y)
                .append('h')
                .append(length);
        trail.x = x + length;
        trail.y = y;
        bytes += trail.moves.length() - before + (before == 0 ? BYTES_A_PATH : 0);
        Svg.requireRoom(bytes);
    }
}
