package dev.locus.actuator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ar.com.hjg.pngj.PngReader;
import ar.com.hjg.pngj.PngjException;
import dev.locus.source.RunContext;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Encodes a picture as PNG. Rows use a palette with the lowest possible bit depth, and are not filtered. A drawing of few
 * colours is mostly blank, and {@link SparseRows} compresses it. Any other goes to zlib, at its fastest level.
 */
public final class Png {
    /** The text chunk that says where (0, 0) lies in the picture, as {@code x,y}, or {@code x,y,up} if it is mirrored. */
    public static final String ORIGIN_KEYWORD = "Locus Origin";

    private static final Pattern ORIGIN = Pattern.compile("(-?\\d{1,6}),(-?\\d{1,6})(,up)?");
    private static final int POLL_EVERY = 32;
    private static final int BUFFER = 1 << 13;
    // A drawing whose runs take more is dense, and may have patterns that only zlib finds.
    private static final int WORTH_ZLIB = 48 << 10;
    // Its time is well spent only if it saves more than a fifth.
    private static final double ZLIB_GAIN = 0.8;
    private static final int BAND = 8;
    private static final int BANDS_A_SAMPLE = 8;
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte TRUE_COLOUR = 2;
    private static final byte WITH_PALETTE = 3;
    // Room for all but the pixels: chiefly a full palette.
    private static final int MOST_OTHER_BYTES = 1 << 10;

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
        /** Writes the row from {@code raw[1]} on, after the byte that names its filter. */
        void pack(int y, byte[] raw);
    }

    private Png() {}

    static byte[] encode(Raster raster, Place place, boolean recordPlace, int background, RunContext context) {
        Box frame = place.frame();
        int[] palette = raster.palette(background);
        byte[] pixels = palette.length > 0
                ? compressIndexed(raster, place, depth(palette), context)
                : compressRgb(raster, place, background, context);
        return file(frame, recordPlace ? place.origin() : null, palette, pixels);
    }

    /** A part of a raster of opaque colours. */
    public static byte[] of(Raster raster, Box frame, int background, RunContext context) {
        return encode(raster, new Place(frame, false), true, background, context);
    }

    public static byte[] indexed(Box frame, int[] palette, IndexRows rows, RunContext context) {
        Place place = new Place(frame, false);
        return file(frame, place.origin(), palette, zlib(place, depth(palette), rows, context));
    }

    private static int depth(int[] palette) {
        return palette.length == 0 || palette.length > 16 ? 8 : palette.length > 4 ? 4 : palette.length > 2 ? 2 : 1;
    }

    private static byte[] compressIndexed(Raster raster, Place place, int depth, RunContext context) {
        Box frame = place.frame();
        byte[] runs = depth < Byte.SIZE && SparseRows.fits(frame.width(), depth)
                ? SparseRows.compress(raster, place, depth, context)
                : null;
        IndexRows rows = (y, out) -> raster.indexRow(y, frame.left(), frame.width(), out);
        if (runs != null
                && (runs.length <= WORTH_ZLIB || guessZlib(frame, depth, rows, context) > ZLIB_GAIN * runs.length)) {
            return runs;
        }
        byte[] zlib = zlib(place, depth, rows, context);
        return runs != null && runs.length < zlib.length ? runs : zlib;
    }

    /** About how many bytes zlib would make, going by some bands of rows. */
    private static double guessZlib(Box frame, int depth, IndexRows rows, RunContext context) {
        int sampled = Math.max(1, frame.height() / (BAND * BANDS_A_SAMPLE)) * Math.min(BAND, frame.height());
        Place sample = new Place(new Box(frame.left(), 0, frame.right(), sampled - 1), false);
        IndexRows bands = (y, out) -> rows.read(frame.top() + y / BAND * BAND * BANDS_A_SAMPLE + y % BAND, out);
        return (double) zlib(sample, depth, bands, context).length * frame.height() / sampled;
    }

    private static byte[] compressRgb(Raster raster, Place place, int background, RunContext context) {
        int[] row = new int[place.frame().width()];
        RowPacker packer = (y, raw) -> {
            raster.rgbRow(y, place.frame().left(), row.length, background, row);
            for (int x = 0; x < row.length; x++) {
                raw[3 * x + 1] = (byte) (row[x] >> 16);
                raw[3 * x + 2] = (byte) (row[x] >> 8);
                raw[3 * x + 3] = (byte) row[x];
            }
        };
        return deflate(place, 1 + 3 * row.length, packer, context);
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

    private static byte[] zlib(Place place, int depth, IndexRows rows, RunContext context) {
        int width = place.frame().width();
        ByteBuffer row = ByteBuffer.allocate(width + Long.BYTES);
        RowPacker packer = (y, raw) -> {
            rows.read(y, row.array());
            if (depth == Byte.SIZE) {
                System.arraycopy(row.array(), 0, raw, 1, width);
            } else {
                pack(row, depth, raw);
            }
        };
        return deflate(place, SparseRows.rowBytes(width, depth), packer, context);
    }

    // Most groups of eight pixels are all background, and need only one test.
    private static void pack(ByteBuffer indices, int depth, byte[] raw) {
        Arrays.fill(raw, (byte) 0);
        for (int pixel = 0, at = 1; at < raw.length; pixel += Long.BYTES, at += depth) {
            if (indices.getLong(pixel) != 0) {
                long bits = PackedRow.pack(indices.getLong(pixel), depth);
                for (int i = 0; i < depth && at + i < raw.length; i++) {
                    raw[at + i] = (byte) (bits >>> (8 * (depth - 1 - i)));
                }
            }
        }
    }

    private static byte[] deflate(Place place, int rowBytes, RowPacker packer, RunContext context) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(BUFFER);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater, BUFFER), BUFFER)) {
            byte[] raw = new byte[rowBytes];
            for (int row = 0; row < place.frame().height(); row++) {
                if (row % POLL_EVERY == 0) {
                    context.check();
                }
                packer.pack(place.planeRow(row), raw);
                out.write(raw);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    private static byte[] file(Box frame, @Nullable String origin, int[] palette, byte[] pixels) {
        ByteBuffer file = ByteBuffer.allocate(MOST_OTHER_BYTES + pixels.length).putLong(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(13)
                .putInt(frame.width())
                .putInt(frame.height())
                .put((byte) depth(palette))
                .put(palette.length > 0 ? WITH_PALETTE : TRUE_COLOUR);
        PngChunks.put(file, "IHDR", header.array());
        if (origin != null) {
            PngChunks.put(file, "tEXt", (ORIGIN_KEYWORD + '\0' + origin).getBytes(ISO_8859_1));
        }
        if (palette.length > 0) {
            ByteBuffer colours = ByteBuffer.allocate(3 * palette.length);
            for (int rgb : palette) {
                colours.put((byte) (rgb >> 16)).putShort((short) rgb);
            }
            PngChunks.put(file, "PLTE", colours.array());
        }
        PngChunks.put(file, "IDAT", pixels);
        PngChunks.put(file, "IEND", new byte[0]);
        return Arrays.copyOf(file.array(), file.position());
    }
}
