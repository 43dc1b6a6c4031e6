package dev.locus.service.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.locus.service.Coursework;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"render -", "analyze -", "analyze - --text", "dump tokens -", "--help"})
    void aFullDiskOnStandardOutputIsAnError(String command) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(Coursework.bytes(Coursework.RIGHT)),
                new PrintStream(BrokenOutputStream.INSTANCE, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                () -> false);
        assertThat(Main.run(terminal, command.split(" ", -1))).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("Cannot write to standard output");
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNothingElse() throws IOException {
        Path grades = Files.writeString(folder.resolve("grades.csv"), "last week's");
        assertThatThrownBy(() -> OutputFile.write(grades, out -> {
                    out.write(new byte[100]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");
        assertThat(grades).hasContent("last week's");
        assertThat(folder.toFile().list()).containsExactly("grades.csv");
    }

    @Test
    void aReplacedFileKeepsItsLinkAndItsPermissions() throws IOException {
        Path grades = Files.writeString(folder.resolve("grades.csv"), "old");
        Files.setPosixFilePermissions(grades, PosixFilePermissions.fromString("rw-------"));
        OutputFile.write(Files.createSymbolicLink(folder.resolve("link"), grades), out -> out.write('x'));
        assertThat(grades).hasContent("x");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(grades)))
                .isEqualTo("rw-------");
    }

    @Test
    void everyOutputIsCheckedBeforeAnyIsWritten() throws IOException {
        Path program = Files.writeString(folder.resolve("a.fml"), Coursework.RIGHT);
        Path first = folder.resolve("grades.csv");
        Ran lost = Ran.locus(
                "", "grade", program, program, "-o", first, "--reports", folder.resolve("missing/reports.zip"));
        assertThat(lost.status()).isEqualTo(2);
        assertThat(lost.err()).contains("reports.zip: no such file or folder");
        assertThat(first).doesNotExist();
        assertThat(Ran.locus("", "check", "-o", folder, "--", "no-such-command").err())
                .contains("it is a folder");
    }
}
