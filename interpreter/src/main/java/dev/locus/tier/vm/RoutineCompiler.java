package dev.locus.tier.vm;

import dev.locus.runtime.Loops;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Spans;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Compiles the statements of one routine. */
final class RoutineCompiler implements Action.Visitor {
    private final Assembler out;
    private final ValueCompiler values;
    private final Routine routine;
    private final int[] loopHeads;
    private final int free;
    private final boolean withStrokes;
    private final Deque<Assembler.Label> loopEnds = new ArrayDeque<>();

    /** {@code loopHeads} receives, for each loop's id, the address at which an iteration begins. */
    RoutineCompiler(Assembler out, Routine routine, Spans spans, int[] loopHeads, boolean withStrokes) {
        this.withStrokes = withStrokes;
        this.out = out;
        this.values = new ValueCompiler(out, spans);
        this.routine = routine;
        this.loopHeads = loopHeads;
        this.free = routine.firstTemporary();
    }

    /**
     * Emits the setup that {@code CALL} does not do: it copies the arguments that do not fit in that instruction, and
     * sets the other variables to zero.
     */
    void prologue() {
        out.at = routine.span();
        for (int i = ValueCompiler.INLINE_ARGUMENTS; i < routine.parameters(); i++) {
            out.emit(Opcode.TAKE, i, 0, 0).n = i;
        }
        if (routine.variables().size() > routine.parameters()) {
            out.emit(Opcode.ZERO, routine.parameters(), routine.variables().size() - 1, 0);
        }
    }

    void body() {
        List<Action> body = routine.body();
        actions(body);
        out.at = new Span(routine.span().end(), routine.span().end());
        if (routine.isTopLevel()) {
            out.emit(Opcode.STOP);
        } else if (body.isEmpty() || !(body.get(body.size() - 1) instanceof Action.Return)) {
            leave(new Value.Constant(0));
        }
    }

    private void actions(List<Action> actions) {
        for (Action action : actions) {
            out.charge(action.cost(), action.span());
            if (withStrokes && action instanceof Action.Loop loop) {
                out.emit(Opcode.NEW_STROKE).n = loop.id();
            }
            action.accept(this);
        }
    }

    @Override
    public void visit(Action.Assign assign) {
        values.into(assign.slot(), assign.value(), free);
    }

    @Override
    public void visit(Action.Evaluate call) {
        values.into(free, call.value(), free);
    }

    @Override
    public void visit(Action.Setting setting) {
        values.row(setting.arguments(), free);
        out.emit(Opcode.SET, 0, free, 0).action = setting;
    }

    @Override
    public void visit(Action.Draw draw) {
        tint(draw.tint(), free, free);
        int[] point = values.pass(List.of(draw.x(), draw.y()), 2, draw.tint().isEmpty() ? free : free + 1);
        values.from(draw, () -> out.emit(Opcode.DRAW, 0, point[0], point[1]).action = draw);
        untint(draw.tint(), free);
    }

    @Override
    public void visit(Action.Return exit) {
        leave(exit.value());
    }

    @Override
    public void visit(Action.Yield pause) {
        out.emit(Opcode.YIELD, 0, values.pass(pause.values(), 1, free)[0], 0);
    }

    @Override
    public void visit(Action.Break exit) {
        out.jump(out.emit(Opcode.JUMP), loopEnds.element());
    }

    private void leave(Value result) {
        if (routine.generator()) {
            out.emit(Opcode.FINISH);
        } else {
            values.returning(result, free);
        }
    }

    @Override
    public void visit(Action.If choice) {
        Assembler.Label end = new Assembler.Label();
        int count = choice.conditions().size();
        for (int i = 0; i < count; i++) {
            Assembler.Label next = new Assembler.Label();
            out.at = choice.span();
            values.branch(choice.conditions().get(i), false, next, free);
            actions(choice.bodies().get(i));
            if (i < count - 1 || !choice.otherwise().isEmpty()) {
                out.jump(out.emit(Opcode.JUMP), end);
            }
            out.mark(next);
        }
        actions(choice.otherwise());
        out.mark(end);
    }

    @Override
    public void visit(Action.For loop) {
        Assembler.Label end = new Assembler.Label();
        values.into(loop.counter(), loop.from(), free);
        values.into(loop.counter() + Loops.TO, loop.to(), free);
        values.into(loop.counter() + Loops.STEP, loop.step(), free);
        if (!loop.tint().isEmpty()) {
            out.emit(Opcode.FOR_CHECK, 0, loop.counter(), 0).action = loop;
        }
        tint(loop.tint(), loop.counter() + Loops.COLOUR, free);
        out.jump(out.emit(Opcode.FOR_ENTER, loop.slot(), loop.counter(), 0), end).action = loop;
        Assembler.Label head = head(loop, 1);
        loopBody(loop, end);
        out.jump(out.emit(Opcode.FOR_NEXT, loop.slot(), loop.counter(), 0), head).action = loop;
        out.mark(end);
        untint(loop.tint(), loop.counter() + Loops.COLOUR);
    }

    @Override
    public void visit(Action.While loop) {
        Assembler.Label end = new Assembler.Label();
        Assembler.Label head = head(loop, loop.testCost());
        values.branch(loop.condition(), false, end, free);
        loopBody(loop, end);
        out.jump(out.emit(Opcode.LOOP), head).action = loop;
        out.mark(end);
    }

    @Override
    public void visit(Action.ForIn loop) {
        Assembler.Label take = new Assembler.Label();
        Assembler.Label next = new Assembler.Label();
        Assembler.Label end = new Assembler.Label();
        List<Value> arguments = loop.generator().arguments();
        values.row(arguments, free);
        tint(loop.tint(), loop.state() + 1, free + arguments.size());
        ValueCompiler.aim(out.jump(out.emit(Opcode.START, loop.state(), free, 0), next), loop.generator());
        out.mark(take);
        for (int i = 1; i < loop.slots().size(); i++) {
            out.emit(Opcode.TAKE, loop.slots().get(i), 0, 0).n = i;
        }
        head(loop, 1);
        loopBody(loop, end);
        out.mark(next);
        out.jump(out.emit(Opcode.RESUME, loop.slots().get(0), loop.state(), 0), take);
        out.mark(end);
        out.emit(Opcode.DROP, 0, loop.state(), 0);
        untint(loop.tint(), loop.state() + 1);
    }

    private Assembler.Label head(Action.Loop loop, int cost) {
        Assembler.Label head = new Assembler.Label();
        loopHeads[loop.id()] = out.mark(head);
        out.charge(cost, loop.span());
        return head;
    }

    private void loopBody(Action.Loop loop, Assembler.Label end) {
        loopEnds.push(end);
        actions(loop.body());
        loopEnds.pop();
        out.at = loop.span();
    }

    private void tint(List<Value> tint, int previous, int first) {
        if (!tint.isEmpty()) {
            values.row(tint, first);
            out.emit(Opcode.TINT, previous, first, 0);
        }
    }

    private void untint(List<Value> tint, int previous) {
        if (!tint.isEmpty()) {
            out.emit(Opcode.UNTINT, 0, previous, 0);
        }
    }
}
