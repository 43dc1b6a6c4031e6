package dev.locus.semantic;

import dev.locus.lexer.TokenKind;
import dev.locus.math.Primitive;
import dev.locus.parser.Expr;
import dev.locus.parser.Name;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import java.util.ArrayList;
import java.util.List;

/** Turns expressions into values, and counts their operators and calls, which is what a statement costs. */
final class ExpressionChecker {
    // Stands in for what is wrong, in a program that will not run.
    private static final Value WRONG = new Value.Constant(0);

    private final Scope scope;
    private final NameErrors nameErrors;
    private final Diagnostics diagnostics;
    private int operators;

    ExpressionChecker(Scope scope, NameErrors nameErrors, Diagnostics diagnostics) {
        this.scope = scope;
        this.nameErrors = nameErrors;
        this.diagnostics = diagnostics;
    }

    /** The cost of a statement whose expressions are those checked since the last call. */
    int takeCost() {
        int cost = 1 + operators;
        operators = 0;
        return cost;
    }

    List<Value> values(List<Expr> exprs) {
        List<Value> values = new ArrayList<>();
        for (Expr expr : exprs) {
            values.add(value(expr));
        }
        return List.copyOf(values);
    }

    Value value(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return new Value.Constant(literal.value());
        } else if (expr instanceof Expr.Constant constant) {
            return new Value.Constant(constant.value());
        } else if (expr instanceof Expr.Variable variable) {
            return variable(variable.name());
        } else if (expr instanceof Expr.Unary unary) {
            operators++;
            Value operand = value(unary.operand());
            return unary.operator() == TokenKind.PLUS ? operand : new Value.Unary(Primitive.NEGATE, operand);
        } else if (expr instanceof Expr.Chain chain) {
            return chain(chain);
        } else if (expr instanceof Expr.Power power) {
            operators++;
            return binary(Primitive.POWER, value(power.base()), value(power.exponent()));
        }
        return call((Expr.Call) expr);
    }

    private Value variable(Name name) {
        if (scope.has(name)) {
            return new Value.Slot(scope.slot(name));
        }
        nameErrors.undefinedVariable(name, scope.names());
        return WRONG;
    }

    private Value chain(Expr.Chain chain) {
        operators += chain.operators().size();
        List<Value> operands = values(chain.operands());
        List<Value.Link> links = new ArrayList<>();
        for (int i = 1; i < operands.size(); i++) {
            links.add(new Value.Link(primitive(chain.operators().get(i - 1)), operands.get(i)));
        }
        return new Value.Chain(operands.get(0), List.copyOf(links));
    }

    private Value call(Expr.Call call) {
        operators++;
        Name name = call.name();
        Primitive builtin = Primitive.functions().get(name.key());
        if (builtin == null) {
            nameErrors.undefinedFunction(
                    name, scope.has(name), Primitive.functions().keySet());
        }
        List<Value> arguments = values(call.arguments());
        if (builtin == null || !hasArity(call, builtin.arity())) {
            return WRONG;
        }
        return builtin.arity() == 1
                ? new Value.Unary(builtin, arguments.get(0))
                : binary(builtin, arguments.get(0), arguments.get(1));
    }

    private boolean hasArity(Expr.Call call, int arity) {
        int given = call.arguments().size();
        if (given != arity) {
            diagnostics.report(Diagnostic.of(
                    Code.WRONG_ARGUMENT_COUNT, call.span(), call.name().text(), arity, given));
        }
        return given == arity;
    }

    private static Value binary(Primitive primitive, Value left, Value right) {
        return new Value.Chain(left, List.of(new Value.Link(primitive, right)));
    }

    private static Primitive primitive(TokenKind operator) {
        return switch (operator) {
            case PLUS -> Primitive.ADD;
            case MINUS -> Primitive.SUBTRACT;
            case MUL -> Primitive.MULTIPLY;
            case DIV -> Primitive.DIVIDE;
            default -> throw new IllegalArgumentException(operator.name());
        };
    }
}
