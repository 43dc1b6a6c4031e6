package dev.locus.service.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.files.ZipDirectory;
import dev.locus.service.messages.Text;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which kind of file was given as the sheet, and what to say if it is of no kind that can be one. */
final class SheetKinds {
    private static final Pattern CELL_BREAK = Pattern.compile("[,;\\t\"\\r\\n]+");
    private static final int CELLS_SEARCHED = 30;

    private SheetKinds() {}

    /** A workbook that is cut short has no directory, and is known only by the names in front of its parts. */
    static boolean isWorkbook(byte[] file) {
        if (!ZipDirectory.hasSignature(file)) {
            return false;
        }
        FileFormat format = FileFormat.of(file);
        return format.is(FileFormat.Kind.ARCHIVE)
                ? new String(file, ISO_8859_1).contains("xl/workbook.xml")
                : format.name().equals("XLSX") || format.name().equals("OOXML");
    }

    /** For a file that could not be read as a sheet. It is empty if the file is a sheet that has some other fault. */
    static Optional<Rejection> wrongKind(byte[] file, Charset charset) {
        FileFormat format = FileFormat.of(file, charset);
        String key = switch (format.name()) {
            case "DOC/XLS/PPT" -> "sheet.old.office";
            case "ODT/ODS/ODP" -> "sheet.open.document";
            default -> "sheet.wrong.kind";
        };
        boolean maybeSheet = switch (format.kind()) {
            case TEXT -> format.name().equals("CSV") || format.name().equals("TXT");
            // Moodle's worksheet holds the programs that students typed in.
            case PROGRAM ->
                CELL_BREAK
                        .splitAsStream(Text.decode(file, charset))
                        .limit(CELLS_SEARCHED)
                        .anyMatch(Heading::isKnown);
            // Text in the wrong charset is of no known format.
            case OTHER, ARCHIVE -> format.equals(FileFormat.UNKNOWN) || isWorkbook(file);
            case PICTURE, EMPTY -> false;
        };
        return maybeSheet
                ? Optional.empty()
                : Optional.of(new Rejection(Problem.INVALID_SHEET, key, format.describe()));
    }
}
