package dev.locus.service.classroom;

import static dev.locus.service.Coursework.BROKEN;
import static dev.locus.service.Coursework.HALF;
import static dev.locus.service.Coursework.REFERENCE;
import static dev.locus.service.Coursework.RIGHT;
import static dev.locus.service.Coursework.bytes;
import static dev.locus.service.classroom.Grades.outcomes;
import static dev.locus.service.classroom.Zips.zip;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.Coursework;
import dev.locus.service.drawing.ReferenceQuestion;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Options;
import dev.locus.service.results.ClassResults;
import dev.locus.service.sheet.Adjustments;
import dev.locus.source.Limits;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** What students hand in, graded against a real reference. */
class HandInsTest {
    private static final IsolatePool POOL = new IsolatePool(3, 0);
    private static final Charset GBK = Charset.forName("GBK");
    private static final byte[] RENDERED =
            new Interpreter().render(Job.of(REFERENCE)).picture().bytes();
    private static final byte[] SCREENSHOT = savedAgain(RENDERED, 40, "png");
    private static final byte[] DOCUMENT = zip("word/document.xml", RIGHT);
    private static final List<byte[]> WORK = List.of(
            bytes(RIGHT),
            bytes(HALF),
            bytes(BROKEN),
            bytes("<p>" + HALF.replace("\n", "<br>") + "</p>"),
            RIGHT.replace(';', '；').getBytes(GBK),
            SCREENSHOT,
            RENDERED,
            DOCUMENT,
            bytes("Rar!\32\7\1\0"));
    private static final List<byte[]> EXTRAS = List.of(
            bytes("Sorry that it is late."),
            bytes("The origin is (120, 120) because the task says so.\nI chose step PI/600."),
            "见附件。".getBytes(GBK),
            bytes("all: draw\n\tcc -o draw draw.c\n"),
            bytes("<html><body></body></html>"),
            bytes("%PDF-1.7\n" + RIGHT),
            new byte[0],
            DOCUMENT);
    private static final List<String> ENDINGS =
            List.of("", ".fml", ".txt", ".TXT", ".png", ".docx", ".zip", ".csv", ".html", ".fml.bak", " (1).md");
    private static final List<String> CLUTTER = List.of(".DS_Store", "__MACOSX/._a.fml", ".git/old.fml", "~$a.docx");

