package dev.locus.service.interpreters.printed;

import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The lines of the program that an error message names. A number that is called a line counts before any other number,
 * and one in a complaint before one elsewhere. The lines in a stack trace are the interpreter's own, and never count.
 */
final class ErrorMessage {
    // A line, a column and the offending token.
    private static final int MOST_NUMBERS_A_LINE = 3;
    // An interpreter may also name the line on which the statement began.
    private static final int MOST_ALTERNATIVES = 2;
    private static final String WHOLE = "(?<![\\d.])\\d{1,9}+(?!\\.?\\d)";
    private static final Pattern NUMBER = Pattern.compile(WHOLE);
    private static final Pattern CALLED_LINE = Pattern.compile(
            "(?i)(?:(?<![a-z])(?:line|row)s?[ _]?(?:no|num|number)?|行号|行数)" + "[\\s.:：=#\\[(\"']{0,12}+(" + WHOLE
                    + "(?:(?:[ ,]{1,3}+" + WHOLE + "){2,9}+)?)|(" + WHOLE + ") {0,3}+行");
    // In "program.fml:3:14" the second number is a column.
    private static final Pattern COLUMN =
            Pattern.compile("(?i)(?<=\\d):\\d++(?![\\d.])|\\bcol(?:umn)?[ .:=]{0,3}+\\d++");
    private static final Pattern COMPLAINT =
            Pattern.compile("(?i)err|exception|fail|expect|invalid|illegal|missing|unknown|错|非法|不符");
    private static final Pattern PYTHON_FRAME = Pattern.compile("\\s++File \"(?:[^\"]*\\.pyw?|<[^\"]*+)\", line \\d");
    private static final Pattern OWN_PLACE =
            Pattern.compile("\\.(?:java|kt|scala|py|c|cc|cpp|cxx|h|hpp|cs|rs|go|m?js|ts):(?:line )?\\d++(?::\\d++)?");
    private static final Pattern OTHER_FRAME =
            Pattern.compile("\\s++(?:at [\\w$.<>/]++ ?\\(|at node:|\\.\\.\\. \\d++ more)");

    private final Set<Integer> calledInComplaints = new LinkedHashSet<>();
    private final Set<Integer> called = new LinkedHashSet<>();
    private final Set<Integer> bareInComplaints = new LinkedHashSet<>();
    private final Set<Integer> bare = new LinkedHashSet<>();
    private final int lastLine;
    private boolean inPythonFrame;

    /** Only the printed lines that pass the filter are read. {@code lastLine} is the program's. */
    ErrorMessage(String printed, Predicate<String> filter, int lastLine, RunContext context) {
        this.lastLine = lastLine;
        PrintedLines.of(printed, context).forEachOrdered(line -> {
            // Python quotes the interpreter's source under each frame.
            inPythonFrame = PYTHON_FRAME.matcher(line).lookingAt() || (inPythonFrame && line.startsWith("    "));
            if (!inPythonFrame && !OTHER_FRAME.matcher(line).lookingAt() && filter.test(line)) {
                read(OWN_PLACE.matcher(line).replaceAll(""));
            }
        });
    }

    boolean namesOneOf(Set<Integer> right) {
        if (!calledInComplaints.isEmpty()) {
            // A parser that recovers goes on to report further errors.
            return isAmongFew(calledInComplaints, right) || isAt(0, calledInComplaints, right);
        } else if (!called.isEmpty()) {
            // These may also be a trace of the lines that were read, which ends at the error.
            return isAmongFew(called, right) || isAt(0, called, right) || isAt(called.size() - 1, called, right);
        }
        return isAmongFew(bareInComplaints.isEmpty() ? bare : bareInComplaints, right);
    }

    private static boolean isAmongFew(Set<Integer> named, Set<Integer> right) {
        return named.size() <= MOST_ALTERNATIVES && named.stream().anyMatch(right::contains);
    }

    private boolean isAt(int index, Set<Integer> named, Set<Integer> right) {
        return named.stream().allMatch(this::couldBeLine)
                && right.contains(List.copyOf(named).get(index));
    }

    private boolean couldBeLine(int number) {
        return number >= 1 && number <= lastLine + 1;
    }

    private void read(String line) {
        boolean complains = COMPLAINT.matcher(line).find();
        List<Integer> lines = new ArrayList<>();
        Matcher naming = CALLED_LINE.matcher(line);
        while (lines.size() <= MOST_NUMBERS_A_LINE && naming.find()) {
            lines.addAll(numbers(naming.group(naming.group(1) == null ? 2 : 1)));
        }
        if (lines.isEmpty()) {
            List<Integer> numbers = numbers(COLUMN.matcher(line).replaceAll(""));
            if (numbers.size() <= MOST_NUMBERS_A_LINE && (complains || !PrintedLines.isTrace(line))) {
                numbers.stream().filter(this::couldBeLine).forEach((complains ? bareInComplaints : bare)::add);
            }
        } else if (lines.size() <= MOST_NUMBERS_A_LINE && Set.copyOf(lines).size() <= MOST_ALTERNATIVES) {
            (complains ? calledInComplaints : called).addAll(lines);
        }
    }

    private static List<Integer> numbers(String text) {
        return NUMBER.matcher(text)
                .results()
                .limit(MOST_NUMBERS_A_LINE + 1)
                .map(number -> Integer.parseInt(number.group()))
                .toList();
    }
}
