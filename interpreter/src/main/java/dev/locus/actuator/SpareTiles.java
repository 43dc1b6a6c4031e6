package dev.locus.actuator;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Blank tiles that an isolate keeps between pictures. Getting new memory for its tiles would take a small picture longer
 * than drawing on them. A tile is wiped before it is kept.
 */
public final class SpareTiles {
    private static final int MAX_TILES = 256;
    private static final byte[] BLANK = new byte[Raster.TILE_PIXELS];

    private final Deque<byte[]> tiles = new ArrayDeque<>();

    byte[] take() {
        return tiles.isEmpty() ? new byte[Raster.TILE_PIXELS] : tiles.pop();
    }

    void give(byte[] tile) {
        if (tiles.size() < MAX_TILES) {
            // A copy is fast from the start, and a fill only once the JVM has optimised it.
            System.arraycopy(BLANK, 0, tile, 0, BLANK.length);
            tiles.push(tile);
        }
    }
}