    private static byte[] savedAgain(byte[] picture, int margin, String format) {
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture));
            BufferedImage copy = new BufferedImage(
                    image.getWidth() + margin, image.getHeight() + margin, BufferedImage.TYPE_INT_RGB);
            for (int y = 0; y < copy.getHeight(); y++) {
                for (int x = 0; x < copy.getWidth(); x++) {
                    copy.setRGB(x, y, x < image.getWidth() && y < image.getHeight() ? image.getRGB(x, y) : -1);
                }
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(copy, format, bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ClassResults graded(byte[] reference, String rubric, Options options, byte[] archive) {
        return report(reference, rubric, options, archive).results();
    }

    private static ClassReport report(byte[] reference, String rubric, Options options, byte[] archive) {
        ClassGrader grader = ClassGrader.on(
                POOL,
                "test",
                isolates -> ReferenceQuestion.assignment(reference, RubricJson.read(rubric)),
                options,
                Limits.DEFAULT.withTimeMs(60_000));
        return grader.report(
                grader.sorter(Optional.empty()).sortArchive(archive),
                null,
                Adjustments.NONE,
                (done, all, result) -> {},
                Messages.ENGLISH);
    }

    private static ClassResults graded(Options options, byte[] archive) {
        return graded(bytes(REFERENCE), "{\"pictures\": true}", options, archive);
    }

    private static ClassResults graded(byte[] archive) {
        return graded(Coursework.options(), archive);
    }

    @Test
    void aNoteIsNoAttemptButAnAttemptWithErrorsIs() {
        ClassResults results = graded(zip(
                "a/figure.in", RIGHT,
                "a/readme.txt", "See the other file.",
                "b/shot", SCREENSHOT,
                "b/readme.fml", "See the other file.",
                "c/report.fml", DOCUMENT,
                "c/readme.txt", "See the other file.",
                "d/shot.png", SCREENSHOT,
                "d/report.docx", DOCUMENT,
                "d/try", BROKEN,
                "e/empty.fml", ""));
        assertThat(outcomes(results))
                .containsExactly("a 100", "b 100", "c summary.other.format", "d 0", "e summary.no.attempt");
        assertThat(Messages.ENGLISH.say(results.results().get(2).grade().summary()))
                .contains("DOCX");
    }

    @Test
    void undecodableBytesCostNothing() {
        byte[] archive = zip(
                "a.txt", RIGHT.replace(';', '；').getBytes(GBK),
                "b.txt", ("-- 椭圆\n" + RIGHT).getBytes(GBK),
                "c.txt", ("-- 椭圆\n" + BROKEN).getBytes(GBK),
                "d.txt", "\uFEFF" + RIGHT.replace(';', '；'));
        ClassResults results = graded(archive);
        assertThat(outcomes(results)).containsExactly("a summary.undecodable", "b 100", "c 0", "d 100");
        assertThat(Messages.ENGLISH.say(results.results().get(0).grade().summary()))
                .contains("sourceCharset");
        assertThat(outcomes(graded(Coursework.options().put("sourceCharset", "GBK"), archive)))
                .containsExactly("a 100", "b 100", "c 0", "d 100");
    }

    @Test
    void theHandoutSentBackEarnsNothingInAnyLosslessFormat() {
        byte[] archive = zip(
                "a.png", RENDERED,
                "b.png", savedAgain(RENDERED, 0, "png"),
                "c.bmp", savedAgain(RENDERED, 0, "bmp"),
                "d.png", SCREENSHOT,
                "e.fml", RIGHT);
        for (byte[] reference : List.of(bytes(REFERENCE), RENDERED)) {
            ClassResults results = graded(reference, "{\"pictures\": true}", Coursework.options(), archive);
            assertThat(outcomes(results))
                    .containsExactly("a summary.rendered", "b summary.handout", "c summary.handout", "d 100", "e 100");
            assertThat(results.results())
                    .filteredOn(result -> result.grade().warnings().stream()
                            .anyMatch(warning -> warning.code().equals("PICTURE_ONLY")))
                    .map(result -> result.student().id())
                    .containsExactly("d");
            assertThat(Grades.warnings(results)).contains("PICTURE_ONLY");
        }
    }

    @Test
    void theInstructorIsShownTheFilesThatFitTheShare() {
        byte[] large = Arrays.copyOf(bytes("%PDF-1.7"), 5 << 20);
        ClassReport report = report(
                bytes(REFERENCE),
                "{}",
                Coursework.options(),
                zip(
                        "a/report", large,
                        "a/work.zip", zip("note", "Hello there", "typed", "<p>" + BROKEN.replace("<", "&lt;") + "</p>"),
                        "b/report", large));
        assertThat(report.results().results())
                .flatMap(report.files())
                .map(file ->
                        file.path() + " " + file.format().name() + " " + file.text() + " " + (file.bytes() != null))
                .containsExactly(
                        "a/work.zip/typed HTML " + BROKEN + "\n false",
                        "a/report PDF null false",
                        "a/work.zip/note TXT Hello there false",
                        "b/report PDF null true");
    }

    @Test
    void aRubricCanRefuseEveryPicture() {
        byte[] archive = zip("a.png", SCREENSHOT, "b/a.png", SCREENSHOT, "b/a.fml", RIGHT);
        assertThat(outcomes(graded(bytes(REFERENCE), "{\"pictures\": false}", Coursework.options(), archive)))
                .containsExactly("a summary.no.pictures", "b 100");
    }

    @Test
    void aNameMayStartWithADot() {
        assertThat(outcomes(graded(zip(
                        ". Ivy_15_assignsubmission_file/a.fml", RIGHT,
                        ".Kay_16_assignsubmission_file_a.fml", RIGHT,
                        "._Kay_17_assignsubmission_file_a.fml", RIGHT))))
                .containsExactly("15 100", "16 100");
    }

    @Test
    void theBestAttemptCountsUnlessTheLatestIsAskedFor() {
        byte[] archive = zip(
                "Lab_ann_attempt_2026-03-02-09-00-00_a.fml", BROKEN,
                "Lab_ann_attempt_2026-03-01-09-00-00_a.fml", RIGHT,
                "Lab_bob_attempt_2026-03-01-09-00-00_a.fml", BROKEN,
                "Lab_bob_attempt_2026-03-02-09-00-00_a.fml", BROKEN,
                "Lab_bob_attempt_2026-03-02-09-00-00_b.fml", RIGHT);
        assertThat(outcomes(graded(archive))).containsExactly("ann 100", "bob 100");
        ClassResults latest = graded(Coursework.options().put("attempt", "latest"), archive);
        assertThat(outcomes(latest)).containsExactly("ann 0", "bob 100");
        assertThat(latest.results().get(0).otherFiles()).containsExactly("Lab_ann_attempt_2026-03-01-09-00-00_a.fml");
    }

    // Each trial is two students of one class: one with bare work, and one with the same work in another form.
    @Test
    void theFormOfAStudentsFilesNeverChangesTheGrade() {
        Random random = new Random(12);
        int trials = 150;
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int trial = 0; trial < trials; trial++) {
            List<byte[]> work = pick(WORK, random.nextInt(1, 3), random);
            for (int i = 0; i < work.size(); i++) {
                files.put("bare" + trial + "/" + i, work.get(i));
            }
            String folder = "dressed" + trial + "/";
            dressed(work, random).forEach((name, file) -> files.put(folder + name, file));
        }
        List<ClassResults.Result> results = graded(Packing.ZIP.pack(files)).results();
        List<BigDecimal> scores =
                results.stream().map(result -> result.grade().score()).toList();
        assertThat(scores).hasSize(2 * trials);
        assertThat(new HashSet<>(scores)).containsNull().hasSizeGreaterThanOrEqualTo(4);
        for (int i = 0; i < scores.size(); i += 2) {
            assertThat(scores.get(i + 1)).as(results.get(i + 1).file()).isEqualTo(scores.get(i));
        }
    }

    /** The work with notes and clutter beside it, in any order, under any names, and packed up to twice. */
    private static Map<String, byte[]> dressed(List<byte[]> work, Random random) {
        List<byte[]> all = new ArrayList<>(work);
        for (int packings = random.nextInt(3); ; packings--) {
            all.addAll(pick(EXTRAS, random.nextInt(4), random));
            Collections.shuffle(all, random);
            Map<String, byte[]> named = new LinkedHashMap<>();
            all.forEach(file ->
                    named.put("f" + named.size() + pick(ENDINGS, 1, random).get(0), file));
            pick(CLUTTER, random.nextInt(3), random).forEach(name -> named.put(name, bytes(RIGHT)));
            if (packings == 0) {
                return named;
            }
            all = new ArrayList<>(
                    List.of(pick(List.of(Packing.values()), 1, random).get(0).pack(named)));
        }
    }

    private static <T> List<T> pick(List<T> from, int count, Random random) {
        return random.ints(count, 0, from.size()).mapToObj(from::get).toList();
    }
}
