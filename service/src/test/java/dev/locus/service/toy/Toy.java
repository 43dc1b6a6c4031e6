package dev.locus.service.toy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An interpreter of the course dialect such as a student hands in. It follows docs/language.md, uses nothing of Locus,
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
        List<Lexeme> tokens = ToyScanner.scan(source, faults);
        StringBuilder out = new StringBuilder();
        try {
            if (stage.equals("tokens")) {
                list(tokens, out);
            } else {
                interpret(new ToyParser(tokens, faults), stage.equals("trees"), faults, out);
            }
            return new Printed(0, out.toString(), "");
        } catch (Rejection e) {
            int line = faults.contains(Fault.WRONG_ERROR_LINE) ? 1 : e.line;
            return new Printed(1, out.toString(), "Line No " + line + ": " + e.getMessage() + "\n");
        }
    }

    private static void list(List<Lexeme> tokens, StringBuilder out) {
        out.append("Type, Lexeme, Value, FuncPtr\n");
        for (Lexeme token : tokens) {
            String function = token.kind().equals("FUNC") ? "0x401a30" : "NULL";
            out.append(String.format(
                    Locale.ROOT, "%s, %s, %f, %s\n", token.kind(), token.text(), token.value(), function));
        }
    }

    private static void interpret(ToyParser parser, boolean trees, Set<Fault> faults, StringBuilder out)
            throws Rejection {
        Plotter plotter = new Plotter(faults, out);
        while (!parser.atEnd()) {
            ToyParser.Sentence statement = parser.statement();
            if (parser.atEnd() && faults.contains(Fault.LAST_STATEMENT_LOST)) {
                return;
            }
            if (trees) {
                statement.parts().forEach(part -> part.print(out, 0));
            } else {
                plotter.run(statement);
            }
        }
    }
}
