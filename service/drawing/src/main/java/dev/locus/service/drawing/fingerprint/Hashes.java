package dev.locus.service.drawing.fingerprint;

import dev.locus.service.drawing.fingerprint.Term.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;

/**
 * Hashes terms without their names, and without the order of commutative operands. A variable is known by the form of
 * what is assigned to it, and a parameter by its position. A statement's hash does not include its body.
 */
final class Hashes {
    // The second round tells apart variables that are computed in the same way from different variables.
    private static final int ROUNDS = 2;

    // About five digits of a number count, so that 6.28318 is 2*PI.
    private static final int IGNORED_BITS = 38;

    private Map<String, Long> variables = Map.of();

    Hashes(Term program) {
        for (int round = 0; round < ROUNDS; round++) {
            Map<String, Long> next = new HashMap<>();
            program.forEach(term -> {
                if (term.is(Kind.ASSIGN)) {
                    next.merge(term.name(), shape(term.operands().get(0)), Long::sum);
                }
            });
            variables = next;
        }
    }

    /** Also gives the hash of each expression inside the term, and then its own, to the consumer. */
    long exact(Term term, LongConsumer parts) {
        return hash(term, true, parts);
    }

    /** A hash in which all numbers are alike. */
    long shape(Term term) {
        return hash(term, false, part -> {});
    }

    static long mix(long first, long second) {
        long bits = (first * 0x9E3779B97F4A7C15L + second + 1) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 31)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 29);
    }

    private long hash(Term term, boolean withNumbers, LongConsumer parts) {
        boolean commutative = Algebra.isCommutative(term);
        long operands = 0;
        for (Term operand : term.operands()) {
            long hash = hash(operand, withNumbers, parts);
            operands = commutative ? operands + hash : mix(operands, hash);
        }
        long hash = mix(mix(term.kind().name().hashCode(), label(term, withNumbers)), operands);
        parts.accept(hash);
        return hash;
    }

    private long label(Term term, boolean withNumbers) {
        return switch (term.kind()) {
            case NUMBER -> withNumbers ? rounded(term.value()) : 0;
            case VARIABLE -> term.value() > 0 ? (long) term.value() : variables.getOrDefault(term.name(), 0L);
            case COUNTER -> (long) term.value();
            case PRIMITIVE, SETTING -> term.name().hashCode();
            default -> 0;
        };
    }

    private static long rounded(double value) {
        // What is left of sin(PI) is a rounding error.
        double cleaned = Math.abs(value) < 1e-12 ? 0 : value;
        return (Double.doubleToLongBits(cleaned) + (1L << (IGNORED_BITS - 1))) >>> IGNORED_BITS;
    }
}
