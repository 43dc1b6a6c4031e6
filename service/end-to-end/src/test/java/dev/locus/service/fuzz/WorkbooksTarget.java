package dev.locus.service.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.locus.service.Coursework;
import dev.locus.service.Workbooks;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Messages;
import dev.locus.service.platform.Platforms;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import dev.locus.service.sheet.Sheet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A workbook, from its bytes to the filled one. A zip's checksums hide most changes, so most inputs are one part's XML. */
final class WorkbooksTarget implements Target {
    private static final String WHOLE = "";
    private static final List<String> PARTS = List.of(
            WHOLE,
            Workbooks.LAB,
            "xl/worksheets/sheet1.xml",
            "xl/sharedStrings.xml",
            "xl/workbook.xml",
            "xl/_rels/workbook.xml.rels",
            "_rels/.rels",
            "[Content_Types].xml");

    @Override
    public List<byte[]> seeds() throws IOException {
        byte[] whole = Files.readAllBytes(Workbooks.LIBREOFFICE);
        // Loading the XML classes under the fuzzer can take longer than one input may, so it is done before the first.
        fill(Sheet.parse(whole, Platforms.BY_SHEET, null, null));
        Map<String, String> parts = Coursework.unzip(whole);
        return IntStream.range(0, PARTS.size())
                .mapToObj(i -> PARTS.get(i).equals(WHOLE) ? Input.of(whole, i) : Input.of(parts.get(PARTS.get(i)), i))
                .toList();
    }

    @Override
    public boolean check(Input input) {
        String part = input.pick(PARTS);
        try {
            byte[] given = part.equals(WHOLE) ? input.content() : Workbooks.edited(part, old -> input.text());
            Sheet sheet;
            try {
                sheet = Sheet.parse(given, Platforms.BY_SHEET, null, null);
            } catch (Rejection rejection) {
                Printed.checkRefusal(rejection);
                return false;
            }
            byte[] filled = fill(sheet);
            if (!part.equals(WHOLE)) {
                assertEquals(unfilledParts(given), unfilledParts(filled));
                assertEquals(
                        Coursework.unzip(filled).keySet(),
                        Coursework.unzip(given).keySet());
                Sheet.parse(filled, Platforms.BY_SHEET, null, null);
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] fill(Sheet sheet) {
        List<ClassResults.Result> results = Stream.of("20260000001", "20260000002", "Cy")
                .map(id -> new ClassResults.Result(
                        new Student(id, id, ""), id, List.of(), UploadsTarget.grade(new byte[0])))
                .toList();
        ClassResults graded = new ClassResults(Points.HUNDRED, Map.of(), results, List.of(), List.of());
        return sheet.fill(sheet.enrol(graded), Messages.ENGLISH).download().bytes();
    }

    private static Map<String, String> unfilledParts(byte[] workbook) throws IOException {
        Map<String, String> parts = Coursework.unzip(workbook);
        parts.keySet().removeIf(name -> name.matches("xl/(workbook|worksheets/sheet\\d)\\.xml"));
        return parts;
    }
}
