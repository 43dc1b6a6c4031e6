package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Rendering;
import dev.locus.semantic.CheckedProgram;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A live process of C that was written for one picture. It has shown that it draws what Locus draws. */
final class CPeer implements AutoCloseable {
    // libm's sine may differ in its last bit, which moves a point that lies on the edge of a pixel.
    private static final double MOST_PIXELS_MOVED = 0.01;
    private static final int MOST_COLOURS = 256;
    private static final Path FOLDER = Path.of("target", "bench");

    /** The size of Locus's PNG, over that of C's. */
    final double bytesRatio;

    private final Process process;

    CPeer(String source) throws Exception {
        Path folder = Files.createDirectories(FOLDER.resolve("c" + Integer.toHexString(source.hashCode())));
        Rendering.Picture picture = RenderBench.render(source).picture();
        Path ours = Files.write(folder.resolve("locus.png"), picture.bytes());
        Path theirs = folder.resolve("c.png");
        BufferedImage drawn = ImageIO.read(ours.toFile());
        process = new ProcessBuilder(
                        compile(source, picture, drawn, folder).toString(), ours.toString(), theirs.toString())
                .start();
        ms(0);
        requireSame(drawn, ImageIO.read(theirs.toFile()), source);
        bytesRatio = (double) Files.size(ours) / Files.size(theirs);
    }

    /** The mean time of a picture, in a round of at least so many milliseconds. */
    double ms(int roundMs) throws IOException {
        process.outputWriter(UTF_8).append(roundMs + "\n").flush();
        return Double.parseDouble(
                requireNonNull(process.inputReader(UTF_8).readLine(), "libpng could not read Locus's picture"));
    }

    @Override
    public void close() {
        process.destroy();
    }

    private static Path compile(String source, Rendering.Picture picture, BufferedImage drawn, Path folder)
            throws Exception {
        int[] palette = IntStream.concat(IntStream.of(drawn.getRGB(0, 0)), IntStream.of(pixels(drawn)))
                .distinct()
                .toArray();
        if (palette.length > MOST_COLOURS) {
            throw new IllegalArgumentException("the C has a palette, which is too small for\n" + source);
        }
        CheckedProgram program = new Interpreter().compile(Job.of(source)).program();
        Path file = Files.writeString(folder.resolve("picture.c"), CSource.of(program, picture.frame(), palette));
        Path binary = folder.resolve("picture");
        RenderBench.execute("gcc", "-O2", "-o", binary.toString(), file.toString(), "-lpng", "-lm");
        return binary;
    }

    private static void requireSame(BufferedImage ours, BufferedImage theirs, String source) {
        int[] a = pixels(ours);
        int[] b = pixels(theirs);
        long ink = IntStream.of(a).filter(rgb -> rgb != a[0]).count();
        long different = IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
        if (different > MOST_PIXELS_MOVED * ink) {
            throw new IllegalStateException(different + " of " + ink + " pixels differ from C's for\n" + source);
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
