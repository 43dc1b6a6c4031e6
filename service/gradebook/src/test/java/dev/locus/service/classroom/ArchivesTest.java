package dev.locus.service.classroom;

import static dev.locus.service.classroom.Grades.assertRefused;
import static dev.locus.service.classroom.Grades.graded;
import static dev.locus.service.classroom.Grades.outcomes;
import static dev.locus.service.classroom.Zips.content;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.archive.Skipped;
import dev.locus.service.errors.Rejection;
import dev.locus.service.results.ClassResults;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchivesTest {
    private static Map<String, byte[]> files(Object... namesAndContents) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int i = 0; i < namesAndContents.length; i += 2) {
            files.put((String) namesAndContents[i], content(namesAndContents[i + 1]));
        }
        return files;
    }

    /** A tar's header for an entry of this type and size, with nothing after it. */
    private static byte[] header(String name, byte type, long size) {
        TarArchiveEntry entry = new TarArchiveEntry(name, type);
        entry.setSize(size);
        byte[] record = new byte[TarConstants.DEFAULT_RCDSIZE];
        entry.writeEntryHeader(record);
        return record;
    }

    @ParameterizedTest
    @EnumSource
    void everyFormatReadsAsAZipDoes(Packing packing) {
        String longName = "甲".repeat(60);
        ClassResults results = graded(packing.pack(files(
                "hw/",
                "",
                "hw/a/x",
                "10",
                "hw/a/empty",
                "",
                "hw/" + longName + ".fml",
                "20",
                "hw/c.bin",
                packing.pack(files("./src/x.fml", "30", ".git/a", "99", ".git/b", "99")),
                "hw/d.tar.gz",
                Packing.TAR_GZ.pack(files("inner.7z", Packing.SEVEN_ZIP.pack(files("x", "40")))))));
        assertThat(outcomes(results)).containsExactly("a 10", longName + " 20", "c 30", "d 40");
        assertThat(results.skipped()).map(Skipped::file).containsExactlyInAnyOrder("hw/a/empty", "hw/c.bin/.git/");
    }

    @Test
    void aCompressedFileIsAnArchiveOfOne() throws IOException {
        assertThat(outcomes(graded(Zips.zip("a.gz", Packing.TAR_GZ.compress(content("70"))))))
                .containsExactly("a 70");
    }

    @ParameterizedTest
    @EnumSource(names = {"SEVEN_ZIP", "TAR_GZ"})
    void aStudentsArchivePastALimitSpoilsNoOther(Packing packing) {
        Map<String, byte[]> many = new LinkedHashMap<>();
        IntStream.rangeClosed(0, 5_000).forEach(i -> many.put("f" + i, new byte[0]));
        assertThat(outcomes(graded(Zips.zip(
                        "many", packing.pack(many),
                        "large", packing.pack(Map.of("x", new byte[(32 << 20) + 1])),
                        "good", packing.pack(files("x", "80"))))))
                .containsExactly("many zip.too.many", "large zip.unpacks.too.far", "good 80");
    }

    @Test
    void aTarIsRefusedByWhatItDeclares() throws IOException {
        assertRefused(() -> graded(header("x", TarConstants.LF_NORMAL, 1L << 32)), 413, "256 MiB");
        for (byte type : new byte[] {TarConstants.LF_GNUTYPE_LONGNAME, TarConstants.LF_PAX_EXTENDED_HEADER_LC}) {
            ByteArrayOutputStream tar = new ByteArrayOutputStream();
            tar.write(header("x", type, 1 << 20));
            tar.write(("1048576 a=" + "b".repeat((1 << 20) - 11) + "\n").getBytes(UTF_8));
            tar.write(Packing.TAR.pack(files("a.fml", "1")));
            assertRefused(() -> graded(tar.toByteArray()), 400, "damaged");
        }
    }

    @Test
    void anEncryptedSevenZipSaysSo() throws IOException {
        SeekableInMemoryByteChannel channel = new SeekableInMemoryByteChannel();
        try (SevenZOutputFile out = new SevenZOutputFile(channel, "secret".toCharArray())) {
            SevenZArchiveEntry entry = new SevenZArchiveEntry();
            entry.setName("a.fml");
            out.putArchiveEntry(entry);
            out.write(content("1"));
            out.closeArchiveEntry();
        }
        assertRefused(() -> graded(channel.array()), 400, "encrypted");
    }

    @Test
    void aLinkInATarIsNotFollowed() throws IOException {
        ByteArrayOutputStream tar = new ByteArrayOutputStream();
        tar.write(header("a.fml", TarConstants.LF_SYMLINK, 0));
        tar.write(Packing.TAR.pack(files("b.fml", "1")));
        assertThat(outcomes(graded(tar.toByteArray()))).containsExactly("a entry.link", "b 1");
    }

    // A plain tar has no checksum of its files, so damage to one cannot be seen.
    @ParameterizedTest
    @EnumSource(names = {"SEVEN_ZIP", "TAR_GZ", "TAR_BZ2", "TAR_XZ"})
    void damageIsRefusedOrReportedButNeverChangesAScore(Packing packing) {
        byte[] good = packing.pack(files("a.fml", "37", "d/e.fml", "37"));
        Random random = new Random(4);
        for (int i = 0; i < 300; i++) {
            byte[] damaged = i % 4 == 0 ? Arrays.copyOf(good, random.nextInt(1, good.length)) : good.clone();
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
