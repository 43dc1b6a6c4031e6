package dev.locus.actuator;

/**
 * Paints anti-aliased lines: the nearer a pixel's centre is to the line, the more opaque the pixel. Java2D is slower
 * here, and does not promise the same pixels on every JVM.
 */
final class Brush implements Lines {
    // 15 levels of opacity and the background make 16 colours,
    // so a picture in one colour still needs only four bits a pixel.
    private static final int LEVELS = 15;
    private static final int ALPHA_A_LEVEL = 0xFF / LEVELS;

    private final Box area;
    private final Raster raster;

    Brush(Box area, Raster raster) {
        this.area = area;
        this.raster = raster;
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, int rgb, int width) {
        double reach = width / 2.0 + 0.5;
        double dx = toX - fromX;
        double dy = toY - fromY;
        double perSquare = dx * dx + dy * dy < 1e-12 ? 0 : 1 / (dx * dx + dy * dy);
        int last = Math.min(area.bottom(), (int) Math.floor(Math.max(fromY, toY) + reach - 0.5));
        for (int y = Math.max(area.top(), (int) Math.ceil(Math.min(fromY, toY) - reach - 0.5)); y <= last; y++) {
            double down = y + 0.5 - fromY;
            // Only this part of the line is close enough to affect this row.
            double first = fromX + dx * (dy == 0 ? 0 : clamped((down - reach) / dy));
            double second = fromX + dx * (dy == 0 ? 1 : clamped((down + reach) / dy));
            int right = Math.min(area.right(), (int) Math.floor(Math.max(first, second) + reach - 0.5));
            for (int x = Math.max(area.left(), (int) Math.ceil(Math.min(first, second) - reach - 0.5));
                    x <= right;
                    x++) {
                double across = x + 0.5 - fromX;
                double along = clamped((across * dx + down * dy) * perSquare);
                double offX = across - along * dx;
                double offY = down - along * dy;
                paint(x, y, rgb, reach, offX * offX + offY * offY);
            }
        }
    }

    @Override
    public void dot(double centreX, double centreY, int rgb, int width) {
        double reach = width / 2.0 + 0.5;
        int left = Math.max(area.left(), (int) Math.ceil(centreX - reach - 0.5));
        int right = Math.min(area.right(), (int) Math.floor(centreX + reach - 0.5));
        int last = Math.min(area.bottom(), (int) Math.floor(centreY + reach - 0.5));
        for (int y = Math.max(area.top(), (int) Math.ceil(centreY - reach - 0.5)); y <= last; y++) {
            double down = y + 0.5 - centreY;
            for (int x = left; x <= right; x++) {
                double across = x + 0.5 - centreX;
                paint(x, y, rgb, reach, across * across + down * down);
            }
        }
    }

    @Override
    public void clear() {
        raster.clear();
    }

    private void paint(int x, int y, int rgb, double reach, double distanceSquared) {
        int level = (int) (clamped(reach - Math.sqrt(distanceSquared)) * LEVELS + 0.5);
        if (level > 0) {
            paint(x, y, rgb, level * ALPHA_A_LEVEL);
        }
    }

    // Where a line overlaps its own colour, keep the higher opacity. Blending the two would make every joint darker
    // than the lines that it joins.
    private void paint(int x, int y, int rgb, int alpha) {
        int under = raster.at(x, y);
        int underAlpha = under >>> 24;
        if (under == 0 || (under & 0xFFFFFF) == rgb) {
            if (alpha > underAlpha) {
                raster.put(x, y, alpha << 24 | rgb);
            }
        } else {
            int both = alpha + underAlpha * (0xFF - alpha) / 0xFF;
            raster.put(x, y, both << 24 | Raster.over((alpha * 0xFF / both) << 24 | rgb, under));
        }
    }

    private static double clamped(double share) {
        return share < 0 ? 0 : share > 1 ? 1 : share;
    }
}
