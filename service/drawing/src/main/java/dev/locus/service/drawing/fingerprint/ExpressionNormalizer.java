package dev.locus.service.drawing.fingerprint;

import dev.locus.lexer.TokenKind;
import dev.locus.math.Arithmetic;
import dev.locus.math.Primitive;
import dev.locus.parser.Branch;
import dev.locus.parser.Expr;
import dev.locus.semantic.Value;
import dev.locus.service.drawing.fingerprint.Term.Kind;
import java.util.ArrayList;
import java.util.List;

/** Turns an expression into a {@link Term}. */
final class ExpressionNormalizer implements Expr.Visitor<Term> {
    private final Names names;
    private int depth;

    ExpressionNormalizer(Names names) {
        this.names = names;
    }

    Term term(Expr expr) {
        if (depth == Term.MAX_DEPTH) {
            return Term.of(Kind.OMITTED, List.of(), expr.span());
        }
        depth++;
        Term term = expr.accept(this);
        depth--;
        return term;
    }

    List<Term> terms(List<Expr> exprs) {
        List<Term> terms = new ArrayList<>(exprs.size());
        exprs.forEach(expr -> terms.add(term(expr)));
        return terms;
    }

    @Override
    public Term visit(Expr.Literal literal) {
        return Term.number(literal.value(), literal.span());
    }

    @Override
    public Term visit(Expr.Constant constant) {
        return Term.number(constant.value(), constant.span());
    }

    @Override
    public Term visit(Expr.Variable variable) {
        return names.variable(variable.name());
    }

    @Override
    public Term visit(Expr.Unary unary) {
        Term operand = term(unary.operand());
        return switch (unary.operator()) {
            case PLUS -> operand;
            case NOT -> Algebra.apply(Primitive.NOT, List.of(operand), unary.span());
            default -> Algebra.negate(operand);
        };
    }

    @Override
    public Term visit(Expr.Chain chain) {
        List<Term> operands = terms(chain.operands());
        for (int i = 1; i < operands.size(); i++) {
            TokenKind operator = chain.operators().get(i - 1);
            if (operator == TokenKind.MINUS) {
                operands.set(i, Algebra.negate(operands.get(i)));
            } else if (operator == TokenKind.DIV) {
                operands.set(i, Algebra.reciprocal(operands.get(i)));
            }
        }
        return switch (chain.operators().get(0)) {
            case PLUS, MINUS -> Algebra.sum(operands, chain.span());
            case MUL, DIV -> Algebra.product(operands, chain.span());
            case AND -> Term.of(Kind.AND, operands, chain.span());
            case OR -> Term.of(Kind.OR, operands, chain.span());
            case LT -> Algebra.apply(Primitive.LESS, operands, chain.span());
            case LE -> Algebra.apply(Primitive.AT_MOST, operands, chain.span());
            case GT -> Algebra.apply(Primitive.GREATER, operands, chain.span());
            case GE -> Algebra.apply(Primitive.AT_LEAST, operands, chain.span());
            case EQ -> Algebra.apply(Primitive.EQUAL, operands, chain.span());
            default -> Algebra.apply(Primitive.UNEQUAL, operands, chain.span());
        };
    }

    @Override
    public Term visit(Expr.Power power) {
        return Algebra.apply(Primitive.POWER, terms(List.of(power.base(), power.exponent())), power.span());
    }

    @Override
    public Term visit(Expr.Call call) {
        String name = call.name().key();
        List<Term> arguments = terms(call.arguments());
        if (!names.functions().contains(name) && !arguments.isEmpty()) {
            Primitive builtin = Primitive.functions().get(name);
            if (builtin != null && builtin.arity() == arguments.size()) {
                return Algebra.apply(builtin, arguments, call.span());
            } else if (name.equals(Value.Print.NAME)) {
                return arguments.get(arguments.size() - 1);
            }
        }
        return Term.named(Kind.CALL, name, arguments, call.span());
    }

    @Override
    public Term visit(Expr.Conditional choice) {
        List<Term> operands = new ArrayList<>();
        Expr otherwise = choice.otherwise();
        for (Branch<Expr> branch : choice.branches()) {
            Term condition = term(branch.condition());
            if (!condition.is(Kind.NUMBER)) {
                operands.add(condition);
                operands.add(term(branch.result()));
            } else if (Arithmetic.isTrue(condition.value())) {
                otherwise = branch.result();
                break;
            }
        }
        operands.add(term(otherwise));
        return operands.size() == 1 ? operands.get(0) : Term.of(Kind.CONDITIONAL, operands, choice.span());
    }
}
