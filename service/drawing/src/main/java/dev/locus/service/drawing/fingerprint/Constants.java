package dev.locus.service.drawing.fingerprint;

import dev.locus.math.Arithmetic;
import dev.locus.math.Primitive;
import dev.locus.service.drawing.fingerprint.Term.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Computes the expressions that depend only on numbers, and on variables that are assigned once. */
final class Constants {
    private final Map<String, Double> values = new HashMap<>();

    Constants(Term program) {
        Map<String, Integer> assignments = new HashMap<>();
        program.forEach(term -> {
            if (term.is(Kind.ASSIGN)) {
                assignments.merge(term.name(), 1, Integer::sum);
            }
        });
        for (Term statement : program.body()) {
            // An assignment inside a loop or a branch may not run, so its variable may have two values.
            for (Term term : statement.is(Kind.DEF) ? statement.body() : List.of(statement)) {
                if (term.is(Kind.ASSIGN) && assignments.getOrDefault(term.name(), 0) == 1) {
                    values.put(term.name(), valueOf(term.operands().get(0)));
                }
            }
        }
    }

    boolean isTrue(Term condition) {
        return Arithmetic.isTrue(valueOf(condition));
    }

    boolean isFalse(Term condition) {
        return valueOf(condition) == 0;
    }

    /** Gives NaN if the value is not known. */
    double valueOf(Term term) {
        double[] operands = term.operands().stream().mapToDouble(this::valueOf).toArray();
        boolean known = DoubleStream.of(operands).noneMatch(Double::isNaN);
        return switch (term.kind()) {
            case NUMBER -> term.value();
            case VARIABLE -> term.value() == 0 ? values.getOrDefault(term.name(), Double.NaN) : Double.NaN;
            case SUM -> DoubleStream.of(operands).sum();
            case PRODUCT -> DoubleStream.of(operands).reduce(1, (a, b) -> a * b);
            case RECIPROCAL -> 1 / operands[0];
            case PRIMITIVE ->
                known ? Primitive.valueOf(term.name()).apply(operands[0], operands[operands.length - 1]) : Double.NaN;
            case AND -> DoubleStream.of(operands).anyMatch(value -> value == 0) ? 0 : known ? 1 : Double.NaN;
            case OR -> DoubleStream.of(operands).anyMatch(Arithmetic::isTrue) ? 1 : known ? 0 : Double.NaN;
            default -> Double.NaN;
        };
    }
}
