package dev.locus.service.classroom;

import static dev.locus.service.Workbooks.LAB;
import static dev.locus.service.Workbooks.edited;
import static dev.locus.service.classroom.Grades.assertRefused;
import static dev.locus.service.classroom.Grades.graded;
import static dev.locus.service.classroom.Grades.warnings;
import static dev.locus.service.classroom.Zips.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Coursework;
import dev.locus.service.Workbooks;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Messages;
import dev.locus.service.platform.Platforms;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import dev.locus.service.sheet.Sheet;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Locus writes is read back with Apache POI, which Locus does not use. */
class WorkbookTest {
    private static final ClassResults LAB_RESULTS = graded(
            zip("20260000001.fml", "100", "20260000002.fml", "45", "20260000003.fml", "70", "20260000004.fml", "10"));
    private static final ClassResults ELEVEN = graded(zip("1011.fml", "45"));
    private static final String END_OF_ROWS = "</sheetData>";

    private static Sheet parse(byte[] file) {
        return Sheet.parse(file, Platforms.BY_SHEET, null, null);
    }

    private static Sheet.Filled fill(byte[] file, ClassResults results) {
        Sheet sheet = parse(file);
        return sheet.fill(sheet.enrol(results), Messages.ENGLISH);
    }

    private static XSSFWorkbook open(byte[] file) throws IOException {
        return new XSSFWorkbook(new ByteArrayInputStream(file));
    }

    private static XSSFWorkbook opened(Sheet.Filled filled) throws IOException {
        return open(filled.download().xlsx());
    }

    private static byte[] saved(Consumer<XSSFWorkbook> build) throws IOException {
        try (XSSFWorkbook workbook = new XSSFWorkbook()) {
            build.accept(workbook);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            workbook.write(out);
            return out.toByteArray();
        }
    }

    /** A worksheet with one student, in row 2. */
    private static XSSFSheet roster(XSSFWorkbook workbook, String name) {
        XSSFSheet sheet = workbook.createSheet(name);
        XSSFRow header = sheet.createRow(0);
        List.of("ID", "Grade", "Feedback", "Other")
                .forEach(heading ->
                        header.createCell(header.getPhysicalNumberOfCells()).setCellValue(heading));
        sheet.createRow(1).createCell(0).setCellValue(1011);
        return sheet;
    }

    /** Each cell's value or formula, with its style and note. */
    private static Map<String, String> cells(XSSFWorkbook workbook) {
        Map<String, String> cells = new TreeMap<>();
        workbook.forEach(sheet -> sheet.forEach(row -> row.forEach(cell -> cells.put(
                sheet.getSheetName() + "!" + cell.getAddress(),
                cell + " in style " + cell.getCellStyle().getIndex()
                        + (cell.getCellComment() == null
                                ? ""
                                : cell.getCellComment().getString())))));
        return cells;
    }

    @Test
    void libreOfficesWorkbookComesBackWithOnlyGradesAndCommentsChanged() throws IOException {
        byte[] given = Files.readAllBytes(Workbooks.LIBREOFFICE);
        Sheet.Filled filled = fill(given, LAB_RESULTS);
        Map<String, String> expected = cells(open(given));
        expected.putAll(Map.of(
                "Lab!C4", "10.0 in style 2",
                "Lab!D4", "ok [Locus 2689] in style 0",
                "Lab!C5", "4.5 in style 2",
                "Lab!D5", "ok [Locus 2689] in style 0",
                "Lab!C6", "7.0 in style 0"));
        assertThat(cells(opened(filled))).isEqualTo(expected);
        assertThat(warnings(filled.results()))
                .containsExactly("SCALED_TO_SHEET", "GRADE_REPLACED", "COMMENT_KEPT", "FORMULA");

        Map<String, String> before = Coursework.unzip(given);
        Map<String, String> after = Coursework.unzip(filled.download().xlsx());
        assertThat(after.keySet()).containsExactlyElementsOf(before.keySet());
        assertThat(after.keySet().stream().filter(part -> !after.get(part).equals(before.get(part))))
                .containsExactlyInAnyOrder(LAB, "xl/worksheets/sheet1.xml", "xl/workbook.xml");
        assertThat(fill(filled.download().xlsx(), LAB_RESULTS).download().xlsx())
                .isEqualTo(filled.download().xlsx());
    }

