package dev.locus.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A workbook to fill, and changes to its XML. */
public final class Workbooks {
    /**
     * Saved by LibreOffice 7.4. The worksheet "Notes" is the open one. "Lab" has a title, five students numbered from
     * 20260000001 in rows 4 to 8, grades out of 10 in column C, comments in D, and formulas that read the grades.
     */
    public static final Path LIBREOFFICE = Path.of("core/src/test/resources/workbooks/libreoffice.xlsx");

    public static final String LAB = "xl/worksheets/sheet2.xml";

    private Workbooks() {}

    /** That workbook with one part changed. A part that it does not have starts empty. */
    public static byte[] edited(String part, UnaryOperator<String> change) throws IOException {
        Map<String, String> texts = Coursework.unzip(Files.readAllBytes(LIBREOFFICE));
        texts.put(part, change.apply(texts.getOrDefault(part, "")));
        Map<String, byte[]> parts = new LinkedHashMap<>();
        texts.forEach((name, text) -> parts.put(name, Coursework.bytes(text)));
        return Coursework.zip(parts);
    }
}
