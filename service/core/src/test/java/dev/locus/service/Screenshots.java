package dev.locus.service;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes pictures like those that students hand in. Writing is imitated with strokes, so that no font is needed. */
public final class Screenshots {
    private static final int TITLE_BAR = 32;
    private static final int MENU_BAR = 24;
    private static final int LABELS = 60;

    /** What surrounds the drawing. */
    public enum Frame {
        NONE,
        /** A title bar in the paper's colour, with no line beneath it. */
        FLAT_WINDOW,
        WINDOW_WITH_MENU,
        PLOT
    }

    private Screenshots() {}

    public static BufferedImage decode(byte[] file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file));
    }

    /** Shrinking averages the pixels, as a viewer does. Enlarging repeats them, or blends them if {@code smooth}. */
    public static BufferedImage zoomed(BufferedImage image, double byX, double byY, boolean smooth) {
        int width = (int) Math.round(image.getWidth() * byX);
        int height = (int) Math.round(image.getHeight() * Math.abs(byY));
        BufferedImage zoomed = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = zoomed.createGraphics();
        if (smooth || byX < 1 || Math.abs(byY) < 1) {
            pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        }
        pen.drawImage(image, 0, byY < 0 ? height : 0, width, byY < 0 ? -height : height, null);
        return zoomed;
    }

    public static BufferedImage framed(BufferedImage drawing, Frame frame, Random random) {
        return switch (frame) {
            case NONE -> drawing;
            case FLAT_WINDOW -> window(drawing, new Color(drawing.getRGB(0, 0)), false, random);
            case WINDOW_WITH_MENU -> window(drawing, new Color(0x3A6EA5), true, random);
            case PLOT -> window(plot(drawing, random), new Color(0xE4E4E4), true, random);
        };
    }

    /** A window on a desktop, in front of an editor that is full of writing. */
    public static BufferedImage onDesktop(BufferedImage window, int width, int height, Random random) {
        BufferedImage desktop = filled(width, height, new Color(0x205070));
        Graphics2D pen = desktop.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(20, 20, width / 2, height - 100);
        pen.setColor(Color.DARK_GRAY);
        for (int y = 40; y < height - 120; y += 22) {
            write(pen, 40, y, 3 + random.nextInt(Math.max(1, width / 24 - 6)), random);
        }
        pen.fillRect(0, height - 40, width, 40);
        pen.drawImage(
                window,
                random.nextInt(width - window.getWidth() + 1),
                random.nextInt(height - window.getHeight() + 1),
                null);
        return desktop;
    }

    public static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    public static byte[] jpeg(BufferedImage image, float quality) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    public static BufferedImage filled(int width, int height, Color colour) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(colour);
        pen.fillRect(0, 0, width, height);
        return image;
    }

    private static BufferedImage window(BufferedImage inside, Color bar, boolean menu, Random random) {
        int top = TITLE_BAR + (menu ? MENU_BAR : 0);
        int width = Math.max(240, inside.getWidth() + random.nextInt(80)) + 2;
        BufferedImage window =
                filled(width, top + inside.getHeight() + random.nextInt(80) + 1, new Color(inside.getRGB(0, 0)));
        Graphics2D pen = window.createGraphics();
        pen.drawImage(inside, 1, top, null);
        pen.setColor(bar);
        pen.fillRect(0, 0, width, TITLE_BAR);
        pen.setColor(bar.getGreen() > 128 ? Color.BLACK : Color.WHITE);
        write(pen, 12, 10, 8, random);
        pen.drawLine(width - 110, 16, width - 100, 16);
        pen.drawRect(width - 70, 11, 10, 10);
        pen.drawLine(width - 30, 11, width - 20, 21);
        pen.drawLine(width - 30, 21, width - 20, 11);
        if (menu) {
            pen.setColor(new Color(0xF0F0F0));
            pen.fillRect(0, TITLE_BAR, width, MENU_BAR);
            pen.setColor(Color.BLACK);
            for (int item = 0; item < 3; item++) {
                write(pen, 10 + 56 * item, TITLE_BAR + 6, 4, random);
            }
        }
        pen.setColor(Color.GRAY);
        pen.drawRect(0, 0, width - 1, window.getHeight() - 1);
        return window;
    }

    private static BufferedImage plot(BufferedImage drawing, Random random) {
        int width = drawing.getWidth();
        int height = drawing.getHeight();
        BufferedImage plot = filled(width + 2 * LABELS, height + 2 * LABELS, Color.WHITE);
        Graphics2D pen = plot.createGraphics();
        pen.drawImage(drawing, LABELS, LABELS, null);
        pen.setColor(Color.BLACK);
        pen.drawRect(LABELS - 1, LABELS - 1, width + 1, height + 1);
        for (int x = LABELS + 5; x < LABELS + width; x += Math.max(40, width / 6)) {
            pen.drawLine(x, LABELS + height, x, LABELS + height + 5);
            write(pen, x - 8, LABELS + height + 10, 2, random);
        }
        for (int y = LABELS + 10; y < LABELS + height; y += Math.max(30, height / 6)) {
            pen.drawLine(LABELS - 6, y, LABELS - 1, y);
            write(pen, LABELS - 36, y - 5, 3, random);
        }
        return plot;
    }

    private static void write(Graphics2D pen, int left, int top, int letters, Random random) {
        for (int x = left; x < left + 9 * letters; x += 9) {
            switch (random.nextInt(3)) {
                case 0 -> pen.drawOval(x, top + 3, 6, 8);
                case 1 -> pen.drawPolyline(new int[] {x, x, x + 6, x + 6}, new int[] {top + 11, top, top + 11, top}, 4);
                default ->
                    pen.drawPolyline(
                            new int[] {x, x + 6, x, x + 6}, new int[] {top + 3, top + 3, top + 11, top + 11}, 4);
            }
        }
    }
}
