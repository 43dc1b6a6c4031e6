package dev.locus.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Where every stage of a run reports. It caps the errors, and merges warnings by code and place. */
public final class Diagnostics {
    public static final int MAX_ERRORS = 20;
    public static final int MAX_WARNINGS = 100;

    private static final Comparator<Diagnostic> BY_PLACE =
            Comparator.<Diagnostic>comparingInt(d -> d.span().start()).thenComparing(Diagnostic::code);

    // Sorted and trimmed as they come, so that the first ones in the source are kept, whichever stage finds them.
    private final TreeSet<Diagnostic> errors = new TreeSet<>(BY_PLACE);
    private final TreeMap<Diagnostic, Long> warningCounts = new TreeMap<>(BY_PLACE);

    public void report(Diagnostic diagnostic) {
        if (diagnostic.isError()) {
            errors.add(diagnostic);
            if (errors.size() > MAX_ERRORS) {
                errors.pollLast();
            }
        } else {
            count(diagnostic, 0);
        }
    }

    /** Adds to the count of points in a warning. The total becomes the warning's only argument. */
    public void count(Diagnostic warning, long more) {
        warningCounts.merge(warning, more, Long::sum);
        if (warningCounts.size() > MAX_WARNINGS) {
            warningCounts.pollLastEntry();
        }
    }

    public boolean hasErrors() {
        return !errors.isEmpty();
    }

    public boolean isFull() {
        return errors.size() == MAX_ERRORS;
    }

    public List<Diagnostic> errors() {
        return List.copyOf(errors);
    }

    public void replaceErrors(UnaryOperator<Diagnostic> change) {
        List<Diagnostic> old = errors();
        errors.clear();
        old.forEach(error -> errors.add(change.apply(error)));
    }

    /** The errors and then the warnings, each in source order. */
    public List<Diagnostic> all() {
        List<Diagnostic> all = new ArrayList<>(errors);
        warningCounts.forEach((warning, count) -> all.add(
                count == 0
                        ? warning
                        : Diagnostic.of(warning.code(), warning.span(), count).withHint(warning.hint())));
        return all;
    }
}
