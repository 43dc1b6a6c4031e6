package dev.locus.service.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.locus.service.Coursework;
import dev.locus.service.classroom.ClassReport;
import dev.locus.service.classroom.Packing;
import dev.locus.service.classroom.PlainQuestion;
import dev.locus.service.classroom.Submissions;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Language;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Platforms;
import dev.locus.service.report.ClassJson;
import dev.locus.service.report.ClassText;
import dev.locus.service.report.ReportsZip;
import dev.locus.service.results.ClassResults;
import dev.locus.service.sheet.Download;
import dev.locus.service.sheet.Sheet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A class's archive and its sheet, from the bytes to the reports. Each file gets the same grade, unread. */
final class UploadsTarget implements Target {
    /** A zip's checksums hide most changes, so only the first kind is a whole upload. */
    private enum Kind {
        ZIP,
        INNER_ZIP,
        NAMES,
        SHEET
    }

    private static final List<Optional<Charset>> CHARSETS = List.of(
            Optional.empty(),
            Optional.of(Charset.forName("GBK")),
            Optional.of(ISO_8859_1),
            Optional.of(Charset.forName("UTF-16")),
            Optional.of(Charset.forName("Shift_JIS")));
    private static final List<Optional<String>> COLUMNS =
            List.of(Optional.empty(), Optional.of("Rose"), Optional.of("2"), Optional.of("Grade"));
    private static final String MARKUP = "<fuzz>";

    /** The names in a zip of each layout, and the sheets that go with them. */
    private static final List<String> CLASSES = List.of(
            "S01_101_assignsubmission_file/a.fml\nS 甲_102_assignsubmission_file_b.zip/src/b.txt\nlate.fml",
            "sa_11_1_a.fml\nsb_LATE_12_2_a.png\nsc_13_text.html\nanon_x1_4_a.fml",
            "Rose_ab1_attempt_2024-01-02-03-04-05_a.fml\nRose_ab2_attempt_2024-01-02-03-04-05.txt",
            "hw/\nhw/2009甲乙.TXT\nhw/z/a.fml\nhw/z/b.png\nhw/CON.zip/c.fml\nhw/" + MARKUP + ".fml\nhw/.DS_Store\ng.csv");

    private static final List<String> SHEETS = List.of(
            "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Kommentar\nTeilnehmer/in101;S01;\"a\"\"\n\" ;\"\";10,00",
            "Student,ID,Section,Lab (7),Rose (8)\n  Points Possible,,,5.00,20.00\n\"A, S\",11,X,1.00,\nB,12,X,,EX\n",
            "Last Name\tUsername\tRose [Total Pts: 50 Score] |2\tFeedback to Learner\r\nA\tab1\t\t\r\n",
            "Grades\n学号,姓名,成绩,评语\n2009,甲乙,,\nz,Z,3\nTotal,,3\n");

