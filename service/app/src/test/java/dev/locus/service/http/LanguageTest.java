package dev.locus.service.http;

import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    private static final String WRONG = "for T fom 0 to 9 step 1 draw (T, T);";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    /analyze         | zh-CN,zh;q=0.9,en;q=0.8 | 是不是想写 FROM？
                    /analyze         | en;q=0.5, ZH-tw         | 是不是想写 FROM？
                    /analyze         | fr, zh;q=0.1            | 是不是想写 FROM？
                    /analyze         | zh;q=0, fr              | Did you mean FROM?
                    /analyze         | en-GB,zh;q=0.9          | Did you mean FROM?
                    /analyze         | ;;q=,"                  | Did you mean FROM?
                    /analyze?lang=zh | en                      | 是不是想写 FROM？
                    /analyze?lang=en | zh                      | Did you mean FROM?
                    /render          | zh                      | 是不是想写 FROM？
                    """)
    void theOptionOverrulesTheHeader(String path, String accepted, String hint) {
        Api.request()
                .header("Accept-Language", accepted)
                .contentType(Api.TEXT)
                .body(WRONG)
                .post(path)
                .then()
                .header("Vary", containsString("Accept-Language"))
                .body("diagnostics[0].hint", equalTo(hint));
    }

    @Test
    void aRefusalIsInTheLanguageWhereverTheOptionStands() {
        Api.wrongRequest()
                .contentType(Api.TEXT)
                .body(WRONG)
                .post("/render?width=wide&lang=zh")
                .then()
                .body("detail", containsString("选项 width 必须是"));
        Api.wrongRequest()
                .contentType(Api.JSON)
                .body("{\"source\": \"\", \"width\": 0, \"lang\": \"zh\"}")
                .post("/render")
                .then()
                .body("detail", containsString("选项 width 必须是"));
    }

    @Test
    void anAcceptHeaderThatCannotBeReadIsRefusedPlainly() {
        Api.wrongRequest()
                .header("Accept", ";;q=,\"")
                .contentType(Api.TEXT)
                .body("")
                .post("/analyze")
                .then()
                .statusCode(406);
    }

    @Test
    void gradesSpeakItToo() {
        String circle = "origin is (99, 99); for T from 0 to 7 step 0.01 draw (90*cos(T), 90*sin(T));";
        Api.request()
                .contentType(Api.JSON)
                .body(Map.of("reference", circle, "submission", circle, "lang", "zh"))
                .post("/grade")
                .then()
                .body("summary", equalTo("图形正确。"), "verdict", equalTo("accepted"));
    }
}
