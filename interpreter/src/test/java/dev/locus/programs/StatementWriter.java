package dev.locus.programs;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the statements of one body, each on lines of its own, so that a program can be shrunk by lines. */
final class StatementWriter {
    private final Dice dice;
    private final Body body;
    private final ExpressionWriter expressions;
    private int openLoops;

    StatementWriter(Dice dice, Body body, ExpressionWriter expressions) {
        this.dice = dice;
        this.body = body;
        this.expressions = expressions;
    }

    String several(int most, int depth) {
        return Stream.generate(() -> any(depth)).limit(dice.between(1, most)).collect(joining());
    }

    String any(int depth) {
        return switch (dice.below(depth <= 0 ? 7 : 15)) {
            case 0 -> assignment();
            case 1 ->
                dice.oneIn(8) ? variable() + " = print(" + expressions.list(dice.below(3), 1) + ");\n" : assignment();
            case 2 -> body.yields > 0 ? yielding() : assignment();
            case 3, 4 -> hasEffects() ? draw() : assignment();
            case 5 -> hasEffects() ? setting() : exit();
            case 6 -> dice.oneIn(2) ? callAlone() : exit();
            case 7, 8 -> choice(depth - 1);
            case 9, 10 -> countedLoop(depth - 1);
            case 11 -> whileLoop(turns(), () -> several(3, depth - 1));
            case 12 -> hasEffects() ? curve() : countedLoop(depth - 1);
            default -> hasEffects() ? generatorLoop(depth - 1) : choice(depth - 1);
        };
    }

    String yielding() {
        body.yieldTurns += body.turns;
        return "yield " + expressions.list(body.yields, 2) + ";\n";
    }

    /** A loop of many turns, which adds up a value of each in {@code sum}, so that no wrong turn goes unseen. */
    String summingLoop(int turns) {
        body.assigned("sum");
        Supplier<String> inside = () -> {
            String before = dice.oneIn(2) ? assignment() : "";
            String term = expressions.callable(false).isPresent() && !dice.oneIn(4)
                    ? expressions.call(expressions.callable(false).orElseThrow(), 1)
                    : expressions.any(2);
            String adding = dice.oneIn(2)
                    ? "sum = sum + tame(" + term + ");\n"
                    : body.assigned("term") + " = " + term + ";\nif abs(term) < 1e6 { sum = sum + term; }\n";
            String leaving = dice.oneIn(6) ? "if sum > " + turns / 2 + " { break; }\n" : "";
            return before + adding + leaving;
        };
        return dice.oneIn(3)
                ? whileLoop(turns, inside)
                : "for " + body.newCounter() + " from 1 to " + turns + " step 1 " + loopBlock(turns, inside);
    }

    /** A loop that draws a curve, mostly of the kind that lanes take. */
    String curve() {
        int turns = body.affords(300) && !dice.oneIn(4) ? dice.between(100, 600) : turns();
        String header = header(turns, dice.oneIn(4) ? variable() : "T");
        Callee.Purity outside = body.purity;
        body.purity = dice.oneIn(5) ? outside : Callee.Purity.STRAIGHT_LINE;
        Supplier<String> point = () -> "draw (" + expressions.any(3) + ", T + " + blockwise() + ")";
        boolean isBlock = dice.oneIn(3);
        String inside = repeated(
                turns,
                isBlock
                        ? () -> "{\n" + assignment() + point.get() + ";\n"
                                + (dice.oneIn(2) ? assignment() + point.get() + ";\n" : "") + "}\n"
                        : point);
        body.purity = outside;
        String loop = header + inside + (isBlock ? "" : tint());
        // From the third time on, the lanes find some values among the blocks that they have kept.
        return body.topLevel && body.turns == 1 && dice.oneIn(4) ? loop.repeat(3) : loop;
    }

    /** One that idle isolates may help with. Its last stretch is short, or meets a counter that stops moving. */
    String longCurve() {
        String range =
                dice.oneIn(4) ? "2 ** 53 - 17000 to 2 ** 54 step 1" : "-0.7 to " + dice.between(17, 19) + " step 0.001";
        return "for T from " + range + " {\n" + body.assigned("wave") + " = sin(T) * g0;\ndraw (mod(T + 1, 0.7), "
                + dice.pick("wave", "ln(wave)", "atan2(wave, T)") + ");\n" + (dice.oneIn(2) ? "draw (T, wave);\n" : "")
                + "}\n";
    }

    /** Often one of the forms that the lanes have code of their own for. */
    private String blockwise() {
        String any = expressions.any(2);
        return dice.pick(
                any,
                any,
                "exp(sin(T) * " + dice.pick("0.2", "3") + " + 0.01) + " + any,
                "(T - 1.7) ** " + dice.pick("3", "-2", "1.3", "T"),
                "(if sin(9 * T) > 0 then " + any + " else cos(9 * T))");
    }

