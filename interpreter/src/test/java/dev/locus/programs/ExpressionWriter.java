package dev.locus.programs;

import static java.util.stream.Collectors.joining;

import dev.locus.math.Primitive;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes expressions that compile in one body. */
final class ExpressionWriter {
    private static final List<Primitive> BUILT_INS = Primitive.functions().values().stream()
            .sorted(Comparator.comparing(Primitive::text))
            .toList();

    private final Dice dice;
    private final Body body;
    private final List<Callee> callees;

    ExpressionWriter(Dice dice, Body body, List<Callee> callees) {
        this.dice = dice;
        this.body = body;
        this.callees = callees;
    }

    String any(int depth) {
        if (depth <= 0) {
            return leaf();
        }
        int inner = depth - 1;
        return switch (dice.below(16)) {
            case 0, 1 -> leaf();
            case 2, 3, 4 -> "(" + any(inner) + dice.pick(" + ", " - ", " * ") + any(inner) + ")";
            case 5 -> "(" + any(inner) + dice.pick(" / ", " / ", " ** ") + leaf() + ")";
            case 6 ->
                "(" + leaf() + dice.pick(" + ", " - ", " * ") + any(inner) + dice.pick(" + ", " - ") + leaf() + ")";
            case 7 -> "(" + dice.pick("-", "-", "+") + any(inner) + ")";
            case 8 -> dice.pick("sin", "cos", "abs", "floor") + "(" + any(inner) + ")";
            case 9 -> builtIn(inner);
            case 10 -> branches() ? "(" + condition(inner) + ")" : leaf();
            case 11 -> branches() ? conditional(inner) : leaf();
            default -> callable(false).map(callee -> call(callee, inner)).orElseGet(this::leaf);
        };
    }

    String condition(int depth) {
        return switch (dice.below(depth <= 0 ? 5 : 9)) {
            case 0 -> any(depth);
            case 1, 2, 3, 4 -> any(depth) + dice.pick(" < ", " <= ", " > ", " >= ", " == ", " != ") + any(depth - 1);
            case 5 -> "not " + condition(depth - 1);
            case 6 -> "(" + condition(depth - 1) + ") and (" + condition(depth - 1) + ")";
            default -> condition(depth - 1) + dice.pick(" and ", " or ", " or ") + condition(depth - 1);
        };
    }

    /** Nearly always finite, for a setting or a bound, where any other value ends the run. */
    String finite(int depth) {
        return dice.oneIn(40) ? any(depth) : "tame(" + any(depth) + ")";
    }

    String colour() {
        return dice.oneIn(3)
                ? dice.pick("red", "teal", "10 200 30")
                : "(100 * " + finite(1) + ", 7, 128 + 80 * " + finite(0) + ")";
    }

    String list(int count, int depth) {
        return Stream.generate(() -> any(depth)).limit(count).collect(joining(", "));
    }

    /** A function, or a generator, that this place may call and can afford. */
    Optional<Callee> callable(boolean generator) {
        List<Callee> fitting = callees.stream()
                .filter(callee -> (callee.yields() > 0) == generator)
                .filter(callee -> callee.purity().compareTo(body.purity) <= 0)
                .filter(callee -> body.affords(callee.work()))
                .toList();
        return fitting.isEmpty() ? Optional.empty() : Optional.of(dice.pick(fitting));
    }

    String call(Callee callee, int depth) {
        body.spend(callee.work());
        String arguments = callee.maxDepth() > 0
                ? dice.between(callee.maxDepth() / 2, callee.maxDepth()) + ", " + list(callee.arity() - 1, depth)
                : list(callee.arity(), depth);
        return callee.name() + "(" + arguments + ")";
    }

    String leaf() {
        body.spend(1);
        if (dice.oneIn(40)) {
            return dice.pick("(0 / 0)", "(1 / 0)", "(-1 / 0)", "(-0)", "1e308", "5e-324", "(2 ** 53)");
        }
        if (dice.oneIn(3)) {
            return dice.pick("0", "1", "1", "2", "3", "0.1", "2.5", "PI");
        }
        // The newest names are parameters and loop variables, which change the most.
        List<String> names = body.readable;
        return dice.pick(dice.oneIn(2) ? names : names.subList(names.size() - 2, names.size()));
    }

    private boolean branches() {
        return body.purity != Callee.Purity.STRAIGHT_LINE || dice.oneIn(4);
    }

    private String builtIn(int depth) {
        Primitive function = dice.pick(BUILT_INS);
        return function.text() + "(" + list(function.arity(), depth) + ")";
    }

    private String conditional(int depth) {
        String otherwise = dice.oneIn(4) ? " else if " + condition(0) + " then " + leaf() : "";
        return "(if " + condition(depth) + " then " + any(depth) + otherwise + " else " + any(depth) + ")";
    }
}
