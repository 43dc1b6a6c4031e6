package dev.locus.service.drawing.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Corpus;
import dev.locus.service.Screenshots;
import dev.locus.service.Screenshots.Frame;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** Makes screenshots of students' figures, with seeded frames, zooms and formats, and counts how they are graded. */
@EnabledIf("dev.locus.service.Corpus#exists")
@Tag("slow")
class CorpusScreenshotsTest {
    private static final long SEED = Long.getLong("locus.seed", 1);
    private static final int ROUNDS = Integer.getInteger("locus.rounds", 2);
    /** A folder for the pictures that are graded wrongly, and their overlays. */
    private static final String KEEP = System.getProperty("locus.keep", "");

    private static final int LONGEST_SIDE = 2_100;
    private static final double LONGEST_ZOOMED = 1_400;
    private static final String RUBRIC = "{\"overlay\": true}";

    private record Figure(String name, String source, Grading grading, BufferedImage picture) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Shot(String how, byte[] file) {}

    private final Random random = new Random(SEED);

    @Test
    void rightFiguresAreAcceptedAndOthersAreNot() throws IOException {
        List<Figure> figures = figures();
        List<Boolean> right = new ArrayList<>();
        List<Boolean> unrelated = new ArrayList<>();
        List<Boolean> added = new ArrayList<>();
        List<Boolean> missing = new ArrayList<>();
        for (Figure figure : figures) {
            for (int round = 0; round < ROUNDS; round++) {
                right.add(holds("right", figure, figure.picture(), CorpusScreenshotsTest::isAccepted));
            }
            unrelated.add(holds(
                    "unrelated",
                    figure,
                    unrelatedTo(figure, figures).picture(),
                    grade -> grade.score() == null || grade.score().doubleValue() <= 30));
            added.add(holds("added", figure, withLine(figure.picture()), grade -> !isAccepted(grade)));
            Optional<BufferedImage> incomplete = withoutLastLoop(figure);
            if (incomplete.isPresent()) {
                missing.add(holds("missing", figure, incomplete.get(), grade -> !isAccepted(grade)));
            }
        }
        System.out.printf(
                "Screenshots of %d figures: right and accepted %s; unrelated and not over 30 %s; not accepted with a part added %s, with a part missing %s%n",
                figures.size(), count(right), count(unrelated), count(added), count(missing));
        assertThat(Collections.frequency(right, true)).isGreaterThanOrEqualTo((int) Math.ceil(0.95 * right.size()));
        assertThat(List.of(unrelated, added, missing)).noneMatch(results -> results.contains(false));
    }

    private static List<Figure> figures() throws IOException {
        List<Figure> figures = new ArrayList<>();
        for (Corpus.Entry entry :
                Corpus.entries().stream().filter(Corpus.Entry::draws).toList()) {
            BufferedImage picture = render(entry.text());
            try {
                if (Math.max(picture.getWidth(), picture.getHeight()) <= LONGEST_SIDE) {
                    figures.add(new Figure(entry.file(), entry.text(), Grading.against(entry.text(), RUBRIC), picture));
                }
            } catch (Rejection tooSmall) {
                assertThat(tooSmall).hasMessage("INVALID_REFERENCE");
            }
        }
        return figures;
    }

    private boolean holds(String kind, Figure figure, BufferedImage drawing, Predicate<Grade> expected)
            throws IOException {
        Shot shot = shot(drawing);
        Grade grade = figure.grading().grade(shot.file());
        if (!expected.test(grade)) {
            String name = String.join("_", kind, figure.name(), shot.how());
            System.out.println(name + ": " + grade.verdict() + " " + grade.score() + " " + Grading.codes(grade));
            if (!KEEP.isEmpty()) {
                Files.write(Path.of(KEEP, name), shot.file());
                Files.write(
                        Path.of(KEEP, name + ".overlay.png"), Objects.requireNonNullElse(grade.overlay(), new byte[0]));
            }
        }
        return expected.test(grade);
    }

    private Shot shot(BufferedImage drawing) throws IOException {
        Frame frame = Frame.values()[random.nextInt(Frame.values().length)];
        double most = Math.min(3, LONGEST_ZOOMED / Math.max(drawing.getWidth(), drawing.getHeight()));
        // Zooms are spread evenly by ratio, so that as many lie between 50% and 100% as between 100% and 200%.
        double zoom = 0.5 * Math.pow(2 * most, random.nextDouble());
        double zoomY = frame == Frame.PLOT ? Math.max(0.5, zoom * random.nextDouble(0.7, 1.3)) : zoom;
        BufferedImage image =
                Screenshots.framed(Screenshots.zoomed(drawing, zoom, zoomY, random.nextBoolean()), frame, random);
        boolean desktop = frame != Frame.NONE && random.nextInt(3) == 0;
        if (desktop) {
            image = Screenshots.onDesktop(image, image.getWidth() + 400, image.getHeight() + 200, random);
        }
        String how = "%s%s_%.0f_%.0f".formatted(frame, desktop ? "_DESKTOP" : "", 100 * zoom, 100 * zoomY);
        return random.nextBoolean()
                ? new Shot(how + ".png", Screenshots.encode(image, "png"))
                : new Shot(how + ".jpg", Screenshots.jpeg(image, random.nextFloat(0.75f, 0.95f)));
    }

    // The corpus has the course's examples many times, and several single ellipses and lines, which a plot makes alike.
    private Figure unrelatedTo(Figure figure, List<Figure> figures) throws IOException {
        while (true) {
            Figure other = figures.get(random.nextInt(figures.size()));
            Grade grade = figure.grading().grade(other.source());
            boolean bothSingle = grade.parts().size() == 1
                    && other.grading().grade(other.source()).parts().size() == 1;
            if (!bothSingle && grade.score() != null && grade.score().doubleValue() < 10) {
                return other;
            }
        }
    }

    /** With a zigzag beside the figure, in a colour that stands out. */
    private BufferedImage withLine(BufferedImage picture) {
        Color paper = new Color(picture.getRGB(0, 0));
        int height = Math.max(120, picture.getHeight());
        BufferedImage wider = Screenshots.filled(picture.getWidth() + 120, height, paper);
        Graphics2D pen = wider.createGraphics();
        pen.drawImage(picture, 0, 0, null);
        pen.setColor(paper.getGreen() > 128 ? Color.BLACK : Color.WHITE);
        int left = picture.getWidth() + 10;
        pen.drawPolyline(
                new int[] {left, left + 90, left, left + 90},
                new int[] {10, height / 3, 2 * height / 3, height - 10},
                4);
        return wider;
    }

    /** It is empty if other parts cover the last loop, so that at most a colour changes without it. */
    private static Optional<BufferedImage> withoutLastLoop(Figure figure) throws IOException {
        String source = figure.source().replaceFirst("(?ims)(.*)^\\s*for\\s[^;{]*;", "$1");
        Grade grade = figure.grading().grade(source);
        return grade.verdict() == Verdict.PARTIAL && grade.mistakes().isEmpty()
                ? Optional.of(render(source))
                : Optional.empty();
    }

    private static BufferedImage render(String source) throws IOException {
        return Screenshots.decode(Grading.render(source).bytes());
    }

    private static boolean isAccepted(Grade grade) {
        return grade.verdict() == Verdict.ACCEPTED;
    }

    private static String count(List<Boolean> results) {
        return Collections.frequency(results, true) + " of " + results.size();
    }
}
