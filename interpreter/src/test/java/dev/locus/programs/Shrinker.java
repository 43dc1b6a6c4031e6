package dev.locus.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Cuts a program down, by whole lines, to one that still shows a fault. */
public final class Shrinker {
    private static final int LONGEST_CUT = 12;

    private Shrinker() {}

    public static String shrink(String program, Predicate<String> showsFault) {
        List<String> lines = program.lines().toList();
        int before;
        do {
            before = lines.size();
            // From the end, so that calls go before the functions that they need.
            for (int start = lines.size() - 1; start >= 0; start--) {
                lines = cutAt(start, lines, showsFault);
            }
        } while (lines.size() < before);
        return String.join("\n", lines);
    }

    private static List<String> cutAt(int start, List<String> lines, Predicate<String> showsFault) {
        for (int end = start + 1; end <= Math.min(lines.size(), start + LONGEST_CUT); end++) {
            List<String> rest = new ArrayList<>(lines);
            rest.subList(start, end).clear();
            if (showsFault.test(String.join("\n", rest))) {
                return rest;
            }
        }
        return lines;
    }
}