    @Test
    void itsCsvHasTheFilledValuesAndNoStaleOrLiveFormula() throws IOException {
        byte[] given = edited("xl/sharedStrings.xml", xml -> xml.replace(">Ann<", ">=Ann<"));
        assertThat(new String(fill(given, LAB_RESULTS).download().csv(), UTF_8))
                .contains("\r\n20260000001,'=Ann,10,ok [Locus 2689],1,,\r\n", "\r\n20260000004,Dee,7,,1,,\r\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Lab!B2*2                   | true
            SUM('Lab'!$A$2:$C$9)       | true
            AVERAGE(Lab!B:B)           | true
            SUM(Lab!2:2)               | true
            Lab!D2                     | true
            Best                       | true
            INDIRECT("Lab!B"&2)        | true
            OFFSET(Lab!A2,0,1)         | true
            Lab!A2+1                   | false
            IF(B2>0.5,"Lab!B2",TRUE)   | false
            LOG10(100)                 | false
            """)
    void aFormulaLosesItsSavedResultIfItMayReadAGrade(String formula, boolean stale) throws IOException {
        byte[] given = saved(workbook -> {
            XSSFSheet lab = roster(workbook, "Lab");
            var name = workbook.createName();
            name.setNameName("Best");
            name.setRefersToFormula("Lab!$B$2");
            XSSFCell cell = workbook.createSheet("Sums").createRow(0).createCell(0);
            cell.setCellFormula(formula);
            cell.setCellValue(3);
            lab.getRow(1).createCell(3).setCellFormula("B2+1");
        });
        XSSFWorkbook filled = opened(fill(given, ELEVEN));
        XSSFCell cell = filled.getSheet("Sums").getRow(0).getCell(0);
        assertThat(cell.getCellFormula()).isEqualTo(formula);
        assertThat(cell.getRawValue()).isEqualTo(stale ? null : "3.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+SUM(A1)", "@x", "-2", "a _x0041_ <b> & \"c\""})
    void ourTextIsNeverAFormula(String summary) throws IOException {
        ClassResults.Result result =
                new ClassResults.Result(new Student("1011", "1011", ""), "a", List.of(), Grades.of(7, summary, null));
        ClassResults results = new ClassResults(Points.HUNDRED, Map.of(), List.of(result), List.of(), List.of());
        XSSFCell comment = opened(fill(saved(workbook -> roster(workbook, "Lab")), results))
                .getSheetAt(0)
                .getRow(1)
                .getCell(2);
        assertThat(comment.getCellType()).isEqualTo(CellType.STRING);
        assertThat(comment.getStringCellValue()).startsWith(summary + " [Locus ");
    }

    @Test
    void aNewCellIsANumberInTheStyleOfItsColumn() throws IOException {
        XSSFCell grade = opened(fill(
                        saved(workbook -> {
                            CellStyle style = workbook.createCellStyle();
                            style.setDataFormat(workbook.createDataFormat().getFormat("0.0"));
                            XSSFSheet sheet = roster(workbook, "Lab");
                            sheet.setDefaultColumnStyle(1, style);
                            sheet.getRow(1).createCell(3).setCellValue("2,5");
                        }),
                        graded(zip("1011.fml", "4.5"))))
                .getSheetAt(0)
                .getRow(1)
                .getCell(1);
        assertThat(grade.getNumericCellValue()).isEqualTo(4.5);
        assertThat(grade.getCellStyle().getDataFormatString()).isEqualTo("0.0");
    }

    @Test
    void theOpenWorksheetIsFilledAndTheOthersAreNamed() throws IOException {
        Sheet.Filled filled = fill(
                saved(workbook -> {
                    Stream.of("Hidden", "Monday", "Friday").forEach(name -> roster(workbook, name));
                    workbook.setActiveSheet(2);
                    workbook.setSheetHidden(0, true);
                }),
                ELEVEN);
        assertThat(cells(opened(filled)).keySet())
                .filteredOn(cell -> cell.endsWith("B2"))
                .containsExactly("Friday!B2");
        assertThat(Messages.ENGLISH.say(filled.results().warnings().get(0).message()))
                .contains("'Friday' alone", "too: Monday.");
    }

    @Test
    void cellsMayLackAddressesAndHoldTheirOwnText() throws IOException {
        String rows = "<sheetData><row><c t='inlineStr'><is><r><t>I</t></r><r><t>D</t></r></is></c>"
                + "<c t='str'><f>\"Grade\"</f><v>Grade</v></c></row><row><c><v>1.011E3</v></c></row>" + END_OF_ROWS;
        byte[] given = edited(LAB, xml -> xml.replaceFirst("<sheetData>.*" + END_OF_ROWS, rows));
        assertThat(Coursework.unzip(fill(given, ELEVEN).download().xlsx()).get(LAB))
                .containsPattern("<c r=\"B2\"[^>]*><v>45</v></c></row>");
    }

    @Test
    void newElementsTakeThePrefixOfTheOthers() throws IOException {
        byte[] given =
                edited(LAB, xml -> xml.replaceAll("<(/?)(\\w+[ />])", "<$1x:$2").replace("xmlns=", "xmlns:x="));
        Sheet.Filled filled = fill(given, LAB_RESULTS);
        assertThat(cells(opened(filled))).containsEntry("Lab!C5", "4.5 in style 2");
        assertThat(Coursework.unzip(filled.download().xlsx()).get(LAB))
                .contains("<x:is><x:t>ok [Locus 2689]</x:t></x:is>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/xl/worksheets/", "../xl/./worksheets/", "Worksheets/"})
    void aLinkMaySpellItsTargetInSeveralWays(String folder) throws IOException {
        byte[] given = edited("xl/_rels/workbook.xml.rels", xml -> xml.replace("\"worksheets/", "\"" + folder));
        assertThat(Coursework.unzip(fill(given, LAB_RESULTS).download().xlsx()).get(LAB))
                .contains("<v>4.5</v>");
    }

    @Test
    void theRequestToRecalculateStandsWhereTheFormatPutsIt() throws IOException {
        byte[] given =
                edited("xl/workbook.xml", xml -> xml.replaceFirst("<calcPr[^>]*>", "<definedNames/><fileRecoveryPr/>"));
        assertThat(Coursework.unzip(fill(given, LAB_RESULTS).download().xlsx()).get("xl/workbook.xml"))
                .contains("<definedNames/><calcPr fullCalcOnLoad=\"true\"/><fileRecoveryPr/>");
    }

    @Test
    void aCommentIsWrittenEvenIfXmlCannotHoldAllOfIt() throws IOException {
        ClassResults.Result result = new ClassResults.Result(
                new Student("1011", "1011", ""), "a", List.of(), Grades.of(7, "圆😀a\uFFFFb\uD800c", null));
        ClassResults results = new ClassResults(Points.HUNDRED, Map.of(), List.of(result), List.of(), List.of());
        assertThat(cells(opened(fill(saved(workbook -> roster(workbook, "Lab")), results)))
                        .get("Lab!C2"))
                .matches("圆😀a.*b.*c .* in style 0");
    }

    private static byte[] withRows(String rows) throws IOException {
        return edited(LAB, xml -> xml.replace(END_OF_ROWS, rows + END_OF_ROWS));
    }

    private static void refused(byte[] file, int status, String words) {
        assertRefused(() -> parse(file), status, words);
    }

    @Test
    void eachLimitIsNamed() throws IOException {
        refused(edited("xl/media/a.bin", none -> "0".repeat(16 << 20)), 413, "16 MiB unpacked");
        refused(withRows("<row/>".repeat(750_000)), 413, "750000 elements");
        refused(withRows("<!---->".repeat(750_000)), 413, "750000 elements");
        refused(
                withRows(IntStream.range(0, 10_000)
                        .mapToObj(i -> "<a" + i + "/>")
                        .collect(Collectors.joining())),
                413,
                "10000 different");
        refused(
                edited("[Content_Types].xml", xml -> xml.replace("</Types>", "<Default/>".repeat(2_000) + "</Types>")),
                413,
                "500 parts");
        refused(withRows("<a>".repeat(63) + "</a>".repeat(63)), 413, "64 levels");
        refused(withRows("<row r='20001'><c><v>1</v></c></row>"), 413, "20000 rows");
        refused(withRows("<row><c r='BXY10'><v>1</v></c></row>"), 413, "2000 columns");
        refused(withRows("<row><c r='BXX1'><v>1</v></c></row>".repeat(500)), 413, "1000000 cells");
        refused(
                withRows("<row><c r='BXX1'><v>1</v></c></row>" + "<row><c><v>1</v></c></row>".repeat(500)),
                413,
                "1000000 cells");
        refused(
                withRows(("<row><c t='str'><v>" + "x".repeat(1 << 20) + "</v></c></row>").repeat(4)),
                413,
                "characters");
        Object[] parts = IntStream.range(0, 501)
                .boxed()
                .flatMap(i -> Stream.of(i == 0 ? "xl/workbook.xml" : "p" + i, ""))
                .toArray();
        refused(zip(parts), 413, "500 parts");
        assertThat(parse(withRows("<row r='1048576'><c r='XFD1048576' s='1'/></row>"))
                        .isWorkbook())
                .isTrue();
    }

    @Test
    void damageIsNamed() throws IOException {
        byte[] whole = Files.readAllBytes(Workbooks.LIBREOFFICE);
        refused(Arrays.copyOf(whole, whole.length / 2), 400, "damaged");
        for (String rows :
                List.of("<row", "<row r='2'/>", "<row><c t='s'><v>99</v></c></row>", "<row><c><v>NaN</v></c></row>")) {
            refused(withRows(rows), 400, "damaged");
        }
        refused(
                edited(LAB, xml -> xml.replace("<worksheet", "<!DOCTYPE a [<!ENTITY b 'c'>]><worksheet")),
                400,
                "damaged");
        refused(edited("xl/sharedStrings.xml", xml -> xml.replace("Grade (10)", "Lab")), 400, "Student ID, Name, Lab");
    }

    @Test
    void otherSpreadsheetsAreRefusedByName() throws IOException {
        try (HSSFWorkbook old = new HSSFWorkbook()) {
            ByteArrayOutputStream xls = new ByteArrayOutputStream();
            old.write(xls);
            refused(xls.toByteArray(), 400, "such as .xls, or a workbook with a password. Save it as");
        }
        refused(zip("content.xml", "", "META-INF/manifest.xml", ""), 400, "such as .ods. Save it as");
        refused(
                edited(
                        "[Content_Types].xml",
                        xml -> xml.replace("spreadsheetml.sheet.main", "spreadsheetml.template.main")),
                400,
                "template");
    }
}
