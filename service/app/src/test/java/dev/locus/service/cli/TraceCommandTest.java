package dev.locus.service.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceCommandTest {
    private static final String PROGRAM = """
            def twice(n) = 2 * n;
            for T from 1 to 3 step 1
                draw (twice(T), print(T, 0 / 0, 7));
            """;

    private static JsonNode json(String program, String command) throws IOException {
        return new ObjectMapper()
                .readTree(Ran.locus(program, (Object[]) command.split(" ", -1)).out());
    }

    @Test
    void aRunsEventsHaveTheirVariablesCallsAndPoints() throws IOException {
        JsonNode trace = json(PROGRAM, "trace - --offset 3 --limit 2");
        assertThat(trace.get("events").findValuesAsText("type")).containsExactly("turn", "statement");
        assertThat(trace.at("/events/0/variables/t").asInt()).isEqualTo(2);
        assertThat(trace.at("/events/0/points").asInt()).isEqualTo(1);
        assertThat(trace.at("/events/1/depth").asInt()).isEqualTo(1);
        assertThat(trace.at("/events/1/calls/0/function").asText()).isEqualTo("twice");
        assertThat(trace.get("nextOffset").asInt()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({
        "--lines 1, 2 4 6",
        "--depth 0 --offset 2, 3 5",
        "'--pixel 4,7', 3",
        "'--pixel 4,9', ''",
        "'--pixel 4,9 --within 2', 3"
    })
    void eventsAreFoundByLineDepthOrPixel(String flags, String indexes) throws IOException {
        assertThat(String.join(" ", json(PROGRAM, "trace - " + flags).findValuesAsText("index")))
                .isEqualTo(indexes);
    }

    @Test
    void aParseShowsTheRulesThatItWasInAtItsError() throws IOException {
        JsonNode events = json("rot is 1 + ;", "trace - --stage parser").get("events");
        assertThat(events.findValuesAsText("text")).containsExactly("rot", "is", "1", "+");
        assertThat(events.get(events.size() - 1).toString()).contains("\"error\"", "\"atom\"");
    }

    @Test
    void outputIsShownByEachCommand(@TempDir Path folder) throws IOException {
        assertThat(json(PROGRAM, "analyze -").at("/output/0").toString()).contains("\"line\":3,\"values\":[1,null,7]");
        assertThat(json(PROGRAM, "analyze - --spans")
                        .at("/operations/0/span/line")
                        .asInt())
                .isEqualTo(3);
        assertThat(Ran.locus(PROGRAM, "analyze", "-", "--text").out()).contains("line 3: 2, NaN, 7");
        assertThat(Ran.locus(PROGRAM, "render", "-", "-o", folder.resolve("a.png"))
                        .out())
                .contains("line 3: 3, NaN, 7");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "def print(x) { draw (x, x); } print(1); # true",
                "print = 3; rot is print; # true",
                "print = 3; print(1); # false"
            })
    void aFunctionOrVariableHidesPrint(String program, boolean ok) throws IOException {
        JsonNode analysis = json(program, "analyze -");
        assertThat(analysis.get("ok").asBoolean()).isEqualTo(ok);
        assertThat(analysis.get("output")).isEmpty();
    }

    @Test
    void theFirstPointsAreThePictureOfAShorterLoop(@TempDir Path folder) {
        Ran.locus(
                "for T from 1 to 900 step 1 draw (T, 5);",
                "render",
                "-",
                "--points",
                300,
                "-o",
                folder.resolve("first.png"));
        Ran.locus("for T from 1 to 300 step 1 draw (T, 5);", "render", "-", "-o", folder.resolve("short.png"));
        assertThat(folder.resolve("first.png")).hasSameBinaryContentAs(folder.resolve("short.png"));
    }
}
