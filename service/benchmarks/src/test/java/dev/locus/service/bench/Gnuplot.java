package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.actuator.Box;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationPage;
import dev.locus.parser.Expr;
import dev.locus.parser.Program;
import dev.locus.parser.Stmt;
import dev.locus.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** One live gnuplot process, and scripts that draw the same curves as a program on a picture of the same size. */
final class Gnuplot implements AutoCloseable {
    final Path picture = Files.createTempFile("gnuplot", ".png");

    private final Process process =
            new ProcessBuilder("gnuplot").redirectErrorStream(true).start();

    Gnuplot() throws IOException {}

    void draw(String script) throws IOException {
        process.outputWriter(UTF_8).append(script).flush();
        String answer = process.inputReader(UTF_8).readLine();
        if (!"drawn".equals(answer)) {
            throw new IOException("gnuplot said: " + answer);
        }
    }

    /** For programs of settings and loops only. The settings are folded into each curve's formula. */
    String script(String source, Box frame) {
        OperationPage page = new OperationPage(0, 5_000_000);
        Program program = new Interpreter().analyze(Job.of(source), false, page).ast();
        Map<Span, List<Operation>> made = page.operations().stream().collect(Collectors.groupingBy(Operation::at));
        Map<Op, Operation> settings = new EnumMap<>(Map.of(
                Op.SET_ORIGIN, new Operation(Op.SET_ORIGIN, 0, 0, 0, Span.START),
                Op.SET_SCALE, new Operation(Op.SET_SCALE, 1, 1, 0, Span.START),
                Op.SET_ROT, new Operation(Op.SET_ROT, 0, 0, 0, Span.START)));
        Map<String, List<String>> curvesByRange = new LinkedHashMap<>();
        for (Stmt statement : program.statements()) {
            List<Operation> operations = made.getOrDefault(statement.span(), List.of());
            if (statement instanceof Stmt.For loop && loop.body() instanceof Stmt.Draw draw) {
                String range = "set samples %d; plot [t=%s:%s] "
                        .formatted(
                                Math.max(2, operations.size()),
                                formula(source, loop.from()),
                                formula(source, loop.to()));
                curvesByRange
                        .computeIfAbsent(range, key -> new ArrayList<>())
                        .add(curve(formula(source, draw.x()), formula(source, draw.y()), settings));
            } else {
                operations.forEach(operation -> settings.put(operation.op(), operation));
            }
        }
        StringBuilder script = new StringBuilder("""
                set term png size %d,%d; set output '%s'; set print '-'; set parametric; set margins 0,0,0,0
                unset border; unset tics; unset key; set xrange [%d:%d]; set yrange [%d:%d]; set multiplot
                """.formatted(
                frame.width(), frame.height(), picture, frame.left(), frame.right(), frame.bottom(), frame.top()));
        curvesByRange.forEach((range, curves) ->
                script.append(range).append(String.join(", ", curves)).append('\n'));
        return script + "unset multiplot; unset output; print 'drawn'\n";
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        Files.delete(picture);
    }

    private static String curve(String x, String y, Map<Op, Operation> settings) {
        Operation origin = settings.get(Op.SET_ORIGIN);
        Operation scale = settings.get(Op.SET_SCALE);
        double cos = Math.cos(settings.get(Op.SET_ROT).a());
        double sin = Math.sin(settings.get(Op.SET_ROT).a());
        return origin.a() + term(scale.a() * cos, x) + term(scale.b() * sin, y) + ", " + origin.b()
                + term(scale.b() * cos, y) + term(-scale.a() * sin, x) + " with dots lc 0";
    }

    private static String term(double factor, String formula) {
        return factor == 0 ? "" : "+" + factor + "*(" + formula + ")";
    }

    // gnuplot divides whole numbers as integers.
    private static String formula(String source, Expr expr) {
        return source.substring(expr.span().start(), expr.span().end())
                .toLowerCase(Locale.ROOT)
                .replace("^", "**")
                .replace("ln", "log")
                .replaceAll("(?<![\\w.])(\\d+)(?![\\w.])", "$1.0")
                .replaceAll("\\s", "");
    }
}
