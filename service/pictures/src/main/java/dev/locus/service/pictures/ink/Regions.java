package dev.locus.service.pictures.ink;

import dev.locus.actuator.Box;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the separate patches of a mask. Pixels in touching cells of a coarse grid are one patch. */
public final class Regions {
    private static final int CELL_SHIFT = 4;

    public record Region(Box bounds, int pixels) {
        Region plus(Region other) {
            return new Region(bounds.union(other.bounds), pixels + other.pixels);
        }
    }

    private Regions() {}

    /** The largest first. */
    public static List<Region> of(Mask mask) {
        Box room = mask.box().grownBy(1 << CELL_SHIFT);
        int columns = (room.width() >> CELL_SHIFT) + 2;
        @Nullable Region[] cells = new Region[columns * ((room.height() >> CELL_SHIFT) + 2)];
        mask.forEachRun((y, left, right) -> {
            for (int x = left, last; x <= right; x = last + 1) {
                int column = (x - room.left()) >> CELL_SHIFT;
                last = Math.min(right, room.left() + ((column + 1) << CELL_SHIFT) - 1);
                int cell = ((y - room.top()) >> CELL_SHIFT) * columns + column;
                Region run = new Region(new Box(x, y, last, y), last - x + 1);
                Region before = cells[cell];
                cells[cell] = before == null ? run : before.plus(run);
            }
        });
        List<Region> regions = new ArrayList<>();
        for (int cell = 0; cell < cells.length; cell++) {
            Region first = cells[cell];
            if (first != null) {
                regions.add(flood(cells, columns, cell, first));
            }
        }
        regions.sort(Comparator.comparingInt(Region::pixels).reversed());
        return regions;
    }

    private static Region flood(@Nullable Region[] cells, int columns, int start, Region first) {
        Region whole = first;
        cells[start] = null;
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            int cell = waiting.pop();
            for (int i = 0; i < 9; i++) {
                int neighbour = cell + (i / 3 - 1) * columns + i % 3 - 1;
                Region part = cells[neighbour];
                if (part != null) {
                    whole = whole.plus(part);
                    cells[neighbour] = null;
                    waiting.push(neighbour);
                }
            }
        }
        return whole;
    }
}
