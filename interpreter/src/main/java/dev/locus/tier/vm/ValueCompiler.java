package dev.locus.tier.vm;

import dev.locus.math.Primitive;
import dev.locus.semantic.Spans;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compiles expressions to instructions on a frame's slots. {@code free} is always the first temporary not in use. */
final class ValueCompiler {
    static final int INLINE_ARGUMENTS = 2;

    private final Assembler out;
    private final Spans spans;

    ValueCompiler(Assembler out, Spans spans) {
        this.spans = spans;
        this.out = out;
    }

    /** The slot that holds the value. A variable needs no copy, as no call can assign it. */
    int operand(Value value, int free) {
        if (value instanceof Value.Slot slot) {
            return slot.index();
        }
        into(free, value, free);
        return free;
    }

    /** Puts values in consecutive slots. */
    void row(List<Value> values, int free) {
        for (int i = 0; i < values.size(); i++) {
            into(free + i, values.get(i), free + i);
        }
    }

    /**
     * Computes all the values and returns their slots. The first {@code inline} values fit in the instruction that uses
     * them; each later one gets a {@code PASS}.
     */
    int[] pass(List<Value> values, int inline, int free) {
        int[] slots = new int[Math.max(inline, values.size())];
        for (int i = 0; i < values.size(); i++) {
            slots[i] = operand(values.get(i), free + i);
        }
        for (int i = inline; i < values.size(); i++) {
            out.emit(Opcode.PASS, 0, slots[i], 0).n = i;
        }
        return slots;
    }

    /**
     * Only the last instruction that runs writes the target, so the expression may safely read the target's old value.
     */
    void into(int target, Value value, int free) {
        from(value, () -> value.accept(new Into(target, free)));
    }

    /** Emits instructions that point at the source of this part of the program. */
    void from(Object part, Runnable emit) {
        Span outer = out.at;
        out.at = spans.of(part, outer);
        emit.run();
        out.at = outer;
    }

    /** Each branch of a conditional gets its own return, which saves a move and a jump on every call. */
    void returning(Value value, int free) {
        if (value instanceof Value.Choice choice) {
            choose(choice, free, null, result -> returning(result, free));
        } else {
            out.emit(Opcode.RETURN, 0, operand(value, free), 0);
        }
    }

    /** Jumps if the value's truth is {@code when}, and otherwise goes on. */
    void branch(Value value, boolean when, Assembler.Label label, int free) {
        from(value, () -> test(value, when, label, free));
    }

    private void test(Value value, boolean when, Assembler.Label label, int free) {
        if (value instanceof Value.Unary unary && unary.primitive() == Primitive.NOT) {
            branch(unary.operand(), !when, label, free);
        } else if (value instanceof Value.Logic logic) {
            Assembler.Label past = new Assembler.Label();
            int last = logic.operands().size() - 1;
            for (Value operand : logic.operands().subList(0, last)) {
                branch(operand, logic.decisive(), logic.decisive() == when ? label : past, free);
            }
            branch(logic.operands().get(last), when, label, free);
            out.mark(past);
        } else if (value instanceof Value.Chain chain && chain.isComparison()) {
            Value.Link link = chain.links().get(0);
            out.jump(compare(chain.first(), link, free), label).when = when != (link.primitive() == Primitive.UNEQUAL);
        } else {
            out.jump(out.emit(Opcode.TEST, 0, operand(value, free), 0), label).when = when;
        }
    }

    static void aim(Instruction instruction, Value.Call call) {
        instruction.routine = call.routine();
        instruction.site = call.site();
    }

    private void choose(Value.Choice choice, int free, Assembler.@Nullable Label end, Consumer<Value> result) {
        for (int i = 0; i < choice.conditions().size(); i++) {
            Assembler.Label next = new Assembler.Label();
            branch(choice.conditions().get(i), false, next, free);
            result.accept(choice.results().get(i));
            if (end != null) {
                out.jump(out.emit(Opcode.JUMP), end);
            }
            out.mark(next);
        }
        result.accept(choice.otherwise());
    }

