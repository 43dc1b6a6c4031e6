package dev.locus.service.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    @TempDir
    Path folder;

    @Test
    void rendersBesideTheProgram() throws IOException {
        Path program = Files.writeString(folder.resolve("a.b.fml"), "draw (1, 1);");
        assertThat(Ran.locus("", "render", program, "--width", 40, "--height=30"))
                .isEqualTo(new Ran(0, "", ""));
        assertThat(ImageIO.read(folder.resolve("a.b.png").toFile()).getWidth()).isEqualTo(40);
        assertThat(Ran.locus("", "render", program, "-o", program).err()).contains("overwrite");
    }

    @Test
    void aFlagWithNoValueLeavesTheFileAlone() throws IOException {
        Path program = Files.writeString(folder.resolve("far.fml"), "draw (9000, 9000); draw (9500, 9100);");
        assertThat(Ran.locus("", "render", "--fit", program, "--format", "svg")).isEqualTo(new Ran(0, "", ""));
        assertThat(folder.resolve("far.svg")).content().contains("width=\"800\"");
    }

    @Test
    void speaksChinese() {
        assertThat(Ran.locus("rot is 1", "render", "--lang", "zh", "-").err()).contains("错误", "缺少分号");
        assertThat(Ran.locus("", "render", "--lang", "zh", "absent.fml").err()).contains("文件或文件夹不存在");
    }

    @Test
    void rendersFromStreamToStream() {
        assertThat(Ran.locus("draw (1, 1);", "render", "-").out()).contains("PNG", "IEND");
    }

    @Test
    void underlinesThePlaceOfAnError() {
        assertThat(Ran.locus("rot is 0;\r\n\t/* 中 */ for T fom 0 to 1 step 1 draw (T, T);", "render", "-"))
                .isEqualTo(new Ran(1, "", """
                <stdin>:2:16: error: Expected 'FROM', but found 'fom'. [EXPECTED_TOKEN]
                    2 |  /* 中 */ for T fom 0 to 1 step 1 draw (T, T);
                      |                 ^^^
                      = hint: Did you mean FROM?
                """));
    }

    @Test
    void analyzesForAProgramAndForAPerson() {
        assertThat(Ran.locus("rot is 2**3;", "analyze", "-").out())
                .contains("{\"op\":\"SET_ROT\",\"args\":[8],\"line\":1}");
        assertThat(Ran.locus("rot is 2**3;", "analyze", "-", "--text").out())
                .contains("1:9      POWER       **", "      angle: Power\n        base: Number 2\n", "SET_ROT     8");
        assertThat(Ran.locus("rot is 2**3;", "analyze", "-", "--max-steps", 1).status())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"for T from 1 to 1 step 1", "for T in one()"})
    void aDrawHasItsOwnLineAndNotItsLoops(String loop) {
        String program = "def one() { yield 1; }\ndef f() { " + loop + "\ndraw (T, 2) of red; }\nf();";
        String draw = "{\"op\":\"DRAW\",\"args\":[1,2],\"line\":3";
        assertThat(Ran.locus(program, "analyze", "-").out()).contains(draw + "}");
        assertThat(Ran.locus(program, "analyze", "-", "--optimize").out()).contains(draw + "}");
        assertThat(Ran.locus(program, "analyze", "-", "--spans").out()).contains(draw + ",\"span\":{\"line\":3,");
        assertThat(Ran.locus(program, "analyze", "-", "--text").out()).containsPattern("(?m)^ +3 +DRAW +1, 2$");
    }

    @ParameterizedTest
    @CsvSource({
        "'', subcommand",
        "rendr, render",
        "render, FILE",
        "render missing.fml, no such file",
        "render - --dialect x, dialect",
        "render - --tier auto --tier auto, --tier",
        "render - -o missing/a.png, Cannot write",
        "serve --isolates 0, LOCUS_ISOLATES"
    })
    void wrongUsageIsNamed(String args, String named) {
        Ran ran = Ran.locus("", (Object[]) (args.isEmpty() ? new String[0] : args.split(" ", -1)));
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains(named).doesNotContain("Exception");
    }

    @Test
    void hasHelp() {
        assertThat(Ran.locus("", "--help").out()).contains("serve", "render", "analyze");
        assertThat(Ran.locus("", "analyze", "--help").out()).contains("--stages", "parseTree");
    }
}
