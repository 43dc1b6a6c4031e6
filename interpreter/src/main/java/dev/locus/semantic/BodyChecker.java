package dev.locus.semantic;

import dev.locus.operation.Op;
import dev.locus.parser.Branch;
import dev.locus.parser.Colour;
import dev.locus.parser.Expr;
import dev.locus.parser.Node;
import dev.locus.parser.Setting;
import dev.locus.parser.Stmt;
import dev.locus.source.Code;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the statements of one function, or of the top level, into actions. */
final class BodyChecker implements Stmt.Visitor<List<Action>> {
    private static final int SLOTS_A_LOOP = 4;

    private final Checker checker;
    private final Scope scope;
    private final Functions.@Nullable Signature function;
    private final ExpressionChecker expressions;
    private int loops;
    private int mostLoops;
    private int blocks;
    private int mostBlocks;

    BodyChecker(Checker checker, Scope scope, Functions.@Nullable Signature function) {
        this.checker = checker;
        this.scope = scope;
        this.function = function;
        expressions = new ExpressionChecker(checker, scope);
    }

    Routine routine(Stmt body) {
        List<Action> actions = actions(body);
        int firstTemporary = scope.size() + SLOTS_A_LOOP * mostLoops;
        return new Routine(
                function == null ? Routine.TOP_LEVEL : function.index(),
                function == null ? "program" : function.def().name().text(),
                function == null ? body.span() : function.def().span(),
                function == null ? 0 : function.def().parameters().size(),
                List.copyOf(scope.names()),
                firstTemporary,
                firstTemporary + expressions.temporaries(),
                mostBlocks + expressions.height(),
                function != null && function.yields() > 0,
                actions);
    }

    private List<Action> actions(Stmt body) {
        mostBlocks = Math.max(mostBlocks, ++blocks);
        List<Action> actions = body.accept(this);
        blocks--;
        return actions;
    }

    @Override
    public List<Action> visit(Stmt.Block block) {
        List<Action> actions = new ArrayList<>();
        for (Stmt statement : block.statements()) {
            checker.context.check(statement.span());
            actions.addAll(statement.accept(this));
        }
        return List.copyOf(actions);
    }

    // A function's own body is checked later, as a routine of its own.
    @Override
    public List<Action> visit(Stmt.Def def) {
        if (function != null || blocks > 1) {
            checker.reportIfWellFormed(
                    Code.NESTED_FUNCTION, def.name().span(), def.name().text());
        }
        return List.of();
    }

    @Override
    public List<Action> visit(Stmt.SettingStatement setting) {
        List<Node> given = setting.arguments();
        List<Value> arguments =
                given.get(0) instanceof Colour colour ? colour(colour) : values(given.toArray(new Expr[0]));
        return List.of(new Action.Setting(Setting.of(setting).op(), arguments, expressions.takeCost(), setting.span()));
    }

    @Override
    public List<Action> visit(Stmt.Clear clear) {
        return List.of(new Action.Setting(Op.CLEAR, List.of(), expressions.takeCost(), clear.span()));
    }

    @Override
    public List<Action> visit(Stmt.Draw draw) {
        return draw(draw, draw.colour(), draw.span());
    }

    @Override
    public List<Action> visit(Stmt.Assign assign) {
        Value value = value(assign.value());
        return List.of(new Action.Assign(scope.slot(assign.name()), value, expressions.takeCost(), assign.span()));
    }

    @Override
    public List<Action> visit(Stmt.CallStatement call) {
        return List.of(new Action.Evaluate(value(call.call()), expressions.takeCost(), call.span()));
    }

    @Override
    public List<Action> visit(Stmt.While loop) {
        Value condition = value(loop.condition());
        int cost = expressions.takeCost();
        int id = checker.loopCount++;
        return List.of(new Action.While(id, condition, loopBody(id, loop.body(), loop), cost, loop.span()));
    }

    @Override
    public List<Action> visit(Stmt.Break exit) {
        if (loops == 0) {
            checker.reportIfWellFormed(Code.BREAK_OUTSIDE_LOOP, exit.span());
        }
        return List.of(new Action.Break(expressions.takeCost(), exit.span()));
    }

    private List<Action> draw(Stmt.Draw draw, @Nullable Colour colour, Span span) {
        List<Value> point = values(draw.x(), draw.y());
        List<Value> tint = colour(colour);
        if (!tint.isEmpty()) {
            // The previous colour needs a temporary too, so that it can be restored after the point is drawn.
            expressions.reserveTemporaries(1);
        }
        Action.Draw action = new Action.Draw(
                checker.draws.size(),
                point.get(0),
                point.get(1),
                tint,
                checker.innermostLoop,
                expressions.takeCost(),
                span);
        checker.draws.add(action);
        checker.spans.put(action, draw.span());
        return List.of(action);
    }

