package dev.locus.service.drawing.fingerprint;

import dev.locus.service.assignment.Fingerprint;
import dev.locus.service.drawing.fingerprint.Term.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The features of a program: a hash of each expression, of each statement with and without its numbers, and of each
 * statement with its whole body in any order.
 */
final class Features {

    private final Hashes hashes;
    private final IntStream.Builder found = IntStream.builder();
    private final List<Fingerprint.Passage> statements = new ArrayList<>();
    private final int[] sorted;

    Features(Term program) {
        hashes = new Hashes(program);
        collect(program);
        sorted = statements.isEmpty()
                ? new int[0]
                : found.build().sorted().distinct().toArray();
    }

    /** In ascending order, without repeats. */
    IntStream hashes() {
        return IntStream.of(sorted);
    }

    /** Those that can be marked in the source, in its order. Their hashes ignore numbers. */
    List<Fingerprint.Passage> statements() {
        return statements;
    }

    private long collect(Term statement) {
        long hash = hashes.exact(statement, this::add);
        long shape = hashes.shape(statement);
        add(shape);
        if (!statement.is(Kind.PROGRAM)
                && statement.span().end() > statement.span().start()) {
            statements.add(new Fingerprint.Passage(
                    (int) shape, statement.span().start(), statement.span().end()));
        }
        long body = 0;
        for (Term inner : statement.body()) {
            if (!isFixedPoint(inner)) {
                body += collect(inner);
            }
        }
        if (!statement.body().isEmpty()) {
            hash = Hashes.mix(hash, body);
            add(hash);
        }
        return hash;
    }

    // Students who each trace the picture point by point get the same points without copying.
    private static boolean isFixedPoint(Term statement) {
        return statement.is(Kind.DRAW) && statement.operands().stream().allMatch(operand -> operand.is(Kind.NUMBER));
    }

    private void add(long hash) {
        found.add((int) hash);
    }
}
