package dev.locus.source;

import java.util.ArrayList;
import java.util.List;

/**
 * The calls that were in progress when a run failed, innermost first.
 *
 * @param omitted how many calls are left out, after the first {@link #INNERMOST} entries
 */
public record CallTrace(List<Entry> entries, int omitted) {
    public static final CallTrace EMPTY = new CallTrace(List.of(), 0);
    public static final int INNERMOST = 8;
    private static final int OUTERMOST = 4;

    /** A function, the call that started it, and how many such calls follow one another. */
    public record Entry(String function, Span calledAt, int times) {}

    public static CallTrace shortened(List<Entry> calls) {
        List<Entry> merged = new ArrayList<>();
        for (Entry call : calls) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).calledAt.equals(call.calledAt)) {
                merged.set(last, new Entry(call.function, call.calledAt, merged.get(last).times + call.times));
            } else {
                merged.add(call);
            }
        }
        int omitted = 0;
        if (merged.size() > INNERMOST + OUTERMOST) {
            List<Entry> middle = merged.subList(INNERMOST, merged.size() - OUTERMOST);
            omitted = middle.stream().mapToInt(Entry::times).sum();
            middle.clear();
        }
        return new CallTrace(List.copyOf(merged), omitted);
    }
}
