package dev.locus.service.sheet;

import dev.locus.semantic.Value;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import org.apache.poi.ooxml.POIXMLTypeLoader;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.PackageRelationshipCollection;
import org.apache.poi.openxml4j.opc.PackageRelationshipTypes;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.xssf.usermodel.XSSFRelation;
import org.apache.xmlbeans.XmlException;
import org.apache.xmlbeans.XmlObject;
import org.apache.xmlbeans.XmlOptions;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTSheet;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTWorkbook;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.STSheetState;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.SstDocument;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.WorkbookDocument;

/**
 * An Excel workbook (.xlsx), of which one worksheet is the grade sheet.
 *
 * <p>POI's own model of a workbook would parse and rewrite every part of it, charts and styles included. This class
 * edits only the XML that must change, so all other parts come back byte for byte. It keeps the file's bytes and not
 * the trees, which are large, while a class is graded.
 */
final class Workbook implements SheetFile {
    private static final Pattern SIGN_OR_NUMBER = Pattern.compile("-[\\d.]*");

    /** A visible worksheet, with the name on its tab. */
    private record Tab(String name, Table table, Set<CellAddress> formulas) {}

    /** Work on an open workbook. */
    private interface Task<T> {
        T run(WorkbookParts parts, PackagePart main, WorkbookDocument document)
                throws IOException, XmlException, InvalidFormatException;
    }

    private final byte[] xlsx;
    private final Tab tab;
    private final List<Grade.Warning> warnings;

    private Workbook(byte[] xlsx, Tab tab, List<Grade.Warning> warnings) {
        this.xlsx = xlsx;
        this.tab = tab;
        this.warnings = warnings;
    }

    /**
     * Chooses the worksheet that is a grade sheet. Among several, it prefers the one that was open when the workbook
     * was saved.
     *
     * @param check throws a {@link Rejection} for a table that is not a grade sheet
     */
    static SheetFile parse(byte[] xlsx, Function<Table, ?> check) {
        List<Tab> fitting = new ArrayList<>();
        List<Rejection> refusals = new ArrayList<>();
        List<Tab> tabs = open(xlsx, (parts, main, document) -> tabs(main, document.getWorkbook()));
        // If none fits, the fault to report is that of the worksheet that looks most like a grade sheet.
        for (Tab tab : tabs.stream()
                .sorted(Comparator.comparing(Tab::table, Table.LIKELIHOOD))
                .toList()) {
            try {
                var unused = check.apply(tab.table());
                fitting.add(tab);
            } catch (Rejection refusal) {
                refusals.add(0, refusal);
            }
        }
        if (fitting.isEmpty()) {
            throw refusals.isEmpty() ? new Rejection(Problem.INVALID_SHEET, "sheet.empty") : refusals.get(0);
        }
        fitting.sort(Comparator.comparingInt(tabs::indexOf));
        Tab chosen = fitting.remove(0);
        List<String> others = fitting.stream().map(Tab::name).toList();
        return new Workbook(
                xlsx,
                chosen,
                others.isEmpty()
                        ? List.of()
                        : List.of(Grade.Warning.of("SEVERAL_WORKSHEETS", "workbook.several", chosen.name(), others)));
    }

    private static <T> T open(byte[] xlsx, Task<T> task) {
        try {
            WorkbookParts parts = new WorkbookParts(xlsx);
            // The package is only in memory. Closing it would make POI try to save it.
            OPCPackage opened = parts.open();
            List<PackagePart> mains = opened.getPartsByRelationshipType(PackageRelationshipTypes.CORE_DOCUMENT);
            if (mains.isEmpty() || !mains.get(0).getContentType().equals(XSSFRelation.WORKBOOK.getContentType())) {
                throw new Rejection(Problem.INVALID_SHEET, "workbook.other.kind");
            }
            try (InputStream in = mains.get(0).getInputStream()) {
                return task.run(
                        parts, mains.get(0), WorkbookDocument.Factory.parse(in, POIXMLTypeLoader.DEFAULT_XML_OPTIONS));
            }
        } catch (Rejection refusal) {
            throw refusal;
        } catch (IOException | XmlException | InvalidFormatException | RuntimeException damaged) {
            // POI reports a missing part or a malformed value with many kinds of unchecked exception.
            throw new Rejection(Problem.INVALID_SHEET, "workbook.damaged");
        }
    }

    /** The visible worksheets that are not empty. The one that was open comes first. */
    private static List<Tab> tabs(PackagePart main, CTWorkbook workbook)
            throws IOException, XmlException, InvalidFormatException {
        List<String> sharedStrings = sharedStrings(main);
        long active = workbook.isSetBookViews() && workbook.getBookViews().sizeOfWorkbookViewArray() > 0
                ? workbook.getBookViews().getWorkbookViewArray(0).getActiveTab()
                : 0;
        Worksheet.Budget budget = new Worksheet.Budget();
        Map<String, PackagePart> worksheets = worksheets(main, workbook);
        List<Tab> tabs = new ArrayList<>();
        CTSheet[] sheets = workbook.getSheets().getSheetArray();
        for (int i = 0; i < sheets.length; i++) {
            PackagePart part = worksheets.get(sheets[i].getName());
            if (part != null && sheets[i].getState().equals(STSheetState.VISIBLE)) {
                Worksheet.Content content = new Worksheet(part).read(sharedStrings, budget);
                if (content.rows().stream().anyMatch(row -> row.filled() > 0)) {
                    Tab tab = new Tab(sheets[i].getName(), new Table(content.rows()), content.formulas());
                    tabs.add(i == active ? 0 : tabs.size(), tab);
                }
            }
        }
        return tabs;
    }

