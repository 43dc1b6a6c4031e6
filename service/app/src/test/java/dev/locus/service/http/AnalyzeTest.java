package dev.locus.service.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AnalyzeTest {
    @Test
    void givesTokensTreeAndOperations() {
        Api.post("/analyze", "rot is 2.; -- 😀 c\nfor T from 0 to 1 step 1 draw (T, 1 + T - 0.5);")
                .statusCode(200)
                .body("ok", equalTo(true))
                .body(
                        "tokens[2]",
                        equalTo(Map.of(
                                "kind",
                                "NUM",
                                "text",
                                "2.",
                                "value",
                                2,
                                "line",
                                1,
                                "column",
                                8,
                                "endLine",
                                1,
                                "endColumn",
                                10)))
                .body("tokens[4].endColumn", equalTo(18))
                .body("tokens[-1].kind", equalTo("NON_TOKEN"))
                .body("ast.statements[0].angle.value", equalTo(2))
                .body("ast.statements[1].body.y.operators", equalTo(List.of("+", "-")))
                .body("operations[2]", equalTo(Map.of("op", "DRAW", "args", List.of(1, 1.5f), "line", 2)))
                .body("operationCount", equalTo(3))
                .body("nextOffset", nullValue())
                .body("parseTree", nullValue())
                .body("stats.steps", equalTo(10));
    }

    @Test
    void aWrongProgramStillGivesItsStages() {
        Api.post("/analyze", "rot is 1e999;\nrot is 1 +;\nscale is (2, 2);")
                .statusCode(200)
                .body("ok", equalTo(false))
                .body("diagnostics.code", equalTo(List.of("NUMBER_TOO_LARGE", "EXPECTED_EXPRESSION")))
                .body("ast.statements.type", equalTo(List.of("Scale")))
                .body("operations", hasSize(0));
    }

    @Test
    void aRunThatFailsGivesTheOperationsSoFar() {
        Api.post("/analyze", "draw (1, 2); rot is 1/0;")
                .body("operations.op", equalTo(List.of("DRAW")), "diagnostics[0].code", equalTo("NOT_FINITE"));
    }

    @Test
    void pagesTheOperations() {
        String line = "for T from 0 to 19999 step 1 draw (T, 0);";
        Api.post("/analyze", line)
                .body(
                        "operations",
                        hasSize(10_000),
                        "nextOffset",
                        equalTo(10_000),
                        "diagnostics[0].code",
                        equalTo("POINTS_OFF_CANVAS"));
        Api.post("/analyze?offset=19998&limit=5&stages=operations", line)
                .body(
                        "operations.args*.get(0)",
                        equalTo(List.of(19_998, 19_999)),
                        "nextOffset",
                        nullValue(),
                        "tokens",
                        nullValue());
    }

    @Test
    void theParseTreeIsFlatWithItsRootFirst() {
        Api.request()
                .contentType(Api.JSON)
                .body("{\"source\": \"rot is 1;\", \"stages\": [\"parseTree\"]}")
                .post("/analyze")
                .then()
                .body(
                        "parseTree.kind",
                        equalTo(List.of(
                                "program",
                                "statement",
                                "ROT",
                                "IS",
                                "expr",
                                "SEMICOLON",
                                "term",
                                "factor",
                                "component",
                                "atom",
                                "NUM")))
                .body("parseTree[1].children", equalTo(List.of(2, 3, 4, 5)));
    }

    @Test
    @Tag("slow")
    void aSumOfFiveThousandTermsStaysShallow() {
        Api.post("/analyze?stages=ast,operations,parseTree", "rot is 1" + "+1".repeat(4_999) + ";")
                .body("operations[0].args[0]", equalTo(5_000), "ast.statements[0].angle.operands", hasSize(5_000));
    }

    @Test
    void theDeepestProgramHasATree() {
        String reply = Api.post("/analyze?stages=ast", "rot is " + "- ".repeat(256) + "1;")
                .statusCode(200)
                .extract()
                .asString();
        assertThat(reply.split("\"Unary\"", -1)).hasSize(257);
    }

    @Test
    @Tag("slow")
    void tooLargeAReplySaysHowToShrinkIt() {
        Api.post("/analyze", "rot is 1" + "+1".repeat(500_000) + ";")
                .statusCode(413)
                .body("code", equalTo("RESULT_TOO_LARGE"), "detail", containsString("fewer stages, or a lower limit"));
    }

    @Test
    void listsTheBytecodeOfEachRoutineWithItsLines() {
        var reply = Api.post("/analyze?stages=bytecode", "def half(n) = n / 2;\nrot is half(3);")
                .statusCode(200)
                .extract()
                .jsonPath();
        assertThat(reply.getList("bytecode.name")).containsExactly("program", "half");
        assertThat(reply.getList("bytecode[0].instructions.operands"))
                .containsExactly("$0 = 3", "$0 = half($0)", "SET_ROT($0)", "");
        assertThat(reply.getList("bytecode[1].instructions.opcode")).containsExactly("DIV_K", "RETURN");
        assertThat(reply.getList("bytecode[1].instructions.steps")).containsExactly(2, 0);
        assertThat(reply.getInt("bytecode[0].instructions[1].line")).isEqualTo(2);
    }

    @Test
    void aRunTimeErrorCarriesAShortenedStack() {
        var reply = Api.post(
                        "/analyze", "def a() = b();\ndef b() = a();\ndef c(n) = if n then c(n - 1) else a();\nc(9);")
                .statusCode(200)
                .extract()
                .jsonPath();
        assertThat(reply.getString("diagnostics[0].code")).isEqualTo("CALL_DEPTH_EXCEEDED");
        assertThat(reply.getList("diagnostics[0].stack")).hasSize(12);
        assertThat(reply.getList("diagnostics[0].stack.times", Integer.class)).endsWith(1, 9, 1);
        assertThat(reply.getInt("diagnostics[0].omittedCalls")).isEqualTo(4_096 - 20);
    }

    @Test
    void saysWhatTheJitRanAndWhyItRefusedTheRest() {
        var reply = Api.post("/analyze?tier=compiled", """
                        def dot() { draw (0, 0); }
                        def down(n) { yield n; if n > 0 { for x in down(n - 1) { yield x; } } }
                        def first() { for x in down(0) { return x; } }
                        dot(); first(); first();
                        """)
                .statusCode(200)
                .extract()
                .jsonPath();
        assertThat(reply.getList("stats.tiers.jit.notes.subject")).containsExactly("dot", "first", "down");
        assertThat(reply.getList("stats.tiers.jit.notes.event")).containsExactly("ran", "refused", "refused");
        assertThat(reply.getString("stats.tiers.jit.notes[1].reason")).contains("calls itself");
    }
}
