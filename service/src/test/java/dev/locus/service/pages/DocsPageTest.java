package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocsPageTest extends Browser {
    @ParameterizedTest
    @ValueSource(strings = {"Programs-render", "Programs-analyze", "Grading-grade", "Grading-gradeStages"})
    void anExampleRuns(String operation) {
        open("/docs");
        find("#operations-" + operation + " .opblock-summary-control").click();
        find("#operations-" + operation + " button.execute").click();
        assertThat(find(".live-responses-table tbody .response-col_status").getText())
                .isEqualTo("200");
    }

    @Test
    void theChosenLanguageIsRemembered() {
        open("/docs");
        find("#language").click();
        browser.navigate().refresh();
        awaitText("nav", "评分");
        assertThat(find("html").getDomAttribute("lang")).isEqualTo("zh-Hans");
    }
}
