package dev.locus.service.http;

import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.nullValue;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Every reply here is also checked against the OpenAPI document. */
class TraceTest {
    private static final String PROGRAM = "def f(n) = print(n);\nfor T from 1 to 2 step 1 draw ((1+2)*(3+4)*5, f(T));";

    @Test
    void eachStageGivesItsEvents() {
        Api.post("/trace?stage=lexer", PROGRAM)
                .statusCode(200)
                .body("events.type", hasItems("read", "back", "accept", "skip"))
                .body("events[0].character", equalTo("d"))
                .body("automaton.edges.label", hasItem("[0-9]"));
        Api.post("/trace?stage=parser&limit=3", PROGRAM)
                .body("events.type", equalTo(List.of("enter", "enter", "match")))
                .body("nextOffset", equalTo(3));
        Api.post("/trace", PROGRAM)
                .body("events.depth", equalTo(List.of(0, 0, 1, 0, 1)))
                .body("eventCount", equalTo(5))
                .body("nextOffset", nullValue());
        Api.post("/trace?pixel=105,2", PROGRAM).body("events.index", equalTo(List.of(3)));
    }

    @Test
    void aRunThatFailsGivesItsEventsUpToTheError() {
        Api.post("/trace", "x = 1; rot is x / 0; y = 2;")
                .body("events.size()", equalTo(2))
                .body("diagnostics.code", equalTo(List.of("NOT_FINITE")));
    }

    @Test
    void aStepOfAChainEndsAfterItsBracket() {
        Api.post("/analyze?spans=true", PROGRAM)
                .body("ast.statements[1].body.x.spans.endColumn", equalTo(List.of(43, 45)))
                .body("operations[0].span.column", equalTo(26))
                .body("output.values", equalTo(List.of(List.of(1), List.of(2))));
    }
}
