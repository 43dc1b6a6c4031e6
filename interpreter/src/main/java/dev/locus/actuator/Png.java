package dev.locus.actuator;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.IImageLine;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.PngjException;
import ar.com.hjg.pngj.chunks.PngChunkPLTE;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Encodes a picture as PNG. Compression takes most of the time of an ordinary render, so its input is kept small: rows
 * use a palette with the lowest possible bit depth. They are not filtered, and are compressed at the fastest level.
 */
public final class Png {
    /** The text chunk that says where (0, 0) lies in the picture, as {@code x,y}, or {@code x,y,up} if it is mirrored. */
    public static final String ORIGIN_KEYWORD = "Locus Origin";

    private static final Pattern ORIGIN = Pattern.compile("(-?\\d{1,6}),(-?\\d{1,6})(,up)?");
    private static final int POLL_EVERY = 32;

    /** Gives the palette index of each pixel in a row of the plane. The array is zero past the row's end. */
    public interface IndexRows {
        void read(int y, byte[] indices);
    }

    /** The part of the plane that a picture shows, and whether it shows it upside down. */
    public record Place(Box frame, boolean mirrored) {
        /** The row of the plane that a row of the picture shows. */
        public int planeRow(int row) {
            return mirrored ? frame.bottom() - row : frame.top() + row;
        }

        private String origin() {
            return -frame.left() + "," + (mirrored ? frame.bottom() + ",up" : -frame.top());
        }
    }

    private interface RowPacker {
        /** Writes the row from {@code raw[1]} on: PNGJ keeps the filter type in {@code raw[0]}. */
        void pack(int y, byte[] raw);
    }

    private Png() {}

    static byte[] encode(Raster raster, Place place, boolean recordPlace, int background, RunContext context) {
        Box frame = place.frame();
        int[] palette = raster.palette(background);
        if (palette.length > 0) {
            return indexed(
                    place,
                    recordPlace,
                    palette,
                    (y, out) -> raster.indexRow(y, frame.left(), frame.width(), out),
                    context);
        }
        int[] row = new int[frame.width()];
        RowPacker packer = (y, raw) -> {
            raster.rgbRow(y, frame.left(), row.length, background, row);
            for (int x = 0; x < row.length; x++) {
                raw[3 * x + 1] = (byte) (row[x] >> 16);
                raw[3 * x + 2] = (byte) (row[x] >> 8);
                raw[3 * x + 3] = (byte) row[x];
            }
        };
        return write(
                new ImageInfo(frame.width(), frame.height(), 8, false), place, recordPlace, palette, packer, context);
    }

    public static byte[] indexed(Box frame, int[] palette, IndexRows rows, RunContext context) {
        return indexed(new Place(frame, false), true, palette, rows, context);
    }

    private static byte[] indexed(Place place, boolean recordPlace, int[] palette, IndexRows rows, RunContext context) {
        Box frame = place.frame();
        int depth = palette.length <= 2 ? 1 : palette.length <= 4 ? 2 : palette.length <= 16 ? 4 : 8;
        ImageInfo info = new ImageInfo(frame.width(), frame.height(), depth, false, false, true);
        ByteBuffer row = ByteBuffer.allocate(frame.width() + Long.BYTES);
        RowPacker packer = (y, raw) -> {
            rows.read(y, row.array());
            if (depth == 8) {
                System.arraycopy(row.array(), 0, raw, 1, info.bytesPerRow);
            } else {
                pack(row, depth, raw, info.bytesPerRow);
            }
        };
        return write(info, place, recordPlace, palette, packer, context);
    }

    /** Reads the position on the plane that is recorded in a PNG that Locus made. */
    public static Optional<Place> recordedPlace(byte[] png) {
        PngReader reader = null;
        try {
            reader = new PngReader(new ByteArrayInputStream(png));
            // These are compressed, and could inflate to any size.
            reader.setChunksToSkip("zTXt", "iTXt");
            Matcher origin = ORIGIN.matcher(reader.getMetadata().getTxtForKey(ORIGIN_KEYWORD));
            if (!origin.matches()) {
                return Optional.empty();
            }
            int left = -Integer.parseInt(origin.group(1));
            boolean mirrored = origin.group(3) != null;
            int row = Integer.parseInt(origin.group(2));
            int top = mirrored ? row - reader.imgInfo.rows + 1 : -row;
            return Optional.of(new Place(
                    new Box(left, top, left + reader.imgInfo.cols - 1, top + reader.imgInfo.rows - 1), mirrored));
        } catch (PngjException damaged) {
            return Optional.empty();
        } finally {
            if (reader != null) {
                reader.close();
            }
        }
    }

    // Packs eight pixels at a time, by merging neighbours within one long. Most groups are all background, and need
    // only one test.
    private static void pack(ByteBuffer indices, int depth, byte[] raw, int length) {
        Arrays.fill(raw, 1, length + 1, (byte) 0);
        for (int pixel = 0, at = 0; at < length; pixel += Long.BYTES, at += depth) {
            long bits = indices.getLong(pixel);
            if (bits != 0) {
                bits = (bits | bits >>> (8 - depth)) & 0x00FF00FF00FF00FFL;
                bits = (bits | bits >>> (16 - 2 * depth)) & 0x0000FFFF0000FFFFL;
                bits |= bits >>> (32 - 4 * depth);
                for (int i = 0; i < depth && at + i < length; i++) {
                    raw[at + i + 1] = (byte) (bits >>> (8 * (depth - 1 - i)));
                }
            }
        }
    }

    private static byte[] write(
            ImageInfo info, Place place, boolean recordPlace, int[] palette, RowPacker packer, RunContext context) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 13);
        PngWriter writer = new PngWriter(bytes, info);
        try {
            writer.setCompLevel(1);
            writer.setFilterType(FilterType.FILTER_NONE);
            if (recordPlace) {
                writer.getMetadata()
                        .setText(ORIGIN_KEYWORD, place.origin(), true, false)
                        .setPriority(true);
            }
            if (palette.length > 0) {
                PngChunkPLTE chunk = writer.getMetadata().createPLTEChunk();
                chunk.setNentries(palette.length);
                for (int i = 0; i < palette.length; i++) {
                    chunk.setEntry(i, (palette[i] >> 16) & 0xFF, (palette[i] >> 8) & 0xFF, palette[i] & 0xFF);
                }
            }
            for (int row = 0; row < info.rows; row++) {
                if (row % POLL_EVERY == 0) {
                    context.check(Span.START);
                }
                writer.writeRow(new Line(packer, place.planeRow(row)));
            }
            writer.end();
        } finally {
            // Frees the deflater's native memory when the deadline ends the picture early.
            writer.close();
        }
        return bytes.toByteArray();
    }

    private record Line(RowPacker packer, int y) implements IImageLine {
        @Override
        public void writeToPngRaw(byte[] raw) {
            packer.pack(y, raw);
        }

        @Override
        public void readFromPngRaw(byte[] raw, int length, int offset, int step) {
            throw new UnsupportedOperationException("written only");
        }

        @Override
        public void endReadFromPngRaw() {
            throw new UnsupportedOperationException("written only");
        }
    }
}
