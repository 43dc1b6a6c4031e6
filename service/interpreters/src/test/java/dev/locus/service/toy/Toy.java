package dev.locus.service.toy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An interpreter of the course dialect such as a student hands in. It follows docs/student/language.md, uses nothing of Locus,
 * and prints as the course does and {@code locus dump} does not.
 */
public final class Toy {
    /** A run's exit status and its two streams. */
    public record Printed(int status, String out, String err) {}

    private Toy() {}

    /** Takes the names of any faults, then a stage and a file. */
    public static void main(String[] args) throws IOException {
        Set<Fault> faults =
                Arrays.stream(args, 0, args.length - 2).map(Fault::valueOf).collect(Collectors.toSet());
        Printed printed = run(args[args.length - 2], Files.readString(Path.of(args[args.length - 1])), faults);
        System.out.print(printed.out());
        System.err.print(printed.err());
        System.exit(printed.status());
    }

    public static Printed run(String stage, String source, Set<Fault> faults) {
        return run(stage, source, faults, Set.of());
    }

    static Printed run(String stage, String source, Set<Fault> faults, Set<Habit> habits) {
        List<Lexeme> tokens = stage.equals("points") ? scanToDraw(source, faults) : ToyScanner.scan(source, faults);
        if (stage.equals("tokens")) {
            return new Printed(0, new TokenListing(tokens, habits).print() + "\n", "");
        }
        StringBuilder out = new StringBuilder();
        try {
            interpret(new ToyParser(tokens, faults), stage.equals("trees"), faults, habits, out);
            return new Printed(0, out.toString(), "");
        } catch (Rejection e) {
            return new Printed(
                    faults.contains(Fault.ERROR_IS_A_SIGNAL) ? 139 : 1, out.toString(), complaint(e, faults, habits));
        }
    }

    private static List<Lexeme> scanToDraw(String source, Set<Fault> faults) {
        return ToyScanner.scan(
                faults.contains(Fault.BLANK_LINE_ENDS_DRAWING) ? source.split("\n\n", 2)[0] : source,
                faults.contains(Fault.DRAWING_NEEDS_CAPITALS) ? Set.of(Fault.CASE_SENSITIVE) : faults);
    }

    private static String complaint(Rejection error, Set<Fault> faults, Set<Habit> habits) {
        int line = faults.contains(Fault.WRONG_ERROR_LINE) ? 1 : error.line;
        String thrown = "Exception in thread \"main\" %s\n\tat Parser.atom(Parser.java:%d)\n";
        if (faults.contains(Fault.ERROR_LISTS_EVERY_LINE)) {
            return "Error in line 1 2 3 4 5 6 7 8 9\n";
        } else if (faults.contains(Fault.ERROR_IS_A_NULL_POINTER)) {
            return thrown.formatted("java.lang.NullPointerException", line);
        }
        String message = "Line No " + line + ": " + error.getMessage();
        return habits.contains(Habit.ERRORS_THROWN)
                ? thrown.formatted("java.lang.RuntimeException: " + message, 1)
                : message + "\n";
    }

    private static void interpret(
            ToyParser parser, boolean trees, Set<Fault> faults, Set<Habit> habits, StringBuilder out) throws Rejection {
        Plotter plotter = new Plotter(faults, habits.contains(Habit.FOUR_PIXELS) ? 2 : 1, out);
        while (!parser.atEnd()) {
            ToyParser.Sentence statement = parser.statement();
            if (parser.atEnd() && faults.contains(Fault.LAST_STATEMENT_LOST)) {
                return;
            }
            if (trees) {
                print(
                        habits.contains(Habit.SUBTREES_TWICE) ? statement.finished() : statement.parts(),
                        habits.contains(Habit.TRACES),
                        out);
            } else {
                plotter.run(statement);
            }
        }
    }

    // With traces, each tree starts further in than the one before.
    private static void print(List<Tree> trees, boolean traced, StringBuilder out) {
        for (int i = 0; i < trees.size(); i++) {
            out.append(traced ? "matchtoken (\nmatch token 2\nenter in expression\n" : "");
            trees.get(i).print(out, traced ? i : 0);
            out.append(traced ? "exit from expression\n" : "");
        }
    }
}
