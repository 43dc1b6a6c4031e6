package dev.locus.service.grading;

import static java.util.Objects.requireNonNull;

import dev.locus.actuator.Box;
import dev.locus.source.Warden;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The last colour put on each pixel of the plane. Most tiles only ever see one colour, and take a bit a pixel. */
final class Paint {
    /** The automatic canvas with room for the largest dots, in whole tiles. */
    static final Box PLANE = new Box(-2_304, -2_304, 2_303, 2_303);

    private static final int SIDE = 64;
    private static final int COLUMNS = PLANE.width() / SIDE;

    private static final class Tile {
        final int column;
        final int top;
        final long[] rows = new long[SIDE];
        final int firstColour;
        int @Nullable [] colours;

        Tile(int column, int y, int rgb) {
            this.column = column;
            top = y & -SIDE;
            firstColour = rgb;
        }

        int colour(int x, int y) {
            return colours == null ? firstColour : colours[within(x, y)];
        }
    }

    private final @Nullable Tile[] tiles = new Tile[COLUMNS * COLUMNS];
    private final List<Tile> used = new ArrayList<>();

    /** The run must lie on the plane. */
    void run(int y, int left, int right, int rgb) {
        for (int column = left >> 6; column <= right >> 6; column++) {
            Tile tile = tiles[index(column, y)];
            if (tile == null) {
                tile = new Tile(column, y, rgb);
                tiles[index(column, y)] = tile;
                used.add(tile);
            }
            tile.rows[y - tile.top] |= Mask.runBits(column, left, right);
            if (tile.colours == null && rgb != tile.firstColour) {
                Warden.poll();
                tile.colours = new int[SIDE * SIDE];
                Arrays.fill(tile.colours, tile.firstColour);
            }
            if (tile.colours != null) {
                Arrays.fill(
                        tile.colours,
                        within(Math.max(left, column << 6), y),
                        within(Math.min(right, column << 6 | 63), y) + 1,
                        rgb);
            }
        }
    }

    void clear() {
        used.forEach(tile -> tiles[index(tile.column, tile.top)] = null);
        used.clear();
    }

    /** The colour of a pixel that has been painted. */
    int colour(int x, int y) {
        return requireNonNull(tiles[index(x >> 6, y)]).colour(x, y);
    }

    /** The colour of all the paint, if it has only ever had one. */
    OptionalInt onlyColour() {
        boolean one =
                used.stream().allMatch(tile -> tile.colours == null && tile.firstColour == used.get(0).firstColour);
        return one && !used.isEmpty() ? OptionalInt.of(used.get(0).firstColour) : OptionalInt.empty();
    }

    /** The painted pixels that can be told from the background. */
    Mask visibleOn(int background) {
        Mask mask = new Mask(used.stream()
                .map(tile -> new Box(tile.column << 6, tile.top, tile.column << 6 | 63, tile.top + SIDE - 1))
                .reduce(Box::union)
                .orElse(new Box(0, 0, 0, 0)));
        for (Tile tile : used) {
            for (int row = 0; row < SIDE; row++) {
                long visible = tile.colours == null && tile.firstColour == background ? 0 : tile.rows[row];
                for (long rest = tile.colours == null ? 0 : visible; rest != 0; rest &= rest - 1) {
                    if (tile.colour(Long.numberOfTrailingZeros(rest), row) == background) {
                        visible &= ~Long.lowestOneBit(rest);
                    }
                }
                mask.addWord(tile.column, tile.top + row, visible);
            }
        }
        return mask;
    }

    long bytes() {
        return used.stream()
                .mapToLong(tile -> (long) SIDE * (tile.colours == null ? Long.BYTES : SIDE * Integer.BYTES))
                .sum();
    }

    private static int index(int column, int y) {
        return ((y >> 6) + COLUMNS / 2) * COLUMNS + column + COLUMNS / 2;
    }

    private static int within(int x, int y) {
        return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
    }
}
