package dev.locus.actuator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.source.RunContext;
import dev.locus.source.Supervisor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;

class SparseRowsTest {
    private static final RunContext CONTEXT = new RunContext(Long.MAX_VALUE, Supervisor.NONE);

    // zlib checks the stream's codes and its checksum as it inflates.
    @Test
    void zlibReadsBackEveryPixel() throws IOException {
        Random random = new Random(5);
        for (int trial = 0; trial < 400; trial++) {
            int depth = 1 << random.nextInt(3);
            int left = random.nextInt(-100, 100);
            int width = random.nextInt(9, trial % 10 == 0 ? 4_000 : 200);
            Box frame = new Box(left, -7, left + width - 1, random.nextInt(-7, 150));
            Raster raster = new Raster(frame.grownBy(random.nextInt(70)), CONTEXT);
            scribble(raster, frame, (1 << depth) - 1, random);
            Png.Place place = new Png.Place(frame, random.nextBoolean());
            byte[] stream = SparseRows.compress(raster, place, depth, CONTEXT);
            assertThat(new InflaterInputStream(new ByteArrayInputStream(stream)).readAllBytes())
                    .as("trial %d", trial)
                    .isEqualTo(rows(raster, place, depth));
        }
    }

    @Test
    void noCodeIsLongerThanDeflateAllows() {
        // Fibonacci's numbers give the deepest tree.
        int[] counts = new int[22];
        Arrays.setAll(counts, i -> i < 2 ? 1 : counts[i - 1] + counts[i - 2]);
        int[] lengths = HuffmanCode.forCounts(counts).lengths;
        assertThat(IntStream.of(lengths).max().orElseThrow()).isLessThanOrEqualTo(15);
        assertThat(IntStream.of(lengths)
                        .mapToDouble(length -> Math.pow(2, -length))
                        .sum())
                .isEqualTo(1);
    }

    /** Dots, and boxes whose rows repeat. */
    private static void scribble(Raster raster, Box frame, int colours, Random random) {
        for (int marks = random.nextInt(1 << random.nextInt(16)); marks > 0; marks--) {
            int x = random.nextInt(frame.left(), frame.right() + 1);
            int y = random.nextInt(frame.top(), frame.bottom() + 1);
            boolean isBox = marks < 6;
            int right = isBox ? random.nextInt(x, frame.right() + 1) : x;
            raster.setInk(Raster.OPAQUE | random.nextInt(colours));
            for (int row = isBox ? random.nextInt(y, frame.bottom() + 1) : y; row >= y; row--) {
                raster.run(row, x, right);
            }
        }
    }

    private static byte[] rows(Raster raster, Png.Place place, int depth) {
        Box frame = place.frame();
        int rowBytes = 1 + (frame.width() * depth + 7) / 8;
        byte[] rows = new byte[rowBytes * frame.height()];
        byte[] indices = new byte[frame.width()];
        for (int y = 0; y < frame.height(); y++) {
            raster.indexRow(place.planeRow(y), frame.left(), frame.width(), indices);
            for (int x = 0; x < frame.width(); x++) {
                rows[y * rowBytes + 1 + x * depth / 8] |= (byte) (indices[x] << (8 - depth - x * depth % 8));
            }
        }
        return rows;
    }
}