    @Override
    public List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (int i = 0; i < CLASSES.size(); i++) {
            for (Packing packing : Packing.values()) {
                byte[] archive = packing.pack(files(CLASSES.get(i)));
                seeds.add(Input.of(archive, Kind.ZIP.ordinal()));
                seeds.add(Input.of(archive, Kind.INNER_ZIP.ordinal()));
            }
            seeds.add(Input.of(CLASSES.get(i), Kind.NAMES.ordinal(), 0, 0, i, 0, 1));
            seeds.add(Input.of(SHEETS.get(i), Kind.SHEET.ordinal(), 0, i == 1 ? 1 : 0, i));
            seeds.add(Input.of(("\uFEFF" + SHEETS.get(i)).getBytes(UTF_16LE), Kind.SHEET.ordinal(), 0, 0, i, 1));
        }
        seeds.add(Input.of(Files.readAllBytes(Seeds.SAMPLE_CLASS.resolve("grades.csv")), Kind.SHEET.ordinal()));
        // A student's file is known by its content, so a web page can take the place of the zip.
        seeds.add(Input.of("<html><title>a</title><h1>a</h1><p>rot is 0;<br>&nbsp;</p>", Kind.INNER_ZIP.ordinal()));
        return seeds;
    }

    @Override
    public boolean check(Input input) {
        Kind kind = input.pick(Kind.values());
        Charset charset = input.pick(CHARSETS).orElse(null);
        String column = input.pick(COLUMNS).orElse(null);
        int layout = input.choice() % CLASSES.size();
        Messages messages = Messages.in(input.pick(Language.values()));
        try {
            byte[] csv = kind == Kind.SHEET ? input.content() : Coursework.bytes(SHEETS.get(layout));
            Sheet sheet = kind == Kind.SHEET || input.choice() % 2 == 1
                    ? Sheet.parse(csv, Platforms.BY_SHEET, charset, column)
                    : null;
            byte[] zip = switch (kind) {
                case ZIP -> input.content();
                case INNER_ZIP -> Coursework.zip(new TreeMap<>(Map.of("a.zip", input.content(), "b.fml", csv)));
                case NAMES -> zip(input.text());
                case SHEET -> zip(CLASSES.get(layout));
            };
            Options options = Coursework.options();
            if (charset != null) {
                options.put("nameCharset", charset.name()).put("sourceCharset", charset.name());
            }
            Submissions submissions =
                    PlainQuestion.sorter(options).sortArchive(zip).requireWork();
            if (sheet != null) {
                sheet.check(submissions.students());
            }
            ClassResults results = PlainQuestion.grade(submissions, UploadsTarget::grade);
            ClassReport report = ClassReport.of(
                    sheet == null ? results : sheet.enrol(results), submissions.platform(), sheet, messages);
            checkReport(report, messages);
            if (sheet != null) {
                Download filled = report.sheet();
                checkFilled(Text.decode(csv, filled.charset()), Text.decode(filled.csv(), filled.charset()));
            }
            return true;
        } catch (Rejection rejection) {
            Printed.checkRefusal(rejection);
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Grade grade(byte[] file) {
        Message summary = Message.of("as.is", "=\"1\",;" + MARKUP);
        return Grade.of(Verdict.PARTIAL, Points.HUNDRED, summary)
                .checks(List.of(Grade.Check.of("drawing", Points.HUNDRED, 0.455, summary)))
                .build();
    }

    private static byte[] zip(String names) throws IOException {
        return Coursework.zip(files(names));
    }

    /** A name a line. What follows {@code .zip/} lies in a zip of its own. */
    private static Map<String, byte[]> files(String names) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        for (String name : names.lines().toList()) {
            String[] parts = name.split("(?<=\\.zip)/", 2);
            byte[] content = Coursework.bytes(name.endsWith("/") ? "" : "rot is 0;");
            entries.put(parts[0], parts.length == 1 ? content : Coursework.zip(Map.of(parts[1], content)));
        }
        return entries;
    }

    private static void checkReport(ClassReport report, Messages messages) throws IOException {
        Set<String> pages = new HashSet<>();
        for (ClassResults.Result result : report.results().results()) {
            assertNotEquals("class.failed", result.grade().summary().key(), "an exception was caught");
            String page = result.student().page();
            assertTrue(page.isEmpty() || result.student().group() != null || pages.add(Text.caseless(page)), page);
            assertTrue(page.matches("|[\\p{L}\\p{M}\\p{N} _-]+(/feedback)?(\\.\\d+)?\\.html"), page);
            assertTrue(page.split("/", 2)[0].getBytes(UTF_8).length <= 255, page);
        }
        Printed.checkJson(ClassJson.of(report, false, messages));
        Printed.checkPlain(
                ClassText.of(report.results(), List.of(), messages) + ClassText.warnings(report.results(), messages));
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        ReportsZip.write(report, messages, zip);
        Coursework.unzip(zip.toByteArray())
                .forEach((name, page) -> assertFalse(name.endsWith(".html") && page.contains(MARKUP), name));
    }

    /** Read with one of the separators, the sheet has the same rows, and only a grade's and a comment's column differ. */
    private static void checkFilled(String before, String after) {
        assertTrue(
                Stream.of(',', ';', '\t').anyMatch(separator -> changedColumns(before, after, separator) <= 2),
                () -> before + "\nwas filled as\n" + after);
    }

    private static int changedColumns(String before, String after, char separator) {
        CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
        try (CSVParser was = CSVParser.parse(before, format);
                CSVParser is = CSVParser.parse(after, format)) {
            List<CSVRecord> oldRows = was.getRecords();
            List<CSVRecord> newRows = is.getRecords();
            if (oldRows.size() != newRows.size()) {
                return Integer.MAX_VALUE;
            }
            BitSet changed = new BitSet();
            for (int row = 0; row < oldRows.size(); row++) {
                CSVRecord a = oldRows.get(row);
                CSVRecord b = newRows.get(row);
                IntStream.range(0, Math.max(a.size(), b.size()))
                        .filter(i -> !(i < a.size() ? a.get(i) : "").equals(i < b.size() ? b.get(i) : ""))
                        .forEach(changed::set);
            }
            return changed.cardinality();
        } catch (IOException | UncheckedIOException misquoted) {
            return Integer.MAX_VALUE;
        }
    }
}