    @Override
    public List<Action> visit(Stmt.For loop) {
        Value from = value(loop.from());
        Value to = value(loop.to());
        Value step = value(loop.step());
        List<Value> tint = tint(loop.body());
        int cost = expressions.takeCost();
        int slot = scope.slot(loop.variable());
        int id = checker.loopCount++;
        List<Action> body = loopBody(id, loop.body(), loop);
        Action.Draw draw = loop.body() instanceof Stmt.Draw ? (Action.Draw) body.get(0) : null;
        return List.of(new Action.For(id, slot, stateSlot(), from, to, step, tint, body, draw, cost, loop.span()));
    }

    @Override
    public List<Action> visit(Stmt.ForIn loop) {
        Value.Call generator =
                expressions.generator(loop.generator(), loop.variables().size());
        List<Value> tint = tint(loop.body());
        int cost = expressions.takeCost();
        // The arguments stay in temporaries while the colour is computed.
        expressions.reserveTemporaries(
                tint.isEmpty() ? 0 : generator.arguments().size());
        List<Integer> slots = loop.variables().stream().map(scope::slot).toList();
        int id = checker.loopCount++;
        List<Action> body = loopBody(id, loop.body(), loop);
        return List.of(new Action.ForIn(id, slots, stateSlot(), generator, tint, body, cost, loop.span()));
    }

    private int stateSlot() {
        return scope.size() + SLOTS_A_LOOP * loops;
    }

    private List<Action> loopBody(int id, Stmt body, Stmt loop) {
        int outer = checker.innermostLoop;
        checker.innermostLoop = id;
        mostLoops = Math.max(mostLoops, ++loops);
        // Users see FOR ... DRAW as one statement, so its points and warnings get the span of the whole statement.
        List<Action> actions = body instanceof Stmt.Draw draw ? draw(draw, null, loop.span()) : actions(body);
        loops--;
        checker.innermostLoop = outer;
        return actions;
    }

    @Override
    public List<Action> visit(Stmt.If choice) {
        List<Value> conditions = new ArrayList<>();
        List<List<Action>> bodies = new ArrayList<>();
        int cost = 1;
        for (Branch<Stmt.Block> branch : choice.branches()) {
            conditions.add(value(branch.condition()));
            cost += expressions.takeCost() - 1;
            bodies.add(actions(branch.result()));
        }
        List<Action> otherwise = choice.otherwise() == null ? List.of() : actions(choice.otherwise());
        return List.of(new Action.If(List.copyOf(conditions), List.copyOf(bodies), otherwise, cost, choice.span()));
    }

    @Override
    public List<Action> visit(Stmt.Return exit) {
        if (function == null) {
            checker.reportIfWellFormed(Code.NOT_IN_FUNCTION, exit.span(), "RETURN");
        } else if (function.yields() > 0 && exit.value() != null) {
            checker.reportIfWellFormed(
                    Code.RETURN_VALUE_IN_GENERATOR,
                    exit.span(),
                    function.def().name().text());
        }
        Value value = exit.value() == null ? new Value.Constant(0) : value(exit.value());
        return List.of(new Action.Return(value, expressions.takeCost(), exit.span()));
    }

    @Override
    public List<Action> visit(Stmt.Yield pause) {
        int count = pause.values().size();
        if (function == null) {
            checker.reportIfWellFormed(Code.NOT_IN_FUNCTION, pause.span(), "YIELD");
        } else if (count != function.yields()) {
            checker.reportIfWellFormed(
                    Code.WRONG_YIELD_COUNT, pause.span(), function.def().name().text(), function.yields(), count);
        }
        return List.of(new Action.Yield(expressions.arguments(pause.values()), expressions.takeCost(), pause.span()));
    }

    private List<Value> tint(Stmt loopBody) {
        return loopBody instanceof Stmt.Draw draw ? colour(draw.colour()) : List.of();
    }

    private List<Value> colour(@Nullable Colour colour) {
        if (colour instanceof Colour.Rgb rgb) {
            return values(rgb.red(), rgb.green(), rgb.blue());
        } else if (colour instanceof Colour.Named named) {
            return values(Stream.of(16, 8, 0)
                    .map(shift -> new Expr.Literal((named.rgb() >> shift) & 0xFF, named.span()))
                    .toArray(Expr[]::new));
        }
        return List.of();
    }

    private Value value(Expr expr) {
        return expressions.value(expr);
    }

    private List<Value> values(Expr... exprs) {
        return expressions.arguments(List.of(exprs));
    }
}
