package dev.locus.service.drawing.compare;

import dev.locus.actuator.Box;
import dev.locus.math.Trig;
import dev.locus.service.messages.Message;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.service.pictures.ink.Runs;
import java.util.ArrayList;
import java.util.List;

/** A small change to one piece: it is resized and turned about a pivot, and then moved. */
final class Nudge {
    static final double LEAST_SIZE = 0.8;
    static final double MOST_SIZE = 1.25;
    static final double MOST_DEGREES = 15;
    private static final double NOTICEABLE_PIXELS = 2;

    final double pivotX;
    final double pivotY;
    final double size;
    /** Anticlockwise, as {@code ROT} turns. */
    final double degrees;

    final double dx;
    final double dy;
    private final double cos;
    private final double sin;

    Nudge(double pivotX, double pivotY, double size, double degrees, double dx, double dy) {
        this.pivotX = pivotX;
        this.pivotY = pivotY;
        this.size = size;
        this.degrees = degrees;
        this.dx = dx;
        this.dy = dy;
        cos = degrees == 0 ? size : size * Trig.cos(Math.toRadians(degrees));
        sin = degrees == 0 ? 0 : size * Trig.sin(Math.toRadians(degrees));
    }

    Nudge movedBy(double right, double down) {
        return new Nudge(pivotX, pivotY, size, degrees, dx + right, dy + down);
    }

    double x(double x, double y) {
        return pivotX + (x - pivotX) * cos + (y - pivotY) * sin + dx;
    }

    double y(double x, double y) {
        return pivotY + (y - pivotY) * cos - (x - pivotX) * sin + dy;
    }

    /** Of some points, once they are nudged. */
    Extent extentOf(double[] xs, double[] ys) {
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < xs.length; i++) {
            double column = x(xs[i], ys[i]);
            double row = y(xs[i], ys[i]);
            if (column < left) left = column;
            if (column > right) right = column;
            if (row < top) top = row;
            if (row > bottom) bottom = row;
        }
        return new Extent(left, top, right, bottom);
    }

    /** Some pixels, which have this extent, once they are nudged. */
    Mask of(Runs pixels, Extent extent) {
        Extent room = extentOf(
                new double[] {extent.left(), extent.right(), extent.left(), extent.right()},
                new double[] {extent.top(), extent.top(), extent.bottom(), extent.bottom()});
        Mask nudged = new Mask(
                new Box((int) room.left(), (int) room.top(), (int) room.right(), (int) room.bottom()).grownBy(2));
        pixels.forEach((x, y) -> {
            int column = (int) Math.round(x(x, y));
            nudged.addRun((int) Math.round(y(x, y)), column, column);
        });
        return nudged;
    }

    /** Says by how much, for a piece of this extent. What changes it by less than the eye can see is left out. */
    Message describe(Extent piece) {
        List<Message> changes = new ArrayList<>();
        double radius = Math.max(
                Math.max(Math.abs(piece.left() - pivotX), Math.abs(piece.right() - pivotX)),
                Math.max(Math.abs(piece.top() - pivotY), Math.abs(piece.bottom() - pivotY)));
        double grown = Math.abs(size - 1) * radius;
        if (grown >= NOTICEABLE_PIXELS) {
            changes.add(Message.of(
                    size > 1 ? "near.large" : "near.small",
                    Math.round(200 * Math.abs(size - 1)) / 2.0,
                    Math.round(grown)));
        }
        if (degrees != 0) {
            changes.add(Message.of(degrees > 0 ? "near.anticlockwise" : "near.clockwise", Math.abs(degrees)));
        }
        if (changes.isEmpty() || Math.max(Math.abs(dx), Math.abs(dy)) >= NOTICEABLE_PIXELS) {
            changes.addAll(Feedback.moves(dx, dy));
        }
        return Message.of("near.all", changes);
    }
}
