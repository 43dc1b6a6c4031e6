package dev.locus.service.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Attachments;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Language;
import dev.locus.service.messages.Messages;
import dev.locus.service.report.GradeJson;
import dev.locus.service.views.Json;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StoredGradeTest {
    @ParameterizedTest
    @EnumSource
    void everyFormOfAttachmentComesBack(Language language) {
        Grade given = Attachments.grade();
        Grade read = StoredGrade.read(StoredGrade.of(given, Map.of()).bytes()).grade();
        assertThat(json(read, language)).isEqualTo(json(given, language));
    }

    private static String json(Grade grade, Language language) {
        return new String(Json.bytes(GradeJson.of(grade, Messages.in(language))), UTF_8);
    }
}
