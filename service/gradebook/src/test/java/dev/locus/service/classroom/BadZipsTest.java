package dev.locus.service.classroom;

import static dev.locus.service.classroom.Grades.assertRefused;
import static dev.locus.service.classroom.Grades.graded;
import static dev.locus.service.classroom.Grades.outcomes;
import static dev.locus.service.classroom.Zips.named;
import static dev.locus.service.classroom.Zips.patched;
import static dev.locus.service.classroom.Zips.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Messages;
import dev.locus.service.results.ClassResults;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class BadZipsTest {
    private static final byte[] RAR = "Rar!\32\7\1\0".getBytes(ISO_8859_1);

    private static void refused(byte[] zip, int status, String words) {
        assertRefused(() -> PlainQuestion.sorter().sortArchive(zip).requireWork(), status, words);
    }

    private static byte[] numbered(int count) {
        return named(IntStream.range(0, count).mapToObj(i -> i + ".fml").toArray(String[]::new));
    }

    @Test
    void whatIsNoReadableZipIsRefusedByName() {
        byte[] good = named("a.fml");
        refused(new byte[0], 400, "not a zip");
        refused(Arrays.copyOf(good, good.length / 2), 400, "cut short");
        refused(patched(good, 0, Zips.CRC, 1), 400, "damaged");
        refused(patched(good, 0, Zips.FLAGS, 1), 400, "encrypted");
        refused(RAR, 400, "RAR");
        refused("7z\274\257\47\34".getBytes(ISO_8859_1), 400, "damaged");
        refused(zip("word/document.xml", "x"), 400, "DOCX format, not a zip");
        refused(zip(), 400, "no submissions");
        refused(new byte[FileSorter.MAX_ZIP_BYTES + 1], 413, "64 MiB");
    }

    @Test
    @Tag("slow")
    void entriesAreLimited() {
        refused(numbered(FileSorter.MAX_STUDENTS + 1), 413, "10000 students");
        refused(numbered(FileSorter.MAX_FILES + 1), 413, "25000 files");
        refused(("PK\3\4" + "PK\1\2".repeat(100_001)).getBytes(ISO_8859_1), 413, "25000 files");
    }

    @Test
    @Tag("slow")
    void foldersAndHiddenFilesDoNotCountAsFiles() {
        String[] paths = IntStream.range(0, 5_000)
                .boxed()
                .flatMap(i -> Stream.of("", "a.fml", "b.fml", "c.fml", "src/", ".DS_Store")
                        .map(name -> "S_" + i + "_assignsubmission_file/" + name))
                .toArray(String[]::new);
        assertThat(graded(named(paths)).results()).hasSize(5_000);
    }

    @Test
    void unpackedBytesAreLimitedWhateverTheZipDeclares() {
        byte[] zeros = new byte[16 << 20];
        List<Object> files = new ArrayList<>();
        IntStream.range(0, 16).forEach(i -> files.addAll(List.of(i + ".fml", zeros)));
        files.addAll(List.of("last.fml", "1"));
        byte[] oneByteOver = zip(files.toArray());
        refused(oneByteOver, 413, "256 MiB");
        refused(patched(oneByteOver, 3, Zips.SIZE, 10), 413, "256 MiB");
    }

    @Test
    void oneBadEntrySpoilsNoOther() {
        byte[] inner = named("a.fml");
        byte[] zip = zip(
                "crc.fml",
                "1",
                "locked.fml",
                "1",
                "xz.fml",
                "1",
                "good.fml",
                "80",
                "rar.rar",
                RAR,
                "cut.zip",
                Arrays.copyOf(inner, inner.length / 2),
                "secret.zip",
                patched(inner, 0, Zips.FLAGS, 1),
                "bomb.zip",
                patched(inner, 0, Zips.SIZE, 1 << 30),
                "liar.zip",
                patched(inner, 0, Zips.SIZE, 1),
                "many.zip",
                numbered(5_001),
                "none.zip",
                zip(),
                "huge.txt",
                new byte[(32 << 20) + 1],
                "deep.zip",
                zip("2.zip", zip("3.zip", zip("4.zip", inner))),
                "last.zip",
                inner);
        zip = patched(patched(patched(zip, 0, Zips.CRC, 1), 1, Zips.FLAGS, 1), 2, Zips.METHOD, 95);
        ClassResults results = graded(zip);
        assertThat(outcomes(results))
                .containsExactly(
                        "crc entry.damaged",
                        "locked zip.encrypted",
                        "xz entry.method",
                        "good 80",
                        "rar zip.other.format",
                        "cut zip.broken",
                        "secret zip.encrypted",
                        "bomb zip.unpacks.too.far",
                        "liar entry.damaged",
                        "many zip.too.many",
                        "none summary.no.attempt",
                        "huge entry.too.large",
                        "deep entry.nested",
                        "last 100");
        results.results()
                .forEach(it ->
                        assertThat(Messages.ENGLISH.say(it.grade().summary())).isNotBlank());
    }

    @Test
    @Tag("slow")
    void anyDamageIsRefusedOrReportedButNeverChangesAScore() {
        byte[] good = zip("a.fml", "37", "b.zip", zip("c.fml", "37"), "d/e.fml", "37");
        Random random = new Random(4);
        for (int i = 0; i < 1_500; i++) {
            byte[] damaged = good.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertThat(graded(damaged).results())
                        .map(it -> it.grade().score())
                        .isSubsetOf(new BigDecimal("37.0"), null);
            } catch (Rejection rejection) {
                assertThat(rejection.status()).isIn(400, 413);
            }
        }
    }
}
