package dev.locus.service.interpreters.printed;

import dev.locus.source.RunContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The points that were printed, one on each line. A line that is not a pair of finite numbers is taken to be a heading
 * or debug output, and is ignored.
 */
final class PrintedPoints {
    // The two may have names, as in "x=1, y=2", in JSON and in "Point[x=1,y=2]".
    private static final Pattern POINT =
            Pattern.compile("\\s*+(?:(?:[a-z]++\\.){0,4}+Point\\w*+(?=\\s*+[(\\[{]))?[\\s(\\[{（]*+"
                    + "(?:[\"']?[xX][\"']?\\s*+[=:]\\s*+)?(" + PrintedNumber.PATTERN + ")[\\s,，]++"
                    + "(?:[\"']?[yY][\"']?\\s*+[=:]\\s*+)?(" + PrintedNumber.PATTERN + ")[\\s)\\]}）,;]*+");
    // A dot is a square of two or three pixels a side, or a cross.
    private static final int[] DOT_SIZES = {4, 9, 5};
    // Six printed digits can put the pixels of one dot this far from a whole number apart.
    private static final double ROUNDING = 0.02;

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

    private PrintedPoints(double[] coordinates) {
        this.coordinates = coordinates;
    }

    /**
     * One point for each dot, if the output consists of dots of several pixels each, as the course's own interpreter
     * draws them. Otherwise null.
     */
    @Nullable
    PrintedPoints asDots() {
        for (int pixels : DOT_SIZES) {
            double[] middles = size() > 0 && size() % pixels == 0 ? middles(pixels) : null;
            if (middles != null) {
                return new PrintedPoints(middles);
            }
        }
        return null;
    }

    private double @Nullable [] middles(int pixels) {
        int width = pixels == DOT_SIZES[0] ? 1 : 2;
        double[] middles = new double[coordinates.length / pixels];
        for (int i = 0; i < middles.length; i++) {
            int first = i / 2 * 2 * pixels + i % 2;
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int at = first; at < first + 2 * pixels; at += 2) {
                double offset = coordinates[at] - coordinates[first];
                if (Math.abs(offset - Math.rint(offset)) > ROUNDING) {
                    return null;
                }
                least = Math.min(least, coordinates[at]);
                most = Math.max(most, coordinates[at]);
            }
            // Truncation makes a dot narrower where it crosses an axis.
            boolean crossesAxis = least <= 0 && most >= 0;
            if (most - least > width + ROUNDING || (most - least < width - ROUNDING && !crossesAxis)) {
                return null;
            }
            middles[i] = least + (width - 1);
        }
        return middles;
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