    String generatorLoop(int depth) {
        Optional<Callee> found = expressions.callable(true);
        if (found.isEmpty()) {
            return assignment();
        }
        Callee generator = found.get();
        String call = expressions.call(generator, 1);
        String names = IntStream.range(0, generator.yields())
                .mapToObj(i -> body.assigned(i == 0 && dice.oneIn(4) ? "T" : (body.topLevel ? "x" : "y") + i))
                .collect(joining(", "));
        String header = "for " + names + " in " + call + " ";
        if (dice.oneIn(4)) {
            return header + repeated(generator.turns(), this::draw);
        }
        return header + loopBlock(generator.turns(), () -> (body.yields > 0 ? yielding() : draw()) + several(2, depth));
    }

    private boolean hasEffects() {
        return body.purity == Callee.Purity.EFFECTS;
    }

    private String variable() {
        if (hasEffects() && dice.oneIn(6)) {
            return "T";
        }
        // In a function, a global's name makes a local that hides it.
        return body.assigned(
                body.topLevel || dice.oneIn(20) ? dice.pick(ProgramGenerator.GLOBALS) : dice.pick("a", "u", "v", "w"));
    }

    private String assignment() {
        String value = body.topLevel && !dice.oneIn(4) ? expressions.finite(3) : expressions.any(2);
        return variable() + " = " + value + ";\n";
    }

    private String draw() {
        return "draw (" + expressions.list(2, 2) + ")" + tint();
    }

    private String tint() {
        return (dice.oneIn(4) ? " of " + expressions.colour() : "") + ";\n";
    }

    private String setting() {
        return switch (dice.below(8)) {
            case 0, 1 -> dice.pick("origin", "scale") + " is (" + expressions.finite(1) + ", 2);\n";
            case 2, 3 -> "rot is " + expressions.finite(2) + ";\n";
            case 4 -> dice.pick("color", "background") + " is " + expressions.colour() + ";\n";
            case 5, 6 -> "size is 2 + " + expressions.finite(1) + ";\n";
            default -> "clear;\n";
        };
    }

    private String callAlone() {
        return expressions
                .callable(false)
                .map(callee -> expressions.call(callee, 1) + ";\n")
                .orElseGet(this::assignment);
    }

    private String exit() {
        if (openLoops > 0 && (body.topLevel || !dice.oneIn(3))) {
            return "if " + expressions.condition(1) + " { break; }\n";
        }
        if (body.topLevel) {
            return assignment();
        }
        String value = body.yields > 0 || dice.oneIn(6) ? "" : " " + expressions.any(2);
        return "if " + expressions.condition(1) + " { return" + value + "; }\n";
    }

    private String choice(int depth) {
        StringBuilder text = new StringBuilder("if " + expressions.condition(2) + " {\n" + several(2, depth));
        while (dice.oneIn(4)) {
            text.append("} else if " + expressions.condition(1) + " {\n" + several(2, depth));
        }
        return text + (dice.oneIn(2) ? "} else {\n" + several(2, depth) : "") + "}\n";
    }

    private int turns() {
        return body.affords(1_000) && dice.oneIn(3) ? dice.between(90, 220) : dice.between(1, body.affords(50) ? 6 : 2);
    }

    private String countedLoop(int depth) {
        int turns = turns();
        return header(turns, dice.oneIn(2) ? variable() : body.newCounter())
                + loopBlock(turns, () -> several(3, depth));
    }

    private String header(int turns, String variable) {
        String range = switch (dice.below(dice.oneIn(6) ? 11 : 5)) {
            case 0 -> "1 to " + turns + " step 1";
            case 1 -> "1 to " + turns + ".5 step 1";
            case 2 -> -turns / 20.0 + " to " + turns / 20.0 + " step 0.1";
            case 3 -> turns / 8.0 + " to " + -turns / 8.0 + " step -1 / 4";
            case 4 -> expressions.finite(1) + " to " + turns + " step 2 + " + expressions.finite(0) + " / 2";
            case 5 -> "1 to 1 step 0";
            case 6 -> "1 to 2 step 0";
            case 7 -> "1 to 0 step 1";
            case 9 -> "1 to 1 / 0 step 1";
            case 8 -> "0 to 1 step -1";
            // The counter sticks at 2 ** 53.
            default -> "2 ** 53 - " + turns + " to 2 ** 54 step 1";
        };
        return "for " + variable + " from " + range + " ";
    }

    private String whileLoop(int turns, Supplier<String> inside) {
        String counter = body.newCounter();
        String advance = counter + " = " + counter + " + 1;\n";
        String start = counter + " = 0;\nwhile ";
        if (dice.oneIn(4)) {
            return start + "1 "
                    + loopBlock(
                            turns, () -> "if " + counter + " >= " + turns + " { break; }\n" + advance + inside.get());
        }
        String further = dice.oneIn(4) ? " and not " + repeated(turns, () -> expressions.any(1)) + " > 50" : "";
        return start + counter + " < " + turns + further + " " + loopBlock(turns, () -> advance + inside.get());
    }

    private String loopBlock(long turns, Supplier<String> inside) {
        openLoops++;
        String text = repeated(turns, inside);
        openLoops--;
        return "{\n" + text + "}\n";
    }

    private String repeated(long turns, Supplier<String> code) {
        long outside = body.turns;
        body.turns *= Math.max(1, turns);
        String text = code.get();
        body.turns = outside;
        return text;
    }
}
