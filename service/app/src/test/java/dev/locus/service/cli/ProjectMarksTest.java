package dev.locus.service.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Projects in each language and way of drawing, right and with planted faults. */
@Execution(ExecutionMode.CONCURRENT) // Much of the time goes in waiting for windows to settle.
class ProjectMarksTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void tools() {
        SampleProject.assumeTools();
    }

    @ParameterizedTest
    @CsvSource({
        "c/win32.cpp, as an argument, calls of SetPixel",
        "c/easyx.cpp, input.txt, calls of solidcircle",
        "c/ppm.c, on standard input, drawing.ppm",
        "c/x11.c, as an argument, from its window",
        "python/plot.py, at a prompt, matplotlib.plot",
        "python/walk.py, source.txt, turtle.dot",
        "python/editor.py, a text box, tkinter.Canvas",
        "python/listing.py, as an argument, that it prints",
        "python/translate.py, -f FILE, script drawing.py",
        "java/Studio.java, a text box, from its window",
        "java/Chart.java, joins its points, fits its picture"
    })
    @Tag("slow")
    void aRightProjectGetsFullMarks(String front, String guess, String other) throws IOException {
        JsonNode grade = SampleProject.of(folder, front).check();
        assertThat(grade.get("score").asDouble()).as(grade.toPrettyString()).isEqualTo(100);
        assertThat(grade.get("mistakes")).isEmpty();
        assertThat(grade.at("/project/guesses").toString())
                .contains(guess, other, Path.of(front).getFileName().toString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '`',
            value = {
                "value ** self.factor() # value ** self.atom() # POWER_LEFT_ASSOCIATIVE",
                "return -self.factor() # return (-self.atom()) ** (self.factor() if self.take('**') else 1) # UNARY_BINDS_TIGHTER",
                "parser.t <= end # parser.t < end # LOOP_END_EXCLUSIVE",
                "y + origin[1] # origin[1] - y # Y_AXIS_FLIPPED",
                "y + origin[1] # 500 - y - origin[1] # Y_AXIS_FLIPPED",
                "y * scale[1], angle) # y * scale[1], -angle) # ROT_REVERSED",
                "y * scale[1], angle) # y * scale[1], math.radians(angle)) # ROT_IN_DEGREES",
                "turned(x * scale[0], y * scale[1], angle) # (a * b for a, b in zip(turned(x, y, angle), scale)) # ROTATE_BEFORE_SCALE",
                "x, y = turned(x # x, y, origin = x + origin[0], y + origin[1], (0, 0); x, y = turned(x # TRANSLATE_FIRST"
            })
    @Tag("slow")
    void aCommonMistakeIsNamedAndCostsLittle(String right, String wrong, String code) throws IOException {
        JsonNode grade = SampleProject.of(folder, "python/plot.py")
                .changing("fml.py", right, wrong)
                .check();
        assertThat(grade.get("mistakes").findValuesAsText("code"))
                .as(grade.toPrettyString())
                .containsExactly(code);
        assertThat(grade.get("score").asDouble()).isStrictlyBetween(88.0, 100.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '`',
            value = {
                "|[A-Z]+| # |DRAW\\(|[A-Z]+| # DRAW(T,",
                "(--|//).* # (--|//).*(?=\\n) # the end",
                ".upper() # + '' # letter case",
                "(0, 0), (1, 1), 0 # (0, 0), (0, 0), 0 # default settings",
                "value - self.term() # value - self.sum() # grouping of - and /",
                "parser.need(\";\") # parser.take(';') # reported no error",
                "self.tokens[self.at][1], word # 1, word # names another",
                "raise SyntaxError( # [][0]; raise SyntaxError( # crashed instead",
                "self.t = 0 # self.t = None if 'ROT IS 0 * T' in text else 0 # T outside a loop",
                "y * scale[1], angle) # y * scale[1], 0) # rotation"
            })
    @Tag("slow")
    void anotherBugIsShownOnAProgram(String right, String wrong, String said) throws IOException {
        JsonNode grade = SampleProject.of(folder, "python/plot.py")
                .changing("fml.py", right, wrong)
                .check();
        assertThat(grade.get("feedback").toString()).contains(said, "1 | ");
        assertThat(grade.get("mistakes")).isEmpty();
        assertThat(grade.get("score").asDouble()).as(grade.toPrettyString()).isStrictlyBetween(80.0, 100.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "c/win32.cpp # fml.h # t <= to # t < to # LOOP_END_EXCLUSIVE",
                "c/easyx.cpp # fml.h # angle = sum() # angle = -sum() # ROT_REVERSED",
                "c/ppm.c # fml.h # y * cos(angle) - x * sin(angle) + # x * sin(angle) - y * cos(angle) + # Y_AXIS_FLIPPED",
                "python/walk.py # walk.py # 300 - y # y # Y_AXIS_FLIPPED",
                "python/editor.py # fml.py # parser.t <= end # parser.t < end # LOOP_END_EXCLUSIVE",
                "java/Studio.java # src/lang/Fml.java # sin = Math.sin(angle) # sin = -Math.sin(angle) # ROT_REVERSED",
                "java/Chart.java # src/lang/Fml.java # t <= to # t < to # LOOP_END_EXCLUSIVE"
            })
    @Tag("slow")
    void aMistakeIsNamedInEachWayOfDrawing(String front, String file, String right, String wrong, String code)
            throws IOException {
        JsonNode grade =
                SampleProject.of(folder, front).changing(file, right, wrong).check("--stages", "points");
        assertThat(grade.get("mistakes").findValuesAsText("code"))
                .as(grade.toPrettyString())
                .containsExactly(code);
        assertThat(grade.get("score").asDouble()).isStrictlyBetween(70.0, 100.0);
    }

    @Test
    void aRubricWeighsTheStages() throws IOException {
        Path rubric = Files.writeString(
                folder.resolve("rubric.json"), "{\"stages\": {\"tokens\": 2, \"trees\": 3, \"points\": 5}}");
        JsonNode grade = SampleProject.of(folder.resolve("one"), "c/ppm.c").check("--rubric", rubric);
        assertThat(grade.get("checks").findValuesAsText("score")).containsExactly("20", "30", "50");
    }
}
