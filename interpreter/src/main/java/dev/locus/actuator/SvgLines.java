package dev.locus.actuator;

/** Smooth strokes as SVG paths, in whole twentieths of a pixel, which are short to write and add up exactly. */
final class SvgLines implements Lines {
    private static final int UNITS = 20;
    private static final String PATH_END = "\"/>\n";

    private final StringBuilder paths = new StringBuilder();
    private int rgb;
    private int width;
    private long x;
    private long y;

    @Override
    public void line(double fromX, double fromY, double toX, double toY, int newRgb, int newWidth) {
        boolean fresh = paths.isEmpty() || newRgb != rgb || newWidth != width;
        if (fresh) {
            rgb = newRgb;
            width = newWidth;
            x = 0;
            y = 0;
            paths.append(paths.isEmpty() ? "" : PATH_END)
                    .append("<path stroke=\"")
                    .append(Svg.colour(rgb))
                    .append("\" stroke-width=\"")
                    .append(width * UNITS)
                    .append("\" d=\"");
        }
        if (fresh || Math.round(fromX * UNITS) != x || Math.round(fromY * UNITS) != y) {
            move('m', fromX, fromY);
        }
        move('l', toX, toY);
        Svg.requireRoom(paths.length());
    }

    @Override
    public void clear() {
        paths.setLength(0);
    }

    CharSequence finish() {
        return "<g transform=\"scale(" + 1.0 / UNITS + ")\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
                + paths + (paths.isEmpty() ? "" : PATH_END) + "</g>\n";
    }

    private void move(char command, double toX, double toY) {
        long newX = Math.round(toX * UNITS);
        long newY = Math.round(toY * UNITS);
        paths.append(command).append(newX - x).append(' ').append(newY - y);
        x = newX;
        y = newY;
    }
}
