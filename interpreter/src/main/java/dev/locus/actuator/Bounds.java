package dev.locus.actuator;

/** The surface that only finds how large the picture is. */
final class Bounds implements Surface {

    // The bounding box of everything drawn so far. It always includes (0, 0).
    private int left;
    private int top;
    private int right;
    private int bottom;

    @Override
    public void dots(int[] xs, int[] ys, int count, int rgb, int diameter) {
        if (diameter == 1 && new Box(left, top, right, bottom).containsAll(xs, ys, count)) {
            return;
        }
        int minX = xs[0];
        int maxX = xs[0];
        int minY = ys[0];
        int maxY = ys[0];
        for (int i = 1; i < count; i++) {
            minX = Math.min(minX, xs[i]);
            maxX = Math.max(maxX, xs[i]);
            minY = Math.min(minY, ys[i]);
            maxY = Math.max(maxY, ys[i]);
        }
        left = Math.min(left, minX - (diameter - 1) / 2);
        right = Math.max(right, maxX + diameter / 2);
        top = Math.min(top, minY - (diameter - 1) / 2);
        bottom = Math.max(bottom, maxY + diameter / 2);
    }

    @Override
    public void clear() {
        left = top = right = bottom = 0;
    }

    Box box() {
        return new Box(left, top, right, bottom);
    }
}
