package dev.locus.semantic;

import dev.locus.operation.Op;
import dev.locus.parser.Colour;
import dev.locus.parser.Expr;
import dev.locus.parser.Program;
import dev.locus.parser.Stmt;
import dev.locus.source.Deadline;
import dev.locus.source.Diagnostics;
import dev.locus.source.Dialect;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a program's names and argument counts, and gives each statement its slots and its cost in steps. */
public final class Checker {
    private final Scope scope = new Scope();
    private final ExpressionChecker expressions;
    private final Deadline deadline;
    private int loopCount;

    private Checker(Program program, Diagnostics diagnostics, Deadline deadline) {
        this.deadline = deadline;
        expressions = new ExpressionChecker(scope, new NameErrors(program.doubtfulNames(), diagnostics), diagnostics);
    }

    /** The result may be run only if {@code diagnostics} has no errors afterwards. */
    public static CheckedProgram check(Program program, Dialect dialect, Diagnostics diagnostics, Deadline deadline) {
        Checker checker = new Checker(program, diagnostics, deadline);
        checker.scope.declare("t");
        checker.scope.declareAssigned(program.statements());
        List<Action> actions = checker.actions(program.statements());
        return new CheckedProgram(dialect, actions, checker.scope.size(), checker.loopCount);
    }

    private List<Action> actions(List<Stmt> statements) {
        List<Action> actions = new ArrayList<>();
        for (Stmt statement : statements) {
            deadline.check(statement.span());
            actions.add(action(statement));
        }
        return List.copyOf(actions);
    }

    private Action action(Stmt statement) {
        Span span = statement.span();
        if (statement instanceof Stmt.Origin origin) {
            return setting(Op.SET_ORIGIN, values(origin.x(), origin.y()), span);
        } else if (statement instanceof Stmt.Scale scale) {
            return setting(Op.SET_SCALE, values(scale.x(), scale.y()), span);
        } else if (statement instanceof Stmt.Rot rot) {
            return setting(Op.SET_ROT, values(rot.angle()), span);
        } else if (statement instanceof Stmt.Color color) {
            return setting(Op.SET_COLOR, colour(color.colour()), span);
        } else if (statement instanceof Stmt.Background background) {
            return setting(Op.SET_BG, colour(background.colour()), span);
        } else if (statement instanceof Stmt.Size size) {
            return setting(Op.SET_SIZE, values(size.diameter()), span);
        } else if (statement instanceof Stmt.Clear) {
            return setting(Op.CLEAR, List.of(), span);
        } else if (statement instanceof Stmt.Draw draw) {
            return new Action.Draw(
                    value(draw.x()), value(draw.y()), colour(draw.colour()), expressions.takeCost(), span);
        } else if (statement instanceof Stmt.Assign assign) {
            return new Action.Assign(scope.slot(assign.name()), value(assign.value()), expressions.takeCost(), span);
        } else if (statement instanceof Stmt.CallStatement call) {
            return new Action.Evaluate(value(call.call()), expressions.takeCost(), span);
        }
        return forLoop((Stmt.For) statement);
    }

    private Action setting(Op op, List<Value> arguments, Span span) {
        return new Action.Setting(op, arguments, expressions.takeCost(), span);
    }

    private Action forLoop(Stmt.For loop) {
        Stmt.Draw draw = (Stmt.Draw) loop.body();
        Value from = value(loop.from());
        Value to = value(loop.to());
        Value step = value(loop.step());
        List<Value> tint = colour(draw.colour());
        int cost = expressions.takeCost();
        // To its writer FOR ... DRAW is one statement, so its points and warnings belong to the whole of it.
        Action.Draw body =
                new Action.Draw(value(draw.x()), value(draw.y()), List.of(), expressions.takeCost(), loop.span());
        return new Action.For(loopCount++, scope.slot(loop.variable()), from, to, step, tint, body, cost, loop.span());
    }

    private List<Value> colour(@Nullable Colour colour) {
        if (colour instanceof Colour.Rgb rgb) {
            return values(rgb.red(), rgb.green(), rgb.blue());
        } else if (colour instanceof Colour.Named named) {
            return List.of(
                    new Value.Constant(named.rgb() >> 16),
                    new Value.Constant((named.rgb() >> 8) & 0xFF),
                    new Value.Constant(named.rgb() & 0xFF));
        }
        return List.of();
    }

    private Value value(Expr expr) {
        return expressions.value(expr);
    }

    private List<Value> values(Expr... exprs) {
        return expressions.values(List.of(exprs));
    }
}
