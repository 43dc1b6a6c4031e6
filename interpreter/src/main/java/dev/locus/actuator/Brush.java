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

    private static final double FLAT = 1e-3;

    private final Box area;
    private final Raster raster;
    // For each pixel of the last thin dot, the square of the distance within which another could change it.
    private final double[] gainsWithin = new double[4];
    private double cellLeft = Double.NaN;
    private double cellTop;
    private int cellRgb;

    Brush(Box area, Raster raster) {
        this.area = area;
        this.raster = raster;
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, int rgb, int width) {
        cellLeft = Double.NaN;
        double reach = width / 2.0 + 0.5;
        double dx = toX - fromX;
        double dy = toY - fromY;
        double perSquare = dx * dx + dy * dy < 1e-12 ? 0 : 1 / (dx * dx + dy * dy);
        // A pixel within reach is at most this far to the side of where the line, made endless, crosses its row.
        double aside =
                Math.abs(dy) < FLAT ? Double.POSITIVE_INFINITY : reach * Math.sqrt(dx * dx + dy * dy) / Math.abs(dy);
        double slope = Math.abs(dy) < FLAT ? 0 : dx / dy;
        double leftmost = Math.max(area.left(), Math.min(fromX, toX) - reach - 0.5);
        double rightmost = Math.min(area.right(), Math.max(fromX, toX) + reach - 0.5);
        int last = Math.min(area.bottom(), (int) Math.floor(Math.max(fromY, toY) + reach - 0.5));
        for (int y = Math.max(area.top(), (int) Math.ceil(Math.min(fromY, toY) - reach - 0.5)); y <= last; y++) {
            double down = y + 0.5 - fromY;
            double crossing = fromX + down * slope - 0.5;
            int right = (int) Math.floor(crossing + aside < rightmost ? crossing + aside : rightmost);
            for (int x = (int) Math.ceil(crossing - aside > leftmost ? crossing - aside : leftmost); x <= right; x++) {
                double across = x + 0.5 - fromX;
                double along = clamped((across * dx + down * dy) * perSquare);
                double offX = across - along * dx;
                double offY = down - along * dy;
                paint(x, y, rgb, reach, offX * offX + offY * offY);
            }
        }
    }

    @Override
    public void dot(double centreX, double centreY, int rgb) {
        // A thin dot reaches four pixels. A dense figure puts many on the same four, and few change them.
        double left = Math.floor(centreX - 0.5);
        double top = Math.floor(centreY - 0.5);
        if (left != cellLeft || top != cellTop || rgb != cellRgb) {
            cellLeft = left;
            cellTop = top;
            cellRgb = rgb;
            for (int corner = 0; corner < gainsWithin.length; corner++) {
                readCorner(corner);
            }
        }
        double toLeft = square(left + 0.5 - centreX);
        double toRight = square(left + 1.5 - centreX);
        double toTop = square(top + 0.5 - centreY);
        double toBottom = square(top + 1.5 - centreY);
        paintCorner(0, toLeft + toTop);
        paintCorner(1, toRight + toTop);
        paintCorner(2, toLeft + toBottom);
        paintCorner(3, toRight + toBottom);
    }

    private void paintCorner(int corner, double distanceSquared) {
        if (distanceSquared < gainsWithin[corner]) {
            paint((int) cellLeft + corner % 2, (int) cellTop + corner / 2, cellRgb, 1, distanceSquared);
            readCorner(corner);
        }
    }

    private void readCorner(int corner) {
        int x = (int) cellLeft + corner % 2;
        int y = (int) cellTop + corner / 2;
        if (area.contains(x, y)) {
            int under = raster.at(x, y);
            int level = (under & 0xFFFFFF) == cellRgb ? (under >>> 24) / ALPHA_A_LEVEL : 0;
            // The next level starts half a level on. A little less leaves room for rounding.
            gainsWithin[corner] = square(1 - (level + 0.499) / LEVELS);
        } else {
            gainsWithin[corner] = 0;
        }
    }

    private static double square(double value) {
        return value * value;
    }

    @Override
    public void clear() {
        cellLeft = Double.NaN;
        raster.clear();
    }

    private void paint(int x, int y, int rgb, double reach, double distanceSquared) {
        int level = Math.min(LEVELS, (int) ((reach - Math.sqrt(distanceSquared)) * LEVELS + 0.5));
        if (level > 0) {
            paint(x, y, rgb, level * ALPHA_A_LEVEL);
        }
    }

    // Where a line overlaps its own colour, keep the higher opacity. Blending the two would make every joint darker
    // than the lines that it joins.
    private void paint(int x, int y, int rgb, int alpha) {
        int under = raster.at(x, y);
        int underAlpha = under >>> 24;
        // One test for both, as it cannot be guessed whether the pixel is blank.
        if ((long) underAlpha * ((under ^ rgb) & 0xFFFFFF) == 0) {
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
