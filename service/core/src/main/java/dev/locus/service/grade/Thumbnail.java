package dev.locus.service.grade;

import dev.locus.actuator.Raster;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Shrinks an overlay. Any ink in a block inks its pixel, because averaging would fade a thin curve to nothing. */
public final class Thumbnail {
    /** The colour in which an overlay outlines the rest of a screenshot. It never hides ink. */
    public static final int BACKDROP = 0xD0D0D0;

    private static final int WHITE = 0xFFFFFFFF;

    private Thumbnail() {}

    /** The overlay is a PNG of our own, with few colours. The memory streams keep ImageIO off the disk. */
    public static byte[] of(byte[] overlay, int longestSide) {
        try {
            BufferedImage whole = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(overlay)));
            int block = (Math.max(whole.getWidth(), whole.getHeight()) - 1) / longestSide + 1;
            if (block == 1) {
                return overlay;
            }
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
                ImageIO.write(shrunk(whole, block), "png", out);
            }
            return png.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BufferedImage shrunk(BufferedImage whole, int block) {
        int width = (whole.getWidth() - 1) / block + 1;
        int height = (whole.getHeight() - 1) / block + 1;
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, WHITE);
        int[] row = new int[whole.getWidth()];
        for (int y = 0; y < whole.getHeight(); y++) {
            whole.getRGB(0, y, row.length, 1, row, 0, row.length);
            for (int x = 0; x < row.length; x++) {
                int at = y / block * width + x / block;
                if (row[x] != WHITE && (pixels[at] == WHITE || row[x] != (Raster.OPAQUE | BACKDROP))) {
                    pixels[at] = row[x];
                }
            }
        }
        BufferedImage small = whole.getColorModel() instanceof IndexColorModel palette
                ? new BufferedImage(palette, palette.createCompatibleWritableRaster(width, height), false, null)
                : new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        small.setRGB(0, 0, width, height, pixels, 0, width);
        return small;
    }
}
