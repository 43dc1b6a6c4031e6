package dev.locus.service.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.Attachments;
import dev.locus.service.messages.Messages;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import dev.locus.service.views.Json;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;

class AttachmentsTest {
    @Test
    void theJsonHasEachFormAndTheFieldsThatEveryGradeHas() throws IOException {
        JsonNode json = new ObjectMapper().readTree(Json.bytes(GradeJson.of(Attachments.grade(), Messages.ENGLISH)));
        assertThat(json.get("attachments").findValuesAsText("form"))
                .containsExactly("picture", "listing", "table", "log");
        assertThat(json.at("/attachments/0/images/0/picture").asText()).isEqualTo("data:image/png;base64,AQID");
        assertThat(json.at("/attachments/1/diagnostics/0/code").asText()).isEqualTo("NOT_FINITE");
        assertThat(json.at("/attachments/2/rows/0/1").asText()).isEqualTo("7");
        assertThat(json.at("/counts/said/0").asText()).isEqualTo(Attachments.MARKUP);
        assertThat(json.get("measures").isNull()).isTrue();
        assertThat(json.get("strayLines")).isEmpty();
    }

    @Test
    void plainTextCannotControlATerminal() {
        assertThat(GradeText.of("a.txt", Attachments.grade(), Messages.ENGLISH))
                .contains("Your program | <b>x</b>", "<b>x</b> | 7", "first␛[2J")
                .doesNotContain("\033");
    }

    @Test
    void aStudentsPageShowsThemAsText() {
        ClassResults.Result result =
                new ClassResults.Result(new Student("ann", "ann", "ann.html"), "a.txt", List.of(), Attachments.grade());
        ClassResults all = new ClassResults(BigDecimal.TEN, Map.of(), List.of(result), List.of(), List.of());
        StringWriter html = new StringWriter();
        Templates.STUDENT.write(StudentPage.model(result, all, Messages.ENGLISH), Messages.ENGLISH, html);
        Elements sections = Jsoup.parse(html.toString()).select("section.attachment");
        assertThat(sections).hasSize(4);
        assertThat(sections.select("b")).isEmpty();
        assertThat(sections.select("td").eachText()).containsExactly(Attachments.MARKUP, "7");
        assertThat(sections.select("img").attr("src")).endsWith("AQID");
    }
}
