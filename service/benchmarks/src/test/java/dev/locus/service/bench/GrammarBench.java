package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.locus.Interpreter;
import dev.locus.service.archive.Archives;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.AssignmentFiles;
import dev.locus.service.assignment.AssignmentYaml;
import dev.locus.service.assignment.PreparedQuestion;
import dev.locus.service.assignment.Variant;
import dev.locus.service.drawing.compare.Grader;
import dev.locus.service.grade.Grade;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.runs.Isolates;
import dev.locus.source.Limits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Marking a grammar, beside marking a wrong drawing; and one that is ten times as large. */
final class GrammarBench {
    private GrammarBench() {}

    static void run() throws Exception {
        Interpreter interpreter = new Interpreter();
        Grader grader = GradeBench.grader(interpreter, GradeBench.FIGURE);
        byte[] drawing = GradeBench.FIGURE.replace("PI/7", "-PI/7").getBytes(UTF_8);
        List<PreparedQuestion> questions = List.of(
                question(grammar(1, "%1$s -> %1$s %2$s %3$s | %3$s")),
                question(grammar(10, "%1$s -> %1$s %2$s %3$s | %3$s")));
        Bench.heading(
                "Answer", "Score", "FML's size, ms", "A wrong drawing, ms", "Time", "Ten times as large, ms", "Growth");
        Map<String, IntFunction<String>> answers = new LinkedHashMap<>();
        answers.put("right, in EBNF", size -> grammar(size, "%1$s -> %3$s { %2$s %3$s }"));
        answers.put(
                "one slip",
                size -> grammar(size, "%1$s -> %3$s { %2$s %3$s }").replace("POWER Component0", "POWER Atom0"));
        answers.put("all grouped from the right", size -> grammar(size, "%1$s -> %3$s [ %2$s %1$s ]"));
        for (Map.Entry<String, IntFunction<String>> row : answers.entrySet()) {
            IntFunction<String> answer = row.getValue();
            Callable<Grade> small = () -> questions
                    .get(0)
                    .grade(
                            Isolates.current(interpreter),
                            Answer.of(answer.apply(1).getBytes(UTF_8)));
            Callable<Grade> large = () -> questions
                    .get(1)
                    .grade(
                            Isolates.current(interpreter),
                            Answer.of(answer.apply(10).getBytes(UTF_8)));
            double[] ms = Stopwatch.race(small::call, () -> grader.grade(interpreter, drawing), large::call);
            Bench.row(
                    row.getKey(),
                    small.call().score() + " and " + large.call().score(),
                    ms[0],
                    ms[1],
                    Bench.ratio(ms[0], ms[1]),
                    ms[2],
                    Bench.ratio(ms[2], ms[0]));
        }
    }

    /** That many copies of FML's statements and expressions, each with its own keywords. {@code level} is the rule of a binary operator. */
    private static String grammar(int copies, String level) {
        String one = """
    Statement -> ORIGIN# IS L_BRACKET Expr# COMMA Expr# R_BRACKET | SCALE# IS L_BRACKET Expr# COMMA Expr# R_BRACKET | ROT# IS Expr#
    Statement -> FOR# T FROM Expr# TO Expr# STEP Expr# DRAW L_BRACKET Expr# COMMA Expr# R_BRACKET
    Factor# -> (PLUS# | MINUS#) Factor# | Component#
    Component# -> Atom# [ POWER Component# ]
    Atom# -> CONST_ID | T | FUNC L_BRACKET Expr# R_BRACKET | L_BRACKET Expr# R_BRACKET
    """ + level.formatted("Expr#", "(PLUS# | MINUS#)", "Term#") + "\n"
                + level.formatted("Term#", "(MUL# | DIV#)", "Factor#") + "\n";
        return "Program -> { Statement SEMICO }\n"
                + IntStream.range(0, copies)
                        .mapToObj(copy -> one.replace("#", Integer.toString(copy)))
                        .collect(joining());
    }

    private static PreparedQuestion question(String reference) {
        byte[] yaml =
                "version: 1\nquestions: [{name: g, type: grammar, points: 100, reference: g.txt}]".getBytes(UTF_8);
        return AssignmentYaml.read(
                        Isolates.alone(),
                        AssignmentFiles.ofArchive(
                                Archives.zip(Map.of("assignment.yaml", yaml, "g.txt", reference.getBytes(UTF_8)))))
                .question("g")
                .definition()
                .prepare(Isolates.alone(), Variant.NONE, new Options(Option.OF_GRADE), Limits.DEFAULT);
    }
}
