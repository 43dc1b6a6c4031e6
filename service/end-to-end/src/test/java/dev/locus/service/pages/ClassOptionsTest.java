package dev.locus.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

/** The choices of the class's form, and the formats that its slots take. */
@Tag("slow")
class ClassOptionsTest extends GradingPage {
    @Test
    void picturesAreRefusedUntilTheInstructorOrTheRubricAcceptsThem() throws IOException {
        BufferedImage picture = new BufferedImage(120, 120, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.fillRect(0, 0, 120, 120);
        pen.setColor(Color.BLACK);
        pen.drawOval(10, 10, 100, 100);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(picture, "png", png);
        choose("reference", write("circle.fml", CIRCLE));
        choose("submissions", tarGz(Map.of("ann.png", png.toByteArray())));
        grade();
        assertThat(texts("#rows .pill")).containsExactly("Needs a person");
        openStudent("ann");
        await("the picture", () -> "120".equals(find(".student-file img").getDomProperty("naturalWidth")));
        press(Keys.ESCAPE);

        choose("rubric", write("silent.json", "\uFEFF {\"maxScore\": 10}"));
        grade();
        assertThat(texts("#rows .pill")).containsExactly("Needs a person");
        find("#pictures").click();
        grade();
        assertThat(texts("#rows .note")).containsExactly("Picture only");

        choose("rubric", write("strict.json", "{\"pictures\": false}"));
        awaitText("#pictures-by-rubric", "Your rubric decides");
        assertThat(find("#pictures").isSelected()).isFalse();
        grade();
        assertThat(texts("#rows .pill")).containsExactly("Needs a person");
    }

    @Test
    void aProgramInAnotherCharsetRevealsTheOptionThatMendsIt() throws IOException {
        choose("reference", write("circle.fml", CIRCLE));
        choose("submissions", tarGz(Map.of("ann.fml", CIRCLE.replace(';', '；').getBytes(Charset.forName("GBK")))));
        grade();
        awaitScore("ann", "–");
        find("[name=sourceCharset]").sendKeys("GBK");
        grade();
        awaitScore("ann", "100");
    }

    @Test
    void theBestAttemptCountsUnlessTheLatestIsChosen() throws IOException {
        gradeClass(
                "class.zip",
                Map.of(
                        "Circle_ann_attempt_2026-10-01-09-00-00_figure.fml",
                        CIRCLE,
                        "Circle_ann_attempt_2026-10-02-09-00-00_figure.fml",
                        "rot is 1;"));
        awaitScore("ann", "100");
        find("#show-options").click();
        new Select(find("[name=attempt]")).selectByValue("latest");
        grade();
        awaitScore("ann", "0");
    }

    @Test
    void lateWorkIsMarkedAndCanBeListed() throws IOException {
        gradeClass("class.zip", Map.of("ann_11_501_figure.fml", CIRCLE, "bob_LATE_12_502_figure.fml", CIRCLE));
        new Select(find("#filter")).selectByVisibleText("Late (1)");
        assertThat(texts("#rows th b")).containsExactly("bob");
        openStudent("bob");
        awaitText("#student-grade .notice", "late");
    }

    @Test
    void theDialogSaysWhatTheSheetGets() throws IOException {
        choose("sheet", write("sheet.csv", """
                Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed
                Participant 1,Ann,Draft (not submitted),,10.00,Yes
                Participant 2,Bob,Submitted for grading,,10.00,No
                """));
        gradeClass(
                "class.zip",
                Map.of("Ann_1_assignsubmission_file/a.fml", CIRCLE, "Bob_2_assignsubmission_file/b.fml", CIRCLE));
        assertThat(texts("#rows tr:has(.held) th b")).containsExactly("Ann", "Bob");
        find("#rows button").click();
        awaitText("#student-grade", "Row 2 of the sheet is left as it was, unless");
        find("#adjusted-score").sendKeys("8");
        awaitText("#student-grade", "In the sheet, that is 0.8 / 10");
        find("#next-student").click();
        find("#adjusted-score").sendKeys("9");
        awaitText("#student-grade", "Row 3 of the sheet cannot take a score");
        press(Keys.ESCAPE);
        assertThat(download("#download-sheet", "sheet-filled.csv"))
                .asString(UTF_8)
                .contains(",0.8,10.00,Yes", ",,10.00,No");
    }

    @Test
    void aWorkbookComesBackAsAWorkbook() throws IOException {
        Path sheet = folder.resolve("marks.xlsx");
        try (Workbook workbook = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(sheet)) {
            var rows = workbook.createSheet();
            rows.createRow(0).createCell(0).setCellValue("Name");
            rows.getRow(0).createCell(1).setCellValue("Grade");
            rows.createRow(1).createCell(0).setCellValue("ann");
            workbook.write(out);
        }
        choose("sheet", sheet);
        gradeClass("class.zip", Map.of("ann.fml", CIRCLE));

        try (Workbook filled =
                new XSSFWorkbook(new ByteArrayInputStream(download("#download-sheet", "marks-filled.xlsx")))) {
            assertThat(filled.getSheetAt(0).getRow(1).getCell(1).getNumericCellValue())
                    .isEqualTo(100);
        }
    }

    private Path tarGz(Map<String, byte[]> files) throws IOException {
        Path archive = folder.resolve("class.tar.gz");
        try (TarArchiveOutputStream tar =
                new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(archive)))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                tar.putArchiveEntry(entry);
                tar.write(file.getValue());
                tar.closeArchiveEntry();
            }
        }
        return archive;
    }
}
