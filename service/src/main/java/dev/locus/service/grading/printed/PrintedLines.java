package dev.locus.service.grading.printed;

import dev.locus.source.RunContext;
import dev.locus.source.Span;
import java.util.stream.Stream;

/** Reads what an interpreter printed. That may be millions of lines, so the time limit is checked on the way. */
final class PrintedLines {
    private static final int LINES_A_CHECK = 256;

    private PrintedLines() {}

    static Stream<String> of(String printed, RunContext context) {
        int[] count = {0};
        return printed.lines().peek(line -> {
            if (++count[0] % LINES_A_CHECK == 0) {
                context.check(Span.START);
            }
        });
    }
}
