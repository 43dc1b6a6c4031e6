package dev.locus.service.grading.printed;

import dev.locus.source.RunContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * The points that were printed, one on each line. A line that is not a pair of finite numbers is taken to be a heading
 * or debug output, and is ignored.
 */
final class PrintedPoints {
    // The two may have names, as in "x=1, y=2".
    private static final Pattern POINT = Pattern.compile("[\\s(\\[（]*+(?:[xX]\\s*+[=:]\\s*+)?(" + PrintedNumber.PATTERN
            + ")[\\s,，]++(?:[yY]\\s*+[=:]\\s*+)?(" + PrintedNumber.PATTERN + ")[\\s)\\]）,;]*+");

    private final double[] coordinates;

    PrintedPoints(String printed, RunContext context) {
        DoubleStream.Builder found = DoubleStream.builder();
        PrintedLines.of(printed, context)
                .map(POINT::matcher)
                .filter(Matcher::matches)
                .forEach(point -> {
                    found.add(Double.parseDouble(point.group(1)));
                    found.add(Double.parseDouble(point.group(2)));
                });
        coordinates = found.build().toArray();
    }

    int size() {
        return coordinates.length / 2;
    }

    double x(int index) {
        return coordinates[2 * index];
    }

    double y(int index) {
        return coordinates[2 * index + 1];
    }
}
