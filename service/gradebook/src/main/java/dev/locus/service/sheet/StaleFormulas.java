package dev.locus.service.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Removes the saved results of the formulas that may depend on changed cells. LibreOffice ignores a workbook's request
 * to be recalculated, and would show "fail" beside a passing grade, but it does compute a formula that has no result.
 *
 * <p>Locus runs no formula, because one can take any time. It follows references from column to column, and takes a
 * formula that it cannot follow for stale. The only cost of a wrong guess is that the formula is computed again.
 */
final class StaleFormulas {
    private static final int LONGEST_FOLLOWED = 1_000;
    private static final int LONGEST_CHAIN = 32;
    private static final int MOST_TABS_FOLLOWED = 4;
    // The parts of a formula: a text, a function's name, a reference, a constant, or a sign. Defined names, tables,
    // whole rows and the functions that compute a reference are none of these.
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*+\"|(?!INDIRECT|OFFSET)[A-Z_a-z][\\w.]*+\\("
            + "|(?:(?:'(?<quoted>[^']++)'|(?<bare>[\\p{L}\\w.]++))!)?\\$?(?<first>[A-Z]{1,3})"
            + "(?:(?:\\$?\\d++)?:\\$?(?<last>[A-Z]{1,3})(?:\\$?\\d++)?|\\$?\\d++)(?![\\p{L}\\w.])"
            + "|TRUE|FALSE|[\\d.]++|[-+*/^&=<>%(),;{}\\s]");

    /** The columns from {@code first} to {@code last} of the worksheet with this name. */
    private record Span(String tab, int first, int last) {
        Span join(Span other) {
            return new Span(tab, Math.min(first, other.first), Math.max(last, other.last));
        }
    }

    /** {@code reads} is empty if the formula cannot be followed. */
    private record Formula(String tab, int column, Xml cell, Optional<List<Span>> reads) {}

    private List<Formula> fresh = new ArrayList<>();
    private final Map<String, BitSet> staleColumns = new HashMap<>();
    private final Set<String> edited = new HashSet<>();

    /** @param worksheets all those of the workbook, by the names on their tabs */
    StaleFormulas(Map<String, Worksheet> worksheets) {
        worksheets.forEach((tab, worksheet) -> {
            staleColumns.put(tab, new BitSet());
            // A formula that was filled down has its text only in the first cell. The others read the same columns.
            Map<String, Optional<List<Span>>> shared = new HashMap<>();
            for (Worksheet.Cell cell : worksheet.formulas()) {
                Xml formula = cell.xml().child("f").orElseThrow();
                String text = formula.text();
                String group = formula.get("si") + " " + cell.column();
                Optional<List<Span>> reads =
                        text.isEmpty() ? shared.getOrDefault(group, Optional.empty()) : reads(text, tab);
                if (!formula.get("si").isEmpty()) {
                    shared.put(group, reads);
                }
                fresh.add(new Formula(tab, cell.column(), cell.xml(), reads));
            }
        });
    }

    /** Returns the names of the worksheets in which it removed a result. */
    Set<String> clear(String tab, Collection<Integer> changedColumns) {
        changedColumns.forEach(column -> markStale(tab, column));
        boolean spreading = true;
        for (int round = 0; spreading; round++) {
            List<Formula> examined = fresh;
            fresh = new ArrayList<>();
            for (Formula formula : examined) {
                if (round == LONGEST_CHAIN || isStale(formula)) {
                    clear(formula);
                } else {
                    fresh.add(formula);
                }
            }
            spreading = fresh.size() < examined.size();
        }
        return edited;
    }

    private void clear(Formula formula) {
        if (formula.cell().remove("v")) {
            edited.add(formula.tab());
        }
        markStale(formula.tab(), formula.column());
    }

    private void markStale(String tab, int column) {
        staleColumns.computeIfAbsent(tab, unused -> new BitSet()).set(column);
    }

    private boolean isStale(Formula formula) {
        return formula.reads()
                .map(spans -> spans.stream().anyMatch(this::isStale))
                .orElse(true);
    }

    private boolean isStale(Span span) {
        BitSet stale = staleColumns.get(span.tab());
        return stale == null || stale.previousSetBit(span.last()) >= span.first();
    }

    private static Optional<List<Span>> reads(String formula, String ownTab) {
        if (formula.length() > LONGEST_FOLLOWED) {
            return Optional.empty();
        }
        Map<String, Span> spans = new HashMap<>();
        Matcher token = TOKEN.matcher(formula);
        for (int at = 0; at < formula.length(); at = token.end()) {
            if (!token.region(at, formula.length()).lookingAt() || spans.size() > MOST_TABS_FOLLOWED) {
                return Optional.empty();
            }
            if (token.group("first") != null) {
                String tab = ObjectUtils.firstNonNull(token.group("quoted"), token.group("bare"), ownTab);
                int first = Worksheet.column(token.group("first"));
                int last = token.group("last") == null ? first : Worksheet.column(token.group("last"));
                spans.merge(tab, new Span(tab, Math.min(first, last), Math.max(first, last)), Span::join);
            }
        }
        return Optional.of(List.copyOf(spans.values()));
    }
}
