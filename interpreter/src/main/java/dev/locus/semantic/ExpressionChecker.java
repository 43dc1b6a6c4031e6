package dev.locus.semantic;

import dev.locus.lexer.TokenKind;
import dev.locus.math.Primitive;
import dev.locus.parser.Branch;
import dev.locus.parser.Expr;
import dev.locus.parser.Name;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns expressions into values, and counts their operators and calls, which is what a statement costs. */
final class ExpressionChecker implements Expr.Visitor<Value> {
    // Limits the size of a frame, since each level of recursion may have one.
    private static final int MAX_WAITING_ARGUMENTS = 1_024;
    // A placeholder for an invalid expression. A program that contains it has errors, so it never runs.
    private static final Value.Call WRONG = new Value.Call(Routine.TOP_LEVEL, List.of(), 0);

    private final Checker checker;
    private final Scope scope;
    private int operators;
    private int waitingArguments;
    private int waitingOperands;
    private int mostWaiting;
    private int reserved;
    private int depth;
    private int height;

    ExpressionChecker(Checker checker, Scope scope) {
        this.checker = checker;
        this.scope = scope;
    }

    /** The cost of a statement whose expressions are those checked since the last call. */
    int takeCost() {
        int cost = 1 + operators;
        operators = 0;
        return cost;
    }

    /**
     * The number of temporaries needed: the most intermediate values that exist at once, including the one being
     * computed.
     */
    int temporaries() {
        return mostWaiting + 1 + reserved;
    }

    void reserveTemporaries(int count) {
        reserved = Math.max(reserved, count);
    }

    int height() {
        return height;
    }

    /** Checks a list of arguments. Each one occupies a temporary until the last is computed. */
    List<Value> arguments(List<Expr> exprs) {
        List<Value> values = new ArrayList<>();
        for (Expr expr : exprs) {
            if (waitingArguments == MAX_WAITING_ARGUMENTS) {
                throw new Halt(Diagnostic.of(Code.TOO_MANY_ARGUMENTS, expr.span(), MAX_WAITING_ARGUMENTS));
            }
            values.add(value(expr));
            waitingArguments++;
        }
        waitingArguments -= exprs.size();
        return List.copyOf(values);
    }

    Value value(Expr expr) {
        mostWaiting = Math.max(mostWaiting, waitingArguments + waitingOperands);
        height = Math.max(height, ++depth);
        Value value = expr.accept(this);
        depth--;
        checker.spans.put(value, expr.span());
        return value;
    }

    /** Checks the call in a {@code FOR ... IN} that has {@code names} loop variables. */
    Value.Call generator(Expr.Call call, int names) {
        Functions.Signature function = checker.functions.find(call.name());
        String name = call.name().text();
        if (function == null
                ? Primitive.functions().containsKey(call.name().key())
                        || call.name().key().equals(Value.Print.NAME)
                : function.yields() == 0) {
            checker.reportIfWellFormed(Code.NOT_A_GENERATOR, call.span(), name);
        } else if (function != null && function.yields() != names) {
            checker.reportIfWellFormed(Code.WRONG_YIELD_COUNT, call.span(), name, function.yields(), names);
        }
        return call(call, function) instanceof Value.Call checked ? checked : WRONG;
    }

    @Override
    public Value visit(Expr.Literal literal) {
        return new Value.Constant(literal.value());
    }

    @Override
    public Value visit(Expr.Constant constant) {
        return new Value.Constant(constant.value());
    }

    @Override
    public Value visit(Expr.Power power) {
        operators++;
        return Value.Chain.of(Primitive.POWER, value(power.base()), rightOperand(power.exponent()));
    }

    @Override
    public Value visit(Expr.Call call) {
        Functions.Signature function = checker.functions.find(call.name());
        if (function != null && function.yields() > 0) {
            checker.reportIfWellFormed(
                    Code.GENERATOR_CALLED, call.span(), call.name().text());
        }
        return call(call, function);
    }

