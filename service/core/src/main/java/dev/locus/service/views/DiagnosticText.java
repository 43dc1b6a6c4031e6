package dev.locus.service.views;

import dev.locus.service.errors.Findings;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.source.CallTrace;
import dev.locus.source.Diagnostic;
import dev.locus.source.Source;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Diagnostics as a compiler prints them: the place, the message, and the source line with the place underlined. */
public final class DiagnosticText {
    // Only this much of a line is shown around an error, because a whole program may be one line.
    private static final int CONTEXT = 70;

    private DiagnosticText() {}

    public static String of(String fileName, Findings findings, Messages messages) {
        StringBuilder text = new StringBuilder();
        Source source = findings.source();
        for (Diagnostic diagnostic : findings.diagnostics()) {
            int start = diagnostic.span().start();
            text.append("%s:%s:%s: %s: %s [%s]\n"
                    .formatted(
                            Text.printable(fileName),
                            source.line(start),
                            source.column(start),
                            messages.say("severity." + diagnostic.code().severity()),
                            messages.message(diagnostic),
                            diagnostic.code()));
            text.append(underlined(source, diagnostic.span()));
            stack(diagnostic.stack(), source, messages).forEach(call -> text.append("      = " + call + "\n"));
            if (diagnostic.hint() != null) {
                text.append("      = %s: %s\n".formatted(messages.say("text.hint"), messages.hint(diagnostic)));
            }
        }
        return text.toString();
    }

    private static List<String> stack(CallTrace stack, Source source, Messages messages) {
        List<String> lines = new ArrayList<>();
        for (CallTrace.Entry call : stack.entries()) {
            int line = source.line(call.calledAt().start());
            lines.add(
                    messages.say(call.times() == 1 ? "text.call" : "text.calls", call.function(), line, call.times()));
        }
        if (stack.omitted() > 0) {
            lines.add(CallTrace.INNERMOST, messages.say("text.omitted", stack.omitted()));
        }
        return lines;
    }

    private static String underlined(Source source, Span span) {
        Span line = source.lineAround(span.start());
        if (line.start() == line.end()) {
            return "";
        }
        int start = Math.min(span.start(), line.end());
        int from = Math.max(line.start(), start - CONTEXT);
        int to = Math.min(line.end(), start + 2 * CONTEXT);
        int end = Math.max(start, Math.min(to, span.end()));
        String before = (from > line.start() ? "…" : "") + slice(source, from, start);
        String marked = slice(source, start, end);
        String after = slice(source, end, to) + (to < line.end() ? "…" : "");
        return "%5s | %s\n      | %s%s\n"
                .formatted(
                        source.line(span.start()),
                        before + marked + after,
                        " ".repeat(columns(before)),
                        "^".repeat(Math.max(1, columns(marked))));
    }

    private static String slice(Source source, int from, int to) {
        return Text.printable(source.text().substring(from, to));
    }

    // Terminals give two columns to CJK characters, full-width forms and emoji.
    private static int columns(String text) {
        return text.codePoints()
                .map(c -> (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300 ? 2 : 1)
                .sum();
    }
}