    /** By the names on their tabs. A tab may also be a chart, which has no cells. */
    private static Map<String, PackagePart> worksheets(PackagePart main, CTWorkbook workbook)
            throws IOException, InvalidFormatException {
        Map<String, PackagePart> worksheets = new HashMap<>();
        for (CTSheet sheet : workbook.getSheets().getSheetArray()) {
            PackagePart part = main.getRelatedPart(main.getRelationship(sheet.getId()));
            if (worksheets.containsValue(part)
                    || worksheets.put(Objects.requireNonNull(sheet.getName()), part) != null) {
                throw new IOException("two tabs have one name or one part");
            }
        }
        worksheets.values().removeIf(part -> !part.getContentType().equals(XSSFRelation.WORKSHEET.getContentType()));
        return worksheets;
    }

    private static List<String> sharedStrings(PackagePart main)
            throws IOException, XmlException, InvalidFormatException {
        PackageRelationshipCollection found = main.getRelationshipsByType(XSSFRelation.SHARED_STRINGS.getRelation());
        if (found.isEmpty()) {
            return List.of();
        }
        try (InputStream in = main.getRelatedPart(found.getRelationship(0)).getInputStream()) {
            return Arrays.stream(SstDocument.Factory.parse(in, POIXMLTypeLoader.DEFAULT_XML_OPTIONS)
                            .getSst()
                            .getSiArray())
                    .map(Worksheet::text)
                    .toList();
        }
    }

    @Override
    public Table table() {
        return tab.table();
    }

    @Override
    public List<Grade.Warning> warnings() {
        return warnings;
    }

    @Override
    public boolean isFormula(Table.Row row, int column) {
        return tab.formulas().contains(new CellAddress(row.number() - 1, column));
    }

    @Override
    public Download with(Map<Integer, SortedMap<Integer, Value>> changes) {
        Set<CellAddress> stale = new TreeSet<>();
        byte[] filled = open(xlsx, (parts, main, document) -> {
            CTWorkbook workbook = document.getWorkbook();
            Map<String, Worksheet> worksheets = new HashMap<>();
            for (Map.Entry<String, PackagePart> named :
                    worksheets(main, workbook).entrySet()) {
                worksheets.put(named.getKey(), new Worksheet(named.getValue()));
            }
            Worksheet target = Objects.requireNonNull(worksheets.get(tab.name()));
            target.write(changes);
            List<Integer> columns = changes.values().stream()
                    .flatMap(row -> row.keySet().stream())
                    .distinct()
                    .toList();
            Set<String> recalculated = new StaleFormulas(worksheets).clear(tab.name(), columns);
            target.forEachFormula((address, cell) -> {
                if (!cell.isSetV()) {
                    stale.add(address);
                }
            });
            for (Map.Entry<String, Worksheet> named : worksheets.entrySet()) {
                if (named.getKey().equals(tab.name()) || recalculated.contains(named.getKey())) {
                    parts.replace(named.getValue().part, bytes(named.getValue().document));
                }
            }
            // This asks Excel to compute the formulas when it opens the workbook.
            if (!recalculated.isEmpty()) {
                (workbook.isSetCalcPr() ? workbook.getCalcPr() : workbook.addNewCalcPr()).setFullCalcOnLoad(true);
                parts.replace(main, bytes(document));
            }
            return parts.zip(Deflater.DEFAULT_COMPRESSION);
        });
        return Download.of(values(changes, stale), filled);
    }

    /** The filled worksheet as rows of text, with no result for a stale formula. Its text must not turn into formulas when it is opened as CSV. */
    private List<List<String>> values(Map<Integer, SortedMap<Integer, Value>> changes, Set<CellAddress> stale) {
        int width = table().header().cells().size();
        List<List<String>> rows = new ArrayList<>();
        for (Table.Row row : table().rows()) {
            List<String> cells = new ArrayList<>(row.cells());
            cells.replaceAll(cell -> SIGN_OR_NUMBER.matcher(cell).matches() ? cell : Cells.noFormula(cell));
            IntStream.range(0, cells.size())
                    .filter(column -> stale.contains(new CellAddress(row.number() - 1, column)))
                    .forEach(column -> cells.set(column, ""));
            SortedMap<Integer, Value> changed = changes.getOrDefault(row.number(), Collections.emptySortedMap());
            cells.addAll(Collections.nCopies(Math.max(0, width - cells.size()), ""));
            changed.forEach((column, value) -> cells.set(column, value.text()));
            rows.add(cells);
        }
        return rows;
    }

    private static byte[] bytes(XmlObject document) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        document.save(out, new XmlOptions().setCharacterEncoding("UTF-8"));
        return out.toByteArray();
    }
}
