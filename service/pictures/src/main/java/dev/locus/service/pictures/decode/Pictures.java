package dev.locus.service.pictures.decode;

import dev.locus.Interpreter;
import dev.locus.actuator.Png;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.source.RunContext;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes picture files. */
public final class Pictures {
    public static final int MAX_BYTES = 16 << 20;
    /** The largest automatic canvas fits. */
    static final int MAX_SIDE = 4_400;

    // Four channels of 16 bits.
    private static final int MOST_BYTES_A_PIXEL = 8;
    private static final int SAMPLES_A_SIDE = 256;
    private static final int SIGNATURE_BYTES = 12;
    private static final int CHUNK_HEADER = 8;

    private Pictures() {}

    public static Decoded decode(byte[] file, FileFormat fileFormat, RunContext context) {
        String format = fileFormat.name().toLowerCase(Locale.ROOT);
        if (file.length > MAX_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "picture.too.many.bytes", MAX_BYTES >> 20);
        }
        BufferedImage image = image(file, format, context);
        boolean jpeg = format.equals("jpeg");
        Pixels stored = Pixels.of(image, jpeg || (format.equals("webp") && isLossy(file)), context);
        Pixels pixels = jpeg ? Exif.upright(stored, file, context) : stored;
        Optional<Png.Place> place = format.equals("png") ? Png.recordedPlace(file) : Optional.empty();
        // Locus puts the background first in its palette, which holds even if ink covers most of the picture.
        int background = place.isPresent() && image.getColorModel() instanceof IndexColorModel palette
                ? Pixels.onWhite(palette.getRGB(0))
                : commonest(pixels);
        return new Decoded(pixels, place, background);
    }

    /** Also reads the formats that programs write for themselves, such as PPM. It is empty if the file is no picture. */
    public static Optional<Pixels> ofAnyFormat(byte[] file) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return Optional.empty();
            }
            String format =
                    readers.next().getOriginatingProvider().getFormatNames()[0].toLowerCase(Locale.ROOT);
            RunContext context = new Interpreter().context();
            return Optional.of(Pixels.of(image(file, format, context), false, context));
        } catch (IOException | Rejection unreadable) {
            return Optional.empty();
        }
    }

    // A lossless WebP keeps its pixels in a VP8L chunk, and a lossy one in a chunk whose name ends in a space.
    private static boolean isLossy(byte[] webp) {
        ByteBuffer chunks = ByteBuffer.wrap(webp).order(ByteOrder.LITTLE_ENDIAN);
        for (long at = SIGNATURE_BYTES; at + CHUNK_HEADER <= webp.length; ) {
            if (new String(webp, (int) at, Integer.BYTES, StandardCharsets.ISO_8859_1).equals("VP8L")) {
                return false;
            }
            long size = Integer.toUnsignedLong(chunks.getInt((int) at + Integer.BYTES));
            at += CHUNK_HEADER + size + size % 2;
        }
        return true;
    }

    private static BufferedImage image(byte[] file, String format, RunContext context) {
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
            // The readers throw unchecked exceptions too, on damaged files.
            throw new Rejection(Problem.INVALID_REQUEST, "picture.unreadable", format.toUpperCase(Locale.ROOT));
        } finally {
            reader.dispose();
        }
    }

    private static int commonest(Pixels image) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int y = 0; y < image.height(); y += 1 + image.height() / SAMPLES_A_SIDE) {
            // Rows start at different columns, so that the samples do not fall in step with upright lines.
            int stride = 1 + image.width() / SAMPLES_A_SIDE;
            for (int x = y / stride % stride; x < image.width(); x += stride) {
                counts.merge(image.at(x, y), 1, Integer::sum);
            }
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
