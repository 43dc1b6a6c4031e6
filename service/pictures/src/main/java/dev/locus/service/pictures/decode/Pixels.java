package dev.locus.service.pictures.decode;

import dev.locus.actuator.Box;
import dev.locus.actuator.Raster;
import dev.locus.source.RunContext;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferByte;

/**
 * A decoded picture, upright and opaque.
 *
 * @param rgb the colours, row by row
 * @param lossy whether its format may have blurred the colours and left ripples around the lines
 * @param grey whether it is stored without colour
 */
@SuppressWarnings("ArrayRecordComponent") // It is too large to copy, and is never compared.
public record Pixels(int width, int height, int[] rgb, boolean lossy, boolean grey) {
    private static final int WHITE = 0xFFFFFF;

    static Pixels of(BufferedImage image, boolean lossy, RunContext context) {
        int width = image.getWidth();
        context.reserve((long) Integer.BYTES * width * image.getHeight());
        int[] rgb = new int[width * image.getHeight()];
        ColorModel model = image.getColorModel();
        boolean grey = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        boolean bytes =
                image.getType() == BufferedImage.TYPE_3BYTE_BGR || image.getType() == BufferedImage.TYPE_4BYTE_ABGR;
        int bands = model.getNumComponents();
        int[] row = new int[width];
        int[] samples = new int[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            context.check();
            if (grey) {
                greyRow(image.getRaster().getPixels(0, y, width, 1, samples), model, row);
            } else if (bytes) {
                byteRow(((DataBufferByte) image.getRaster().getDataBuffer()).getData(), y * width * bands, bands, row);
            } else {
                image.getRGB(0, y, width, 1, row, 0, width);
            }
            for (int x = 0; x < width; x++) {
                rgb[y * width + x] = onWhite(row[x]);
            }
        }
        return new Pixels(width, image.getHeight(), rgb, lossy, grey);
    }

    public int at(int x, int y) {
        return rgb[y * width + x];
    }

    public Box box() {
        return new Box(0, 0, width - 1, height - 1);
    }

    static int onWhite(int argb) {
        return argb >>> 24 == 0xFF ? argb & WHITE : Raster.over(argb, WHITE);
    }

    // BufferedImage.getRGB takes grey samples for linear light and brightens them,
    // but files store them as they are shown.
    private static void greyRow(int[] samples, ColorModel model, int[] row) {
        int bands = model.getNumComponents();
        int most = (1 << model.getComponentSize(0)) - 1;
        for (int x = 0; x < row.length; x++) {
            int alpha = model.hasAlpha() ? samples[x * bands + 1] * 0xFF / most : 0xFF;
            row[x] = alpha << 24 | (samples[x * bands] * 0xFF / most * 0x010101);
        }
    }

    // Most screenshots have one of these two layouts, for which getRGB takes longer than decoding the file does.
    private static void byteRow(byte[] data, int start, int bands, int[] row) {
        for (int x = 0, at = start + bands - 3; x < row.length; x++, at += bands) {
            int alpha = bands == 4 ? data[at - 1] : 0xFF;
            row[x] = alpha << 24 | (data[at + 2] & 0xFF) << 16 | (data[at + 1] & 0xFF) << 8 | (data[at] & 0xFF);
        }
    }
}
