package dev.locus.service.http;

import static dev.locus.service.Coursework.REFERENCE;
import static dev.locus.service.Coursework.RIGHT;
import static dev.locus.service.Coursework.bytes;
import static org.hamcrest.Matchers.hasKey;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import dev.locus.service.Coursework;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A problem document names the file of the request that is at fault, whatever its code. */
class FaultyFieldTest {
    @ParameterizedTest
    @ValueSource(strings = {"reference", "submissions", "sheet", "rubric"})
    void aFileOfAnotherKindIsNamed(String field) throws IOException {
        batch(field, bytes("%PDF-1.7 a lecture")).body("field", is(field));
    }

    @ParameterizedTest
    @ValueSource(strings = {"reference", "rubric"})
    void aFileThatIsTooLargeIsNamed(String field) throws IOException {
        batch(field, bytes(RIGHT + " ".repeat(2 << 20))).statusCode(413).body("field", is(field));
    }

    @Test
    void aSheetOfAnotherClassIsNamed() throws IOException {
        batch("sheet", bytes("Name,Grade\nZed,\n")).body("field", is("sheet"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"reference", "submission"})
    void aDamagedPictureIsNamed(String field) {
        byte[] cut = Arrays.copyOf(Api.post("/render", REFERENCE).extract().asByteArray(), 40);
        Map<String, byte[]> files = new HashMap<>(Map.of("reference", bytes(REFERENCE), "submission", bytes(RIGHT)));
        files.put(field, cut);
        post("/grade", files).body("field", is(field));
    }

    @Test
    void aProblemWithNoFileAtFaultNamesNone() {
        Api.post("/render", "rot is").statusCode(422).body("$", not(hasKey("field")));
    }

    private static ValidatableResponse batch(String field, byte[] content) throws IOException {
        Map<String, byte[]> files = new HashMap<>(
                Map.of("reference", bytes(REFERENCE), "submissions", Coursework.zip(Map.of("ann.fml", bytes(RIGHT)))));
        files.put(field, content);
        return post("/grade/batch", files);
    }

    private static ValidatableResponse post(String path, Map<String, byte[]> files) {
        RequestSpecification request = Api.wrongRequest();
        files.forEach((name, content) -> request.multiPart(name, name, content));
        return request.post(path).then();
    }
}
