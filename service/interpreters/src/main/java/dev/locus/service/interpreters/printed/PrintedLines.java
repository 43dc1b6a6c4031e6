package dev.locus.service.interpreters.printed;

import dev.locus.source.RunContext;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what an interpreter printed. That may be millions of lines, so the time limit is checked on the way. */
final class PrintedLines {
    private static final char ESCAPE = 0x1B;
    private static final Pattern COLOUR = Pattern.compile(ESCAPE + "\\[[\\d;]*+m");
    private static final Pattern TRACE = Pattern.compile(
            "(?i)[\\s\\p{Punct}]*+(?:(?:enter|exit|leav)(?:e|ing|ed)?\\b|match(?:ed)?[ _]?token|进入|退出|离开|匹配)");

    private PrintedLines() {}

    /** The lines, without the codes that colour them on a terminal. */
    static Stream<String> of(String printed, RunContext context) {
        return printed.lines().map(line -> {
            context.poll();
            return line.indexOf(ESCAPE) < 0 ? line : COLOUR.matcher(line).replaceAll("");
        });
    }

    /** Whether a line is one of those with which the course's parser traces its rules, such as "enter in program". */
    static boolean isTrace(String line) {
        return TRACE.matcher(line).lookingAt();
    }
}
