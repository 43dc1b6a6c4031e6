package dev.locus.service.sheet;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * An Excel workbook (.xlsx), of which one worksheet is the grade sheet.
 *
 * <p>Only the XML that must change is edited, so all other parts, such as charts and styles, come back byte for byte.
 * While a class is graded, this keeps the file's bytes and not the trees, which are large.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Workbook(byte[] xlsx, Tab tab, List<Grade.Warning> warnings) implements SheetFile {
    private static final String LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final Pattern SIGN_OR_NUMBER = Pattern.compile("-[\\d.]*");

    /** A visible worksheet, with the name on its tab. */
    record Tab(String name, Table table, Set<String> formulas) {}

    /** Work on an open workbook. */
    private interface Task<T> {
        T run(WorkbookParts parts, String main, Xml workbook) throws IOException;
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
        List<Tab> tabs = open(xlsx, Workbook::tabs);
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
            String main = linked(parts, "/", "/officeDocument").orElseThrow(Workbook::otherKind);
            if (!parts.contentType(main).equals(Download.XLSX_TYPE + ".main+xml")) {
                throw otherKind();
            }
            return task.run(parts, main, parts.xml(main));
        } catch (Rejection refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damaged) {
            // A missing element or a malformed value shows as one of many kinds of unchecked exception.
            throw new Rejection(Problem.INVALID_SHEET, "workbook.damaged");
        }
    }

    private static Rejection otherKind() {
        return new Rejection(Problem.INVALID_SHEET, "workbook.other.kind");
    }

    private static Optional<String> linked(WorkbookParts parts, String from, String type) throws IOException {
        return parts.links(from).values().stream()
                .filter(link -> link.type().equals(LINKS + type))
                .map(WorkbookParts.Link::target)
                .findFirst();
    }

    /** The visible worksheets that are not empty. The one that was open comes first. */
    private static List<Tab> tabs(WorkbookParts parts, String main, Xml workbook) throws IOException {
        Optional<String> strings = linked(parts, main, "/sharedStrings");
        List<String> sharedStrings = strings.isEmpty()
                ? List.of()
                : parts.xml(strings.get()).children("si").map(Worksheet::text).toList();
        int active = workbook.child("bookViews")
                .flatMap(views -> views.child("workbookView"))
                .map(view -> view.number("activeTab", 0))
                .orElse(0);
        Worksheet.Budget budget = new Worksheet.Budget();
        Map<String, String> worksheets = worksheets(parts, main, workbook);
        List<Tab> tabs = new ArrayList<>();
        List<Xml> sheets = sheets(workbook);
        for (int i = 0; i < sheets.size(); i++) {
            String name = sheets.get(i).get("name");
            String part = worksheets.get(name);
            if (part != null && !sheets.get(i).get("state").matches("hidden|veryHidden")) {
                Worksheet.Content content = new Worksheet(parts.xml(part)).read(sharedStrings, budget);
                if (content.rows().stream().anyMatch(row -> row.filled() > 0)) {
                    tabs.add(
                            i == active ? 0 : tabs.size(),
                            new Tab(name, new Table(content.rows()), content.formulas()));
                }
            }
        }
        return tabs;
    }

    private static List<Xml> sheets(Xml workbook) {
        return workbook.child("sheets").orElseThrow().children("sheet").toList();
    }

    /** The names of their parts, by the names on their tabs. A tab may also be a chart, which has no cells. */
    private static Map<String, String> worksheets(WorkbookParts parts, String main, Xml workbook) throws IOException {
        Map<String, WorkbookParts.Link> links = parts.links(main);
        Map<String, String> worksheets = new HashMap<>();
        Set<String> names = new HashSet<>();
        Set<String> entries = new HashSet<>();
        for (Xml sheet : sheets(workbook)) {
            WorkbookParts.Link link =
                    Objects.requireNonNull(links.get(sheet.element().getAttributeNS(LINKS, "id")));
            if (!names.add(sheet.get("name")) || !entries.add(parts.entry(link.target()))) {
                throw new IOException("two tabs have one name or one part");
            } else if (link.type().equals(LINKS + "/worksheet")) {
                worksheets.put(sheet.get("name"), link.target());
            }
        }
        return worksheets;
    }

    @Override
    public Table table() {
        return tab.table();
    }

    @Override
    public boolean isFormula(Table.Row row, int column) {
        return tab.formulas().contains(Worksheet.address(row.number(), column));
    }

    @Override
    public Download with(Map<Integer, SortedMap<Integer, Value>> changes) {
        Set<String> stale = new HashSet<>();
        byte[] filled = open(xlsx, (parts, main, workbook) -> {
            Map<String, String> partNames = worksheets(parts, main, workbook);
            Map<String, Worksheet> worksheets = new HashMap<>();
            for (Map.Entry<String, String> named : partNames.entrySet()) {
                worksheets.put(named.getKey(), new Worksheet(parts.xml(named.getValue())));
            }
            Worksheet target = Objects.requireNonNull(worksheets.get(tab.name()));
            target.write(changes);
            List<Integer> columns = changes.values().stream()
                    .flatMap(row -> row.keySet().stream())
                    .distinct()
                    .toList();
            Set<String> recalculated = new StaleFormulas(worksheets).clear(tab.name(), columns);
            target.formulas().stream()
                    .filter(formula -> formula.xml().child("v").isEmpty())
                    .forEach(formula -> stale.add(formula.address()));
            for (Map.Entry<String, Worksheet> named : worksheets.entrySet()) {
                if (named.getKey().equals(tab.name()) || recalculated.contains(named.getKey())) {
                    parts.replace(
                            Objects.requireNonNull(partNames.get(named.getKey())),
                            named.getValue().xml());
                }
            }
            // This asks Excel to compute the formulas when it opens the workbook.
            if (!recalculated.isEmpty()) {
                Xml previous = workbook.children("sheets", "functionGroups", "externalReferences", "definedNames")
                        .reduce((earlier, later) -> later)
                        .orElseThrow();
                workbook.child("calcPr")
                        .orElseGet(() -> workbook.add("calcPr", previous))
                        .set("fullCalcOnLoad", "true");
                parts.replace(main, workbook);
            }
            return parts.zip();
        });
        return Download.of(values(changes, stale), filled);
    }

    /** The filled worksheet as rows of text, with no result for a stale formula. Its text must not turn into formulas when it is opened as CSV. */
    private List<List<String>> values(Map<Integer, SortedMap<Integer, Value>> changes, Set<String> stale) {
        int width = table().header().cells().size();
        List<List<String>> rows = new ArrayList<>();
        for (Table.Row row : table().rows()) {
            List<String> cells = new ArrayList<>(row.cells());
            cells.replaceAll(cell -> SIGN_OR_NUMBER.matcher(cell).matches() ? cell : Cells.noFormula(cell));
            IntStream.range(0, cells.size())
                    .filter(column -> stale.contains(Worksheet.address(row.number(), column)))
                    .forEach(column -> cells.set(column, ""));
            SortedMap<Integer, Value> changed = changes.getOrDefault(row.number(), Collections.emptySortedMap());
            cells.addAll(Collections.nCopies(Math.max(0, width - cells.size()), ""));
            changed.forEach((column, value) -> cells.set(column, value.inCsv()));
            rows.add(cells);
        }
        return rows;
    }
}
