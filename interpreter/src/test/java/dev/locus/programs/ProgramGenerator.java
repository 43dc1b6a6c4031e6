package dev.locus.programs;

import static java.util.stream.Collectors.joining;

import dev.locus.programs.Callee.Purity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes whole programs that compile, and that use everything on which the tiers could disagree. Nearly all end within
 * a few million steps, and some end with a run-time error.
 */
public final class ProgramGenerator {
    static final List<String> GLOBALS = List.of("g0", "g1", "g2");

    /** Past the threshold at which {@code auto} compiles a function. */
    private static final int HOT_TURNS = 56_000;

    private static final int WARM_TURNS = 300;
    private static final int FUNCTION_ALLOWANCE = 120;
    private static final int TOP_LEVEL_ALLOWANCE = 12_000;

    /** The writers of one body. */
    private record Writers(Body body, ExpressionWriter expressions, StatementWriter statements) {}

    private final Dice dice;
    private final List<Callee> callees = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    private ProgramGenerator(Random random) {
        dice = new Dice(random);
    }

    /** The same sequence of numbers gives the same program. */
    public static String program(Random random) {
        return new ProgramGenerator(random).write();
    }

    private String write() {
        // Without it, one NaN would spread to every later value and hide all differences there.
        text.append("def tame(a) = if abs(a) <= 1.5 then a else if a == a then atan(a) else 0.25;\n");
        smallFunction();
        for (int i = dice.between(3, 8); i > 0; i--) {
            switch (dice.below(8)) {
                case 0, 1 -> smallFunction();
                case 2, 3 -> blockFunction(Purity.PURE);
                case 4 -> blockFunction(Purity.EFFECTS);
                case 5 -> mutualRecursion();
                default -> generator();
            }
        }
        topLevel();
        return text.toString();
    }

    private void topLevel() {
        text.append("g0 = 2;\ng1 = -0.75;\ng2 = 0.3;\n");
        Writers top = writers(new Body(true, Purity.EFFECTS, TOP_LEVEL_ALLOWANCE));
        if (dice.oneIn(8)) {
            recursionInGeneratorLoop();
        }
        int parts = dice.between(3, 7);
        int hotPart = dice.oneIn(8) ? dice.below(parts) : -1;
        for (int part = 0; part < parts; part++) {
            if (part == hotPart) {
                busyCode(top, HOT_TURNS);
                continue;
            }
            switch (dice.below(12)) {
                case 0, 1 -> text.append(top.statements().curve());
                case 2, 3 -> text.append(top.statements().generatorLoop(1));
                case 4, 5 -> busyCode(top, WARM_TURNS);
                case 6 -> deepRecursion();
                case 7 ->
                    text.append(
                            dice.oneIn(6)
                                    ? top.statements().longCurve()
                                    : top.statements().any(3));
                default -> text.append(top.statements().any(3));
            }
        }
        if (dice.oneIn(10)) {
            // The steps of a thick pen decide where a trace that skips ahead meets the limit.
            text.append("size is 9;\nfor g2 from 1 to 4000 step 1 {\ndraw (g2, g1);\ng1 = tame(g1 + g2);\n}\n");
        }
        top.body().readable.forEach(name -> text.append("draw (" + name + ", 0);\n"));
    }

    private void smallFunction() {
        List<String> parameters = List.of("a", "b", "c").subList(0, dice.below(4));
        Writers function = function(Purity.STRAIGHT_LINE, parameters);
        String name = newName("small");
        text.append(heading(name, parameters) + " = " + function.expressions().any(2) + ";\n");
        publish(name, parameters.size(), function.body());
    }

    private void blockFunction(Purity purity) {
        List<String> parameters = List.of("a", "b", "c").subList(0, dice.between(1, 3));
        Writers function = function(purity, parameters);
        String name = newName(purity == Purity.PURE ? "pure" : "effect");
        text.append(heading(name, parameters) + " {\n" + function.statements().several(4, 2));
        if (!dice.oneIn(8)) {
            // Every local has a part in the result.
            List<String> names = function.body().readable;
            String locals = names.stream()
                    .skip(GLOBALS.size() + 1L)
                    .map(local -> " + tame(" + local + ")")
                    .collect(joining());
            text.append("return " + function.expressions().any(2) + locals + ";\n");
        }
        text.append("}\n");
        publish(name, parameters.size(), function.body());
    }

    /** Two functions that call themselves and each other. One may be pure but for what the other does. */
    private void mutualRecursion() {
        int depth = dice.between(2, 5);
        Purity purity = dice.oneIn(3) ? Purity.EFFECTS : Purity.PURE;
        String first = newName("ping");
        String second = newName("pong");
        Writers one = function(Purity.PURE, List.of("n", "a"));
        Writers other = function(purity, List.of("n", "a"));
        text.append("def %s(n, a) = if n < 1 then %s else %s(n - 1, %s) %s %s(n - 2, a + 1);\n"
                .formatted(
                        first,
                        one.expressions().any(1),
                        second,
                        one.expressions().any(1),
                        dice.pick("+", "-", "*", "or", "and", "<"),
                        dice.pick(first, second)));
        text.append("def %s(n, a) {\nif n < 1 { return a; }\n%sreturn %s - %s(n - 1, %s);\n}\n"
                .formatted(
                        second,
                        other.statements().several(2, 1),
                        other.expressions().any(1),
                        dice.pick(first, first, second),
                        other.expressions().any(1)));
        long work = (one.body().work + other.body().work) * depth;
        callees.add(new Callee(first, 2, 0, depth, purity, work, 0));
    }

