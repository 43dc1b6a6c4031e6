package dev.locus.service.grading.picture;

import dev.locus.actuator.Png;
import dev.locus.actuator.Raster;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.ink.Ink;
import dev.locus.source.RunContext;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads the ink of a picture. */
public final class Pictures {
    public static final int MAX_BYTES = 16 << 20;
    /** The largest automatic canvas fits. */
    static final int MAX_SIDE = 4_400;

    // Four channels of 16 bits.
    private static final int MOST_BYTES_A_PIXEL = 8;
    private static final int WHITE = 0xFFFFFF;
    private static final int SAMPLES_A_SIDE = 256;
    // JPEG leaves ripples around a line, and drains the colour from a thin one.
    private static final int JPEG_RIPPLE = 56;
    private static final int JPEG_COLOUR_SLACK = 144;

    /** {@code placed} says that the picture records where on the plane it lies. */
    public record Picture(Ink ink, boolean placed) {}

    private Pictures() {}

    /** The format that the file's signature gives it, if it is a picture. */
    public static Optional<String> format(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, 10), StandardCharsets.ISO_8859_1);
        // A program may well start with "BM", but not with the four zero bytes that follow a bitmap's size.
        return Map.of("png", "\u0089PNG", "jpeg", "\u00FF\u00D8\u00FF", "gif", "GIF8[79]a", "bmp", "(?s)BM.{4}\0{4}")
                .entrySet()
                .stream()
                .filter(signature ->
                        Pattern.compile(signature.getValue()).matcher(start).lookingAt())
                .map(Map.Entry::getKey)
                .findAny();
    }

    public static Picture read(byte[] file, String format, RunContext context) {
        if (file.length > MAX_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "picture.too.many.bytes", MAX_BYTES >> 20);
        }
        BufferedImage image = decode(file, format, context);
        Optional<Png.Place> frame = format.equals("png") ? Png.recordedPlace(file) : Optional.empty();
        int left = frame.map(place -> place.frame().left()).orElse(-image.getWidth() / 2);
        // Locus puts the background first in its palette, which holds even if ink covers most of the picture.
        int background = frame.isPresent() && image.getColorModel() instanceof IndexColorModel palette
                ? onWhite(palette.getRGB(0))
                : commonest(image);
        boolean lossy = format.equals("jpeg");
        Raster paint = new Raster(Ink.PLANE, context);
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRGB(0, y, row.length, 1, row, 0, row.length);
            int planeRow = frame.isPresent() ? frame.get().planeRow(y) : y - image.getHeight() / 2;
            for (int x = 0; x < row.length; x++) {
                int rgb = onWhite(row[x]);
                if (rgb != background
                        && (!lossy || Ink.distance(rgb, background) > JPEG_RIPPLE)
                        && Ink.PLANE.contains(left + x, planeRow)) {
                    paint.put(left + x, planeRow, Raster.OPAQUE | rgb);
                }
            }
        }
        return new Picture(Ink.of(paint, background, lossy ? JPEG_COLOUR_SLACK : Ink.COLOUR_SLACK), frame.isPresent());
    }

    private static BufferedImage decode(byte[] file, String format, RunContext context) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            if (format.equals("bmp") && !Bitmaps.isSafeToRead(file)) {
                throw new IOException("The header states more than the file holds");
            }
            reader.setInput(in, true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > MAX_SIDE) {
                throw new Rejection(
                        Problem.REQUEST_TOO_LARGE,
                        "picture.too.large",
                        reader.getWidth(0),
                        reader.getHeight(0),
                        MAX_SIDE);
            }
            context.reserve((long) MOST_BYTES_A_PIXEL * reader.getWidth(0) * reader.getHeight(0));
            return reader.read(0);
        } catch (Rejection tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException e) {
            // The JDK's readers throw unchecked exceptions too, on damaged files.
            throw new Rejection(Problem.INVALID_REQUEST, "picture.unreadable", format.toUpperCase(Locale.ROOT));
        } finally {
            reader.dispose();
        }
    }

    private static int commonest(BufferedImage image) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int y = 0; y < image.getHeight(); y += 1 + image.getHeight() / SAMPLES_A_SIDE) {
            // Rows start at different columns, so that the samples do not fall in step with upright lines.
            int stride = 1 + image.getWidth() / SAMPLES_A_SIDE;
            for (int x = y / stride % stride; x < image.getWidth(); x += stride) {
                counts.merge(onWhite(image.getRGB(x, y)), 1, Integer::sum);
            }
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static int onWhite(int argb) {
        return argb >>> 24 == 0xFF ? argb & WHITE : Raster.over(argb, WHITE);
    }
}
