package dev.locus.service.interpreters.observe;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;

/** Shows places on the plane as dots in a small picture, for a report. */
public final class SpotPicture {
    private static final int SIDE = Calibration.LOW + Calibration.HIGH;
    private static final int RADIUS = 2;
    private static final int GRID = 40;
    private static final int PAPER = 0xFFFFFF;
    private static final int GRID_LINE = 0xE6E6E6;
    private static final int INK = 0x1F4FBF;

    private SpotPicture() {}

    public static byte[] png(List<Spot> spots) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                image.setRGB(x, y, x % GRID == 0 || y % GRID == 0 ? GRID_LINE : PAPER);
            }
        }
        for (Spot spot : spots) {
            for (int dy = -RADIUS; dy <= RADIUS; dy++) {
                for (int dx = -RADIUS; dx <= RADIUS; dx++) {
                    double x = Math.rint(spot.x()) + dx;
                    double y = Math.rint(spot.y()) + dy;
                    if (x >= 0 && x < SIDE && y >= 0 && y < SIDE && Math.abs(dx * dy) < RADIUS * RADIUS) {
                        image.setRGB((int) x, (int) y, INK);
                    }
                }
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
