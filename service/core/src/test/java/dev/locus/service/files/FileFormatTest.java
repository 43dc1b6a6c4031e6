package dev.locus.service.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Coursework;
import dev.locus.service.files.FileFormat.Kind;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileFormatTest {
    private static final String LOOP = "for T from 0 to 1 step 0.1 draw (T, T);";

    private static Kind kind(String text) {
        return FileFormat.of(text.getBytes(UTF_8)).kind();
    }

    private static String shown(String page) {
        byte[] bytes = page.getBytes(UTF_8);
        return FileFormat.of(bytes).text(bytes, Charset.forName("GBK"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                LOOP,
                "for T fom 0 to 1 stp 1 draw (T, T)",
                "for T from",
                "orign is (1, 2)",
                "origin = (100, 200)\nscale = (2, 2)",
                "ORIGIN IS （1，2）；",
                "rot is <script>;",
                "draw\n(\n1,\n2\n)\n;",
                "def f(x) = x*x;",
                "while 1 { rot is 0; }",
                "x = 0;\nwhile 1 {\n  x = x + 1;\n}",
                "a = 1; if a { origin is (a, a); }",
                "Name: Ann Lee\norigin is (1, 2);\n" + LOOP,
                "# my rose\n# by Ann Lee\n" + LOOP,
                "% a rose\n" + LOOP,
                "/* This is my\nfirst program, and\nit draws a line. */\n" + LOOP,
                "/* never closed\norigin is (1, 2);\n" + LOOP,
                "MZ = 1; BM = 2;\n" + LOOP,
                "MZ = 1;\n" + LOOP + LOOP + "\0",
                "P4 = 1;\n" + LOOP + "\0",
                LOOP + "\0",
                "\uFEFF" + LOOP + "\u001A"
            })
    void anAttemptIsAProgramWhateverItsErrors(String text) {
        assertThat(kind(text)).isEqualTo(Kind.PROGRAM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "My work is in the other file.",
                "The origin is (100, 100) as the task asks.",
                "Origin is (100, 100), and scale is 2.",
                "I could not get it to draw from the first step",
                "Number is 20260001",
                "我的作业在另一个文件里。",
                "This is what I ran:\n" + LOOP,
                "# Rose\n```\norigin is (1, 2);\n" + LOOP + "\n```",
                "CC = gcc\nall: main.o\n\t$(CC) -o draw main.o",
                "cmake_minimum_required(VERSION 3.10)\nproject(draw)",
                "#include <stdio.h>\nint main() {\n  draw(1, 2);\n  return 0;\n}",
                "for t in range(10):\n    draw(t, t)\nprint('done')",
                "run(\"" + LOOP + "\");",
                "{\"source\": \"" + LOOP + "\"}",
                "-- Write your program here.\n// Good luck!",
                "<html><body><p>See the file.</p></body></html>"
            })
    void aNoteIsNot(String text) {
        assertThat(kind(text)).isEqualTo(Kind.TEXT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n", "\uFEFF", "<!DOCTYPE html><html><body><p>&nbsp;<br></p></body></html>"})
    void whatShowsNothingIsEmpty(String text) {
        assertThat(kind(text)).isEqualTo(Kind.EMPTY);
    }

    @Test
    void anotherFormatIsNamedEvenIfItHoldsAProgram() throws IOException {
        Map<String, byte[]> files = Map.of(
                "PDF", ("%PDF-1.7\n" + LOOP).getBytes(UTF_8),
                "RTF", ("{\\rtf1\n" + LOOP + "\n" + LOOP + "}").getBytes(UTF_8),
                "SVG", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>".getBytes(UTF_8),
                "HEIC", "\0\0\0\34ftypheic\0\0\0\0mif1heic".getBytes(ISO_8859_1),
                "DOC/XLS/PPT", ("\320\317\21\340\241\261\32\341\0\n" + LOOP).getBytes(ISO_8859_1),
                "DOCX", Coursework.zip(Map.of("word/document.xml", Coursework.bytes(LOOP))),
                "", new byte[] {0, 3, 1, 7, 0, 9});
        files.forEach((name, file) -> assertThat(FileFormat.of(file)).isEqualTo(new FileFormat(Kind.OTHER, name)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <?xml version="1.0"?><!-- <html> --><!DOCTYPE svg [<!ENTITY a "b">]><svg/> | SVG
            <?xml version="1.0"?><!DOCTYPE html><html><p>See the file.</p></html>      | HTML
            <?xml version="1.0"?><project><svg/></project>                             | XML
            <!-- saved --><p>See the file.</p>                                         | HTML
            """)
    void markupIsKnownByItsFirstElement(String text, String name) {
        assertThat(FileFormat.of(text.getBytes(UTF_8)).name()).isEqualTo(name);
    }

    @Test
    void aZipThatHoldsADocumentIsAnArchive() throws IOException {
        byte[] document = Coursework.zip(Map.of("[Content_Types].xml", new byte[1]));
        assertThat(FileFormat.of(Coursework.zip(Map.of("a.docx", document))).kind())
                .isEqualTo(Kind.ARCHIVE);
    }

    @Test
    void theCharsetIsTheCallersUnlessTheFileStatesOne() {
        assertThat(FileFormat.of(LOOP.getBytes(UTF_16LE))).isEqualTo(FileFormat.UNKNOWN);
        assertThat(FileFormat.of(LOOP.getBytes(UTF_16LE), UTF_16LE).kind()).isEqualTo(Kind.PROGRAM);
        assertThat(FileFormat.of(("\uFEFF" + LOOP).getBytes(UTF_16LE)).kind()).isEqualTo(Kind.PROGRAM);
        assertThat(shown("<html><meta charset=utf-8><p>rot is 1；</p>")).isEqualTo("rot is 1；\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<html><body><p>-- a</p><p>rot is 1 &lt; 2;</p></body></html>",
                "<html><body>\n<p>-- a</p>\n<p>rot&nbsp;is <b>1</b> &lt; 2;</p>\n</body></html>",
                "<html><body><p>-- a\nrot is 1 &lt; 2;</p></body></html>",
                "<p dir=\"ltr\">-- a<br>\nrot is 1 &lt; 2;<br></p>",
                "<div>-- a</div><div><span style=\"color: red\">rot</span> is 1 &lt; 2;</div>",
                "<pre><code>-- a\nrot is 1 &lt; 2;</code></pre>",
                "<!DOCTYPE html><title>Lab: Ann</title><style>p {}</style><h1>Lab: Ann</h1><p>-- a<br>rot is 1 &lt; 2;"
            })
    void typedTextKeepsItsLines(String page) {
        assertThat(kind(page)).isEqualTo(Kind.PROGRAM);
        assertThat(shown(page).strip()).isEqualTo("-- a\nrot is 1 < 2;");
    }

    @Test
    void aPageOfDeeplyNestedTagsIsRead() {
        assertThat(kind("<html>" + "<div>".repeat(100_000) + LOOP)).isEqualTo(Kind.PROGRAM);
    }
}
