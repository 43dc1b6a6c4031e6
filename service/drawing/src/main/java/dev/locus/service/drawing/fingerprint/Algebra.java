package dev.locus.service.drawing.fingerprint;

import dev.locus.math.Primitive;
import dev.locus.service.drawing.fingerprint.Term.Kind;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds arithmetic in normal form. Constants are computed, a difference becomes a sum and a quotient a product, so
 * {@code x/2 - 1} and {@code -1 + 0.5*x} have the same terms.
 */
final class Algebra {
    private Algebra() {}

    static Term sum(List<Term> operands, Span span) {
        return combine(Kind.SUM, Primitive.ADD, 0, operands, span);
    }

    static Term product(List<Term> operands, Span span) {
        return combine(Kind.PRODUCT, Primitive.MULTIPLY, 1, operands, span);
    }

    static Term negate(Term term) {
        return product(List.of(Term.number(-1, term.span()), term), term.span());
    }

    static Term reciprocal(Term term) {
        return term.is(Kind.NUMBER)
                ? Term.number(1 / term.value(), term.span())
                : Term.of(Kind.RECIPROCAL, List.of(term), term.span());
    }

    static Term apply(Primitive primitive, List<Term> operands, Span span) {
        Term first = operands.get(0);
        Term last = operands.get(operands.size() - 1);
        if (first.is(Kind.NUMBER) && last.is(Kind.NUMBER)) {
            return Term.number(primitive.apply(first.value(), last.value()), span);
        }
        return switch (primitive) {
            case GREATER -> apply(Primitive.LESS, List.of(last, first), span);
            case AT_LEAST -> apply(Primitive.AT_MOST, List.of(last, first), span);
            default -> Term.named(Kind.PRIMITIVE, primitive.name(), operands, span);
        };
    }

    static boolean isCommutative(Term term) {
        return switch (term.kind()) {
            case SUM, PRODUCT, AND, OR -> true;
            default ->
                term.is(Primitive.EQUAL)
                        || term.is(Primitive.UNEQUAL)
                        || term.is(Primitive.MIN)
                        || term.is(Primitive.MAX)
                        || term.is(Primitive.HYPOT);
        };
    }

    private static Term combine(Kind kind, Primitive operator, double identity, List<Term> operands, Span span) {
        List<Term> rest = new ArrayList<>();
        double constant = identity;
        for (Term operand : operands) {
            for (Term part : operand.is(kind) ? operand.operands() : List.of(operand)) {
                if (part.is(Kind.NUMBER)) {
                    constant = operator.apply(constant, part.value());
                } else {
                    rest.add(part);
                }
            }
        }
        if (kind == Kind.PRODUCT && constant == 0) {
            return Term.number(0, span);
        }
        if (rest.isEmpty() || (float) constant != identity) {
            rest.add(Term.number(constant, span));
        }
        return rest.size() == 1 ? rest.get(0) : Term.of(kind, rest, span);
    }
}
