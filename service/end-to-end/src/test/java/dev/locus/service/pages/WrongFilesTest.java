package dev.locus.service.pages;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file in the wrong slot is named for what it is, and only that slot turns red. */
@Tag("slow")
class WrongFilesTest extends GradingPage {
    private static final String RED = ".slot:has([aria-invalid=true])";

    @BeforeEach
    void expectRefusals() {
        expectConsoleError("status of 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    reference   | class.zip      | ZIP     | picture
                    reference   | sheet.csv      | CSV     | picture
                    reference   | task.pdf       | PDF     | picture
                    reference   | empty          | empty   | picture
                    submissions | essay.docx     | DOCX    | zip
                    submissions | circle.fml     | program | zip
                    submissions | empty          | empty   | zip
                    sheet       | circle.fml     | program | CSV
                    sheet       | task.pdf       | PDF     | CSV
                    sheet       | empty          | empty   | CSV
                    rubric      | circle.fml     | program | JSON
                    rubric      | class.zip      | ZIP     | JSON
                    rubric      | empty          | empty   | JSON
                    rubric      | commented.json | comment | JSON
                    """)
    void theSlotAtFaultIsRedUntilItsFileChanges(String slot, String file, String whatItIs, String whatTheSlotTakes)
            throws IOException {
        Map<String, String> right = Map.of(
                "reference", "circle.fml", "submissions", "class.zip", "sheet", "sheet.csv", "rubric", "rubric.json");
        writeFiles();
        right.forEach((field, name) -> choose(field, folder.resolve(field.equals(slot) ? file : name)));
        find("#grade").click();

        assertThat(find("#class-status .error").getText())
                .contains(whatItIs, whatTheSlotTakes)
                .doesNotContain("Line 1", "ALLOW_", "Unrecognized");
        assertThat(all(RED)).containsExactly(find("#" + slot + "-slot"));

        choose(slot, folder.resolve(requireNonNull(right.get(slot))));
        assertThat(all(RED + ", #class-status .error")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"class.zip, ZIP", "sheet.csv, CSV", "task.pdf, PDF"})
    void theHandoutAndPracticeNameAWrongReferenceToo(String file, String whatItIs) throws IOException {
        writeFiles();
        choose("reference", folder.resolve(file));
        find("#handout").click();
        assertThat(find("#class-status .error").getText()).contains(whatItIs).doesNotContain("Line 1");
        assertThat(all(RED)).containsExactly(find("#reference-slot"));

        choose("reference", folder.resolve("circle.fml"));
        find("#tab-practice").click();
        choose("target", folder.resolve(file));
        retype("rot is 0;");
        find("#compare").click();
        awaitText("#practice-status .error", whatItIs);
        assertThat(all(RED)).containsExactly(find("#target-slot"));

        choose("target", folder.resolve("circle.fml"));
        assertThat(all(RED + ", .notice.error")).isEmpty();
    }

    @Test
    void aDocumentDoesNotReplaceAStudentsProgram() throws IOException {
        find("#tab-practice").click();
        retype("rot is 0;");
        choose("program", write("report.pdf", PDF));
        awaitText("#practice-status", "report.pdf is not plain text");
        assertThat(program()).isEqualTo("rot is 0;");
    }

    private void writeFiles() throws IOException {
        write("circle.fml", CIRCLE);
        zip("class.zip", Map.of("ann.fml", CIRCLE));
        write("sheet.csv", "Name,Grade\nann,\n");
        write("rubric.json", "{}");
        write("commented.json", "{\n// Out of ten.\n\"maxScore\": 10}");
        write("task.pdf", PDF);
        write("empty", "");
        zip("essay.docx", Map.of("[Content_Types].xml", "<Types/>", "word/document.xml", "<document/>"));
    }
}
