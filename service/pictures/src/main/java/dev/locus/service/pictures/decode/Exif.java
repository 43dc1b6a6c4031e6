package dev.locus.service.pictures.decode;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import dev.locus.source.RunContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Turns a JPEG upright. A camera stores the pixels as its sensor lay, and notes in EXIF how to show them. */
final class Exif {
    private static final int UPRIGHT = 1;
    private static final int FIRST_TRANSPOSED = 5;
    private static final int LAST = 8;
    // The orientations in which the stored picture has its first column last, and those that have its first row last.
    private static final Set<Integer> COLUMNS_REVERSED = Set.of(2, 3, 7, 8);
    private static final Set<Integer> ROWS_REVERSED = Set.of(3, 4, 6, 7);

    private Exif() {}

    static Pixels upright(Pixels stored, byte[] jpeg, RunContext context) {
        int orientation = orientation(jpeg);
        if (orientation <= UPRIGHT || orientation > LAST) {
            return stored;
        }
        boolean transposed = orientation >= FIRST_TRANSPOSED;
        boolean columnsReversed = COLUMNS_REVERSED.contains(orientation);
        boolean rowsReversed = ROWS_REVERSED.contains(orientation);
        int width = transposed ? stored.height() : stored.width();
        context.reserve((long) Integer.BYTES * stored.rgb().length);
        int[] rgb = new int[stored.rgb().length];
        for (int y = 0; y < stored.height(); y++) {
            context.check();
            int row = rowsReversed ? stored.height() - 1 - y : y;
            for (int x = 0; x < stored.width(); x++) {
                int column = columnsReversed ? stored.width() - 1 - x : x;
                rgb[transposed ? column * width + row : row * width + column] = stored.at(x, y);
            }
        }
        return new Pixels(width, rgb.length / width, rgb, stored.lossy(), stored.grey());
    }

    private static int orientation(byte[] jpeg) {
        try {
            ExifIFD0Directory tags = JpegMetadataReader.readMetadata(
                            new ByteArrayInputStream(jpeg), List.of(new ExifReader()))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer orientation = tags == null ? null : tags.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            return orientation == null ? UPRIGHT : orientation;
        } catch (JpegProcessingException | IOException | RuntimeException damaged) {
            // The pixels could be read, and viewers show such a file as it is stored.
            return UPRIGHT;
        }
    }
}
