package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Divides a picture into the rectangles that its long straight lines and its areas of other colours enclose. */
final class Panels {
    private static final int LEAST_WALL = 48;
    private static final int LEAST_SIDE = 16;
    private static final int MOST_CELLS = 200;
    private static final int MOST_PANELS = 4;
    private static final int THIN_LINE = 8;

    private Panels() {}

    /** The ink that lies in long horizontal or upright runs. */
    static Mask walls(Mask ink) {
        Box box = ink.box();
        Mask walls = new Mask(box);
        ink.forEachRun((y, left, right) -> {
            if (right - left >= LEAST_WALL) {
                walls.addRun(y, left, right);
            }
        });
        // Every upright run that is long enough crosses one of these rows.
        for (int row = box.top(); row <= box.bottom(); row += LEAST_WALL / 2) {
            ink.forEachInRow(row, (x, y) -> {
                if (!walls.has(x, y)) {
                    addIfLong(ink, x, y, walls);
                }
            });
        }
        return walls;
    }

    /** The largest first. A grid or an axis may divide the drawing's own panel, so cells that line up are also joined. */
    static List<Box> of(Mask walls, RunContext context) {
        List<Box> cells = Patch.allOf(Mask.filled(walls.box()).without(walls.grown(1)), 1, 1, context).stream()
                .limit(MOST_CELLS)
                .map(Patch::bounds)
                .toList();
        List<Box> joined = joined(joined(cells, Panels::areSideBySide), Panels::areStacked);
        return Stream.concat(largest(joined), largest(cells))
                .distinct()
                .sorted(Comparator.comparingLong(Box::area).reversed())
                .toList();
    }

    private static Stream<Box> largest(List<Box> boxes) {
        return boxes.stream()
                .filter(box -> Math.min(box.width(), box.height()) >= LEAST_SIDE)
                .sorted(Comparator.comparingLong(Box::area).reversed())
                .limit(MOST_PANELS);
    }

    private static void addIfLong(Mask ink, int x, int y, Mask walls) {
        int top = y;
        int bottom = y;
        while (ink.has(x, top - 1)) {
            top--;
        }
        while (ink.has(x, bottom + 1)) {
            bottom++;
        }
        if (bottom - top >= LEAST_WALL) {
            walls.fill(new Box(x, top, x, bottom));
        }
    }

    private static List<Box> joined(List<Box> cells, BiPredicate<Box, Box> follows) {
        List<Box> joined = new ArrayList<>();
        for (Box cell : cells.stream()
                .sorted(Comparator.comparingInt(box -> box.left() + box.top()))
                .toList()) {
            Optional<Box> before =
                    joined.stream().filter(box -> follows.test(box, cell)).findFirst();
            before.ifPresent(joined::remove);
            joined.add(before.map(cell::union).orElse(cell));
        }
        return joined;
    }

    private static boolean areSideBySide(Box first, Box next) {
        return isClose(first.right(), next.left())
                && isClose(first.top(), next.top())
                && isClose(first.bottom(), next.bottom());
    }

    private static boolean areStacked(Box first, Box next) {
        return isClose(first.bottom(), next.top())
                && isClose(first.left(), next.left())
                && isClose(first.right(), next.right());
    }

    private static boolean isClose(int one, int other) {
        return Math.abs(one - other) <= THIN_LINE;
    }
}
