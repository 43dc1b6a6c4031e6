package dev.locus.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong with a program, as a value. It has no text: the service builds the message from the code and its
 * arguments.
 *
 * @param standardAccepts the program is in the course dialect, and the standard one has no error at this place
 */
public record Diagnostic(
        Code code, Span span, List<Object> args, @Nullable Hint hint, boolean standardAccepts, CallTrace stack) {
    /** An argument that is translated through the resource bundle. Any other argument is shown as it is. */
    public enum Phrase {
        END_OF_PROGRAM
    }

    public static Diagnostic of(Code code, Span span, Object... args) {
        return new Diagnostic(code, span, List.of(args), null, false, CallTrace.EMPTY);
    }

    public Diagnostic withHint(@Nullable Hint newHint) {
        return new Diagnostic(code, span, args, newHint, standardAccepts, stack);
    }

    public Diagnostic withStack(CallTrace calls) {
        return new Diagnostic(code, span, args, hint, standardAccepts, calls);
    }

    public Diagnostic acceptedByStandard() {
        return new Diagnostic(code, span, args, null, true, stack);
    }

    public boolean isError() {
        return code.severity() == Code.Severity.ERROR;
    }
}
