package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;

/**
 * How a picture shows the plane. Whole coordinates are the centres of pixels in both.
 *
 * @param zoomY is negative if the picture has y upwards
 * @param originX where in the picture the plane's (0, 0) lies
 */
record View(double zoomX, double zoomY, double originX, double originY) {
    /** The view that shows a point of the plane at a point of the picture. */
    static View pinning(double zoomX, double zoomY, double planeX, double planeY, double x, double y) {
        return new View(zoomX, zoomY, x - zoomX * planeX, y - zoomY * planeY);
    }

    double x(double planeX) {
        return originX + zoomX * planeX;
    }

    double y(double planeY) {
        return originY + zoomY * planeY;
    }

    double planeX(double x) {
        return (x - originX) / zoomX;
    }

    double planeY(double y) {
        return (y - originY) / zoomY;
    }

    boolean isFlipped() {
        return zoomY < 0;
    }

    double leastZoom() {
        return Math.min(zoomX, Math.abs(zoomY));
    }

    double mostZoom() {
        return Math.max(zoomX, Math.abs(zoomY));
    }

    View moved(double dx, double dy) {
        return new View(zoomX, zoomY, originX + dx, originY + dy);
    }

    /** Zoomed further, about a point of the picture. */
    View zoomed(double byX, double byY, double x, double y) {
        return pinning(zoomX * byX, zoomY * byY, planeX(x), planeY(y), x, y);
    }

    /** The pixels of the picture that show a box of the plane. */
    Box inPicture(Box box) {
        return covered(x(box.left() - 0.5), y(box.top() - 0.5), x(box.right() + 0.5), y(box.bottom() + 0.5));
    }

    /** The pixels of the plane that a box of the picture shows. */
    Box onPlane(Box box) {
        return covered(
                planeX(box.left() - 0.5),
                planeY(box.top() - 0.5),
                planeX(box.right() + 0.5),
                planeY(box.bottom() + 0.5));
    }

    private static Box covered(double left, double oneY, double right, double otherY) {
        double top = Math.min(oneY, otherY);
        double bottom = Math.max(oneY, otherY);
        return new Box(first(left, right), first(top, bottom), last(left, right), last(top, bottom));
    }

    // A stretch covers the pixels whose centres lie in it. If it is too short to hold one, it covers the nearest.
    private static int first(double from, double to) {
        return (int) Math.min(Math.ceil(from), Math.floor((from + to + 1) / 2));
    }

    private static int last(double from, double to) {
        return (int) Math.max(Math.floor(to), Math.floor((from + to + 1) / 2));
    }
}
