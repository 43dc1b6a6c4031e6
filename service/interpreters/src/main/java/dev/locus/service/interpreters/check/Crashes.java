package dev.locus.service.interpreters.check;

import dev.locus.service.interpreters.sandbox.Execution;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a crash from an error that the interpreter meant to report, even one that it reports by throwing. */
final class Crashes {
    // A process that signal N ends has the status 128 + N. Higher statuses come from calls such as exit(-1).
    private static final int FIRST_SIGNAL = 128 + 1;
    private static final int LAST_SIGNAL = 128 + 64;
    private static final int ABORTED = 128 + 6;
    // Windows ends a process that faults with a status such as 0xC0000005.
    private static final int WINDOWS_FAULT = 0xC000;

    // C++ aborts when an exception is not caught, so this signal alone does not show an accident.
    private static final Pattern UNCAUGHT = Pattern.compile("terminat(?:e called after throwing an instance of"
            + "|ing (?:with|due to) uncaught exception of type) '?([\\w:]++)");
    private static final Pattern LIBRARY_EXCEPTION =
            Pattern.compile("std::(?:\\w++::)?(?:out_of_range|length_error|logic_error|invalid_argument|bad_\\w++):?");
    private static final Pattern THROWN = Pattern.compile(
            "(?:Exception in thread \"[^\"]*+\" |Unhandled [eE]xception[.:] )?(?:java\\.lang\\.RuntimeException: (?=java\\.))?"
                    + "(?:\\w++\\.){0,9}+(\\w*(?:Error|Exception)|StopIteration)(?::|$)");
    private static final Pattern ACCIDENT = Pattern.compile(
            "(?:NullPointer|NullReference|\\w*IndexOutOf(?:Bounds|Range)"
                    + "|ArgumentOutOfRange|ClassCast|InvalidCast|NumberFormat|NoSuchElement|EmptyStack|Arithmetic|NegativeArraySize"
                    + "|ConcurrentModification|KeyNotFound|StackOverflow|OutOfMemory|NoClassDefFound|Index|Attribute|Key|Type|Name"
                    + "|UnboundLocal|Value|ZeroDivision|Overflow|Recursion|Memory|Reference|Range)(?:Error|Exception)|StopIteration");
    private static final Pattern PANIC = Pattern.compile(
            "(?m)^(?:panic: runtime error|index out of bounds: |called `Option::unwrap\\(\\)` on a `None`)");
    private static final Pattern NAMES_LINE = Pattern.compile("(?i)(?:\\bline|\\brow|行号)[a-z .:：#]{0,8}+\\d|\\d ?行");

    private Crashes() {}

    static boolean isCrash(StudentInterpreter.Output reply) {
        String printed = reply.out() + "\n" + reply.err();
        int status = reply.ending() == Execution.Ending.EXITED ? reply.status() : 0;
        if (status == ABORTED) {
            Matcher uncaught = UNCAUGHT.matcher(printed);
            return !uncaught.find()
                    || (LIBRARY_EXCEPTION.matcher(uncaught.group(1)).matches()
                            && !NAMES_LINE
                                    .matcher(printed.substring(uncaught.end()))
                                    .find());
        }
        return (status >= FIRST_SIGNAL && status <= LAST_SIGNAL)
                || status >>> Short.SIZE == WINDOWS_FAULT
                || PANIC.matcher(printed).find()
                || endsInAccident(printed.lines().toList());
    }

    // Only the last exception counts, because Python also prints those that were caught on the way to it.
    private static boolean endsInAccident(List<String> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            Matcher thrown = THROWN.matcher(lines.get(i));
            if (thrown.lookingAt()) {
                boolean raised = i > 0 && lines.get(i - 1).strip().startsWith("raise " + thrown.group(1));
                return ACCIDENT.matcher(thrown.group(1)).matches()
                        && !raised
                        && !NAMES_LINE.matcher(lines.get(i)).find();
            }
        }
        return false;
    }
}