    @Override
    public Value visit(Expr.Variable variable) {
        Name name = variable.name();
        Scope globals = checker.globals;
        if (scope.has(name)) {
            if (!scope.equals(globals) && scope.isUnmentioned(name) && globals.has(name)) {
                checker.reportIfWellFormed(Code.LOCAL_HIDES_GLOBAL, name.span(), name.text());
            }
            return new Value.Slot(scope.slot(name));
        } else if (globals.has(name)) {
            return new Value.Global(globals.slot(name));
        }
        checker.nameErrors.undefinedVariable(
                name,
                () -> Stream.concat(scope.names().stream(), globals.names().stream())
                        .toList());
        return WRONG;
    }

    @Override
    public Value visit(Expr.Unary unary) {
        operators++;
        Value operand = value(unary.operand());
        return switch (unary.operator()) {
            case PLUS -> operand;
            case NOT -> new Value.Unary(Primitive.NOT, operand);
            default ->
                operand instanceof Value.Constant constant
                        ? new Value.Constant(-constant.value())
                        : new Value.Unary(Primitive.NEGATE, operand);
        };
    }

    @Override
    public Value visit(Expr.Chain chain) {
        operators += chain.operators().size();
        TokenKind operator = chain.operators().get(0);
        if (operator == TokenKind.AND || operator == TokenKind.OR) {
            List<Value> operands = new ArrayList<>();
            for (Expr operand : chain.operands()) {
                operands.add(value(operand));
            }
            return new Value.Logic(operator == TokenKind.OR, List.copyOf(operands));
        }
        Value first = value(chain.operands().get(0));
        List<Value.Link> links = new ArrayList<>();
        for (int i = 1; i < chain.operands().size(); i++) {
            links.add(new Value.Link(
                    primitive(chain.operators().get(i - 1)),
                    rightOperand(chain.operands().get(i))));
            checker.spans.put(
                    links.get(i - 1),
                    new Span(chain.span().start(), chain.ends().get(i - 1)));
        }
        return new Value.Chain(first, List.copyOf(links));
    }

    private Value rightOperand(Expr expr) {
        waitingOperands++;
        Value value = value(expr);
        waitingOperands--;
        return value;
    }

    @Override
    public Value visit(Expr.Conditional choice) {
        operators += choice.branches().size();
        List<Value> conditions = new ArrayList<>();
        List<Value> results = new ArrayList<>();
        for (Branch<Expr> branch : choice.branches()) {
            conditions.add(value(branch.condition()));
            results.add(value(branch.result()));
        }
        return new Value.Choice(List.copyOf(conditions), List.copyOf(results), value(choice.otherwise()));
    }

    private Value call(Expr.Call call, Functions.@Nullable Signature function) {
        operators++;
        Name name = call.name();
        List<Value> arguments = arguments(call.arguments());
        if (function != null) {
            checker.callSites.add(new CheckedProgram.CallSite(call.span(), checker.innermostLoop));
            Value checked = new Value.Call(function.index(), arguments, checker.callSites.size() - 1);
            return hasArity(call, function.def().parameters().size()) ? checked : WRONG;
        }
        boolean isVariable = scope.has(name) || checker.globals.has(name);
        if (name.key().equals(Value.Print.NAME) && !isVariable) {
            return new Value.Print(arguments, call.span());
        }
        Primitive builtin = Primitive.functions().get(name.key());
        if (builtin == null) {
            checker.nameErrors.undefinedFunction(name, isVariable, checker.functions::names);
        }
        if (builtin == null || !hasArity(call, builtin.arity())) {
            return WRONG;
        }
        return builtin.arity() == 1
                ? new Value.Unary(builtin, arguments.get(0))
                : Value.Chain.of(builtin, arguments.get(0), arguments.get(1));
    }

    private boolean hasArity(Expr.Call call, int arity) {
        int given = call.arguments().size();
        if (given != arity) {
            checker.nameErrors.wrongArgumentCount(call, arity);
        }
        return given == arity;
    }

    private static Primitive primitive(TokenKind operator) {
        return switch (operator) {
            case PLUS -> Primitive.ADD;
            case MINUS -> Primitive.SUBTRACT;
            case MUL -> Primitive.MULTIPLY;
            case DIV -> Primitive.DIVIDE;
            case LT -> Primitive.LESS;
            case LE -> Primitive.AT_MOST;
            case GT -> Primitive.GREATER;
            case GE -> Primitive.AT_LEAST;
            case EQ -> Primitive.EQUAL;
            case NE -> Primitive.UNEQUAL;
            default -> throw new IllegalArgumentException(operator.name());
        };
    }
}