    private void binary(int target, int left, Value.Link link, int free) {
        int op = switch (link.primitive()) {
            case ADD -> Opcode.ADD;
            case SUBTRACT -> Opcode.SUB;
            case MULTIPLY -> Opcode.MUL;
            case DIVIDE -> Opcode.DIV;
            default -> Opcode.APPLY;
        };
        if (op != Opcode.APPLY && link.operand() instanceof Value.Constant constant) {
            out.emit(op - Opcode.ADD + Opcode.ADD_K, target, left, 0).k = constant.value();
        } else {
            out.emit(op, target, left, operand(link.operand(), free)).primitive = link.primitive();
        }
    }

    // != is compiled as ==, and the caller reverses the outcome.
    private Instruction compare(Value first, Value.Link link, int free) {
        int left = operand(first, free);
        if (link.operand() instanceof Value.Constant constant) {
            int op = switch (link.primitive()) {
                case LESS -> Opcode.TEST_LT_K;
                case AT_MOST -> Opcode.TEST_LE_K;
                case GREATER -> Opcode.TEST_GT_K;
                case AT_LEAST -> Opcode.TEST_GE_K;
                default -> Opcode.TEST_EQ_K;
            };
            Instruction test = out.emit(op, 0, left, 0);
            test.k = constant.value();
            return test;
        }
        int right = operand(link.operand(), free + 1);
        return switch (link.primitive()) {
            case LESS -> out.emit(Opcode.TEST_LT, 0, left, right);
            case AT_MOST -> out.emit(Opcode.TEST_LE, 0, left, right);
            case GREATER -> out.emit(Opcode.TEST_LT, 0, right, left);
            case AT_LEAST -> out.emit(Opcode.TEST_LE, 0, right, left);
            default -> out.emit(Opcode.TEST_EQ, 0, left, right);
        };
    }

    /** Compiles one value, so that it is left in the target slot. */
    private final class Into implements Value.Visitor {
        private final int target;
        private final int free;

        Into(int target, int free) {
            this.target = target;
            this.free = free;
        }

        @Override
        public void visit(Value.Constant constant) {
            out.emit(Opcode.CONST, target, 0, 0).k = constant.value();
        }

        @Override
        public void visit(Value.Slot slot) {
            out.emit(Opcode.MOVE, target, slot.index(), 0);
        }

        @Override
        public void visit(Value.Global global) {
            out.emit(Opcode.GLOBAL, target, 0, 0).n = global.index();
        }

        @Override
        public void visit(Value.Unary unary) {
            int operand = operand(unary.operand(), free);
            int op = unary.primitive() == Primitive.NEGATE ? Opcode.NEGATE : Opcode.APPLY;
            out.emit(op, target, operand, operand).primitive = unary.primitive();
        }

        @Override
        public void visit(Value.Chain chain) {
            List<Value.Link> links = chain.links();
            Value first = chain.first();
            Value.Link link = links.get(0);
            // Sums and products commute exactly, so a constant on the left can be an operand of the instruction too.
            if (first instanceof Value.Constant
                    && (link.primitive() == Primitive.ADD || link.primitive() == Primitive.MULTIPLY)) {
                first = link.operand();
                link = new Value.Link(link.primitive(), chain.first());
            }
            int left = operand(first, free);
            Span whole = out.at;
            for (int i = 0; i < links.size(); i++) {
                out.at = spans.of(links.get(i), whole);
                binary(i == links.size() - 1 ? target : free, left, i == 0 ? link : links.get(i), free + 1);
                left = free;
            }
        }

        @Override
        public void visit(Value.Logic logic) {
            visit(Value.Choice.of(logic));
        }

        @Override
        public void visit(Value.Choice choice) {
            Assembler.Label end = new Assembler.Label();
            choose(choice, free, end, result -> into(target, result, free));
            out.mark(end);
        }

        @Override
        public void visit(Value.Print print) {
            row(print.arguments(), free);
            out.at = print.span();
            out.emit(Opcode.PRINT, target, free, 0).n = print.arguments().size();
        }

        @Override
        public void visit(Value.Call call) {
            int[] slots = pass(call.arguments(), INLINE_ARGUMENTS, free);
            aim(out.emit(Opcode.CALL, target, slots[0], slots[1]), call);
        }
    }
}