    private void generator() {
        boolean recursive = dice.oneIn(3);
        List<String> parameters = List.of(recursive ? "n" : "b", "a");
        Writers function = function(Purity.EFFECTS, parameters);
        Body body = function.body();
        StatementWriter statements = function.statements();
        body.yields = dice.between(1, 3);
        String name = newName("gen");
        text.append(heading(name, parameters) + " {\n" + statements.yielding() + statements.several(2, 2));
        int depth = recursive ? dice.between(2, 6) : 0;
        if (recursive) {
            String names = String.join(", ", List.of("z0", "z1", "z2").subList(0, body.yields));
            text.append("if n > 0 {\nfor %s in %s(n - 1, a + 1) {\nyield %s;\n%s}\n}\n"
                    .formatted(
                            names,
                            name,
                            names,
                            dice.oneIn(3) ? "if z0 > a { break; }\n" : dice.oneIn(2) ? statements.any(0) : ""));
        } else if (dice.oneIn(2)) {
            text.append(statements.generatorLoop(1));
        } else {
            body.turns = dice.oneIn(3) ? 130 : 4;
            text.append("for " + body.newCounter() + " from 1 to " + body.turns + " step 1 {\n");
            text.append(statements.yielding() + statements.any(0) + "}\n");
            body.turns = 1;
        }
        text.append(statements.any(0) + "}\n");
        long calls = depth + 1L;
        callees.add(
                new Callee(name, 2, body.yields, depth, Purity.EFFECTS, body.work * calls, body.yieldTurns * calls));
    }

    /** A generator that the jit has inlined still counts as a call. It comes first, so that a low depth limit is met here. */
    private void recursionInGeneratorLoop() {
        text.append("def rung(n) { yield tame(n); }\n");
        text.append("def ladder(n) {\nfor z in rung(n) {\ndraw (z, n);\nif n > 0 { ladder(n - 1); }\n}\n}\n");
        text.append("ladder(" + dice.between(1, 9) + ");\n");
    }

    /** Deeper than the walker and the jit go on the Java stack, and at times deeper than the limit. */
    private void deepRecursion() {
        int depth = dice.pick(List.of(40, 150, 300, 700, 1_500, 4_094, 4_095, 4_096));
        Writers function = function(dice.oneIn(4) ? Purity.EFFECTS : Purity.PURE, List.of("n", "a"));
        function.body().allowance = 10;
        String name = "deep" + text.length();
        String term = function.expressions().any(1);
        if (dice.oneIn(4)) {
            text.append(
                    "def %1$s(n, a) {\nif n > 0 { for z in %1$s(n - 1, a + 1) { yield z + 1; } }\nelse { yield %2$s; yield a; }\n}\n"
                            .formatted(name, term));
            text.append("for x0 in " + name + "(" + depth + ", g0) draw (x0, 1);\n");
        } else {
            text.append(
                    "def %1$s(n, a) = if n < 1 then a else tame(%2$s) + %1$s(n - 1, a + 1);\n".formatted(name, term));
            text.append("draw (" + name + "(" + depth + ", g0), 1);\n");
        }
    }

    /** Code that changes tier as it runs: a loop at the top level, a loop in a function, or a tree of calls. */
    private void busyCode(Writers top, int turns) {
        Purity purity = dice.oneIn(5) ? Purity.EFFECTS : Purity.PURE;
        long allowance = turns * (turns == HOT_TURNS ? 12L : 100L);
        if (dice.oneIn(3)) {
            top.body().purity = purity;
            top.body().allowance = allowance;
            text.append(top.statements().summingLoop(turns) + "draw (sum, 2);\n");
            top.body().purity = Purity.EFFECTS;
            top.body().allowance = TOP_LEVEL_ALLOWANCE;
            return;
        }
        String name = "busy" + text.length();
        Writers function = function(purity, List.of("n", "a"));
        // Each call finds another value in a global.
        int calls = dice.between(1, 4);
        int share = calls == 1 ? turns : turns / (calls - 1);
        int height = Integer.SIZE - Integer.numberOfLeadingZeros(share / 2);
        if (dice.oneIn(2)) {
            function.body().allowance = allowance / calls;
            text.append("def " + name + "(n, a) {\nsum = a;\n"
                    + function.statements().summingLoop(share));
            text.append("return sum;\n}\n");
        } else {
            function.body().allowance = 10;
            text.append("def %1$s(n, a) = if n < 1 then tame(%2$s) else %1$s(n - 1, a + g0) + %1$s(n - 1, a / 2);\n"
                    .formatted(name, function.expressions().any(2)));
        }
        text.append("for g0 from 1 to " + calls + " step 1 {\ndraw (" + name + "(" + height + ", g1), 3);\n");
        text.append(dice.pick("g1", "g2", "T") + " = " + top.expressions().finite(1) + ";\n}\n");
    }

    private Writers function(Purity purity, List<String> parameters) {
        Body body = new Body(false, purity, FUNCTION_ALLOWANCE);
        parameters.forEach(body::assigned);
        return writers(body);
    }

    private Writers writers(Body body) {
        ExpressionWriter expressions = new ExpressionWriter(dice, body, callees);
        return new Writers(body, expressions, new StatementWriter(dice, body, expressions));
    }

    private void publish(String name, int arity, Body body) {
        callees.add(new Callee(name, arity, 0, 0, body.purity, body.work, 0));
    }

    private String newName(String stem) {
        return stem + callees.size();
    }

    private static String heading(String name, List<String> parameters) {
        return "def " + name + "(" + String.join(", ", parameters) + ")";
    }
}
