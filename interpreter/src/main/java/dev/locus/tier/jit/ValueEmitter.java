package dev.locus.tier.jit;

import dev.locus.math.Arithmetic;
import dev.locus.math.Primitive;
import dev.locus.semantic.Value;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Compiles expressions to JVM instructions. */
final class ValueEmitter implements Value.Visitor {
    private final Method method;
    private final UnitCompiler unit;
    private final MethodVisitor out;
    private final StepMeter meter;

    ValueEmitter(Method method) {
        this.method = method;
        unit = method.unit;
        out = method.out;
        meter = new StepMeter(method);
    }

    void push(Value value) {
        unit.count();
        value.accept(this);
    }

    @Override
    public void visit(Value.Constant constant) {
        // These two are mostly a loop's start and step, where the JVM gains by knowing them.
        if (Double.compare(constant.value(), 0) == 0 || constant.value() == 1) {
            out.visitLdcInsn(constant.value());
        } else {
            pushNumber(unit.fieldOf(constant, constant.value()));
        }
    }

    private void pushNumber(String field) {
        method.pushUnit();
        out.visitFieldInsn(Opcodes.GETFIELD, UnitCompiler.NAME, field, "D");
    }

    // Multiplying by the inverse of a power of two gives the same bits as dividing, in a quarter of the time.
    private static boolean hasExactInverse(double divisor) {
        int exponent = Math.getExponent(divisor);
        return Math.abs(exponent) < Double.MAX_EXPONENT && Math.abs(divisor) == Math.scalb(1.0, exponent);
    }

    @Override
    public void visit(Value.Slot slot) {
        method.load(slot.index());
    }

    @Override
    public void visit(Value.Global global) {
        unit.readsGlobal(global.index());
        method.pushField("globals", "[D");
        method.push(global.index());
        out.visitInsn(Opcodes.DALOAD);
    }

    @Override
    public void visit(Value.Unary unary) {
        if (unary.primitive() == Primitive.NOT) {
            visit(Value.Choice.of(unary));
        } else {
            push(unary.operand());
            apply(unary.primitive());
        }
    }

    @Override
    public void visit(Value.Chain chain) {
        if (chain.isComparison()) {
            visit(Value.Choice.of(chain));
            return;
        }
        push(chain.first());
        for (Value.Link link : chain.links()) {
            if (link.isSquare()) {
                out.visitInsn(Opcodes.DUP2);
                out.visitInsn(Opcodes.DMUL);
            } else if (link.primitive() == Primitive.DIVIDE
                    && link.operand() instanceof Value.Constant divisor
                    && hasExactInverse(divisor.value())) {
                pushNumber(unit.fieldOf(divisor, 1 / divisor.value()));
                out.visitInsn(Opcodes.DMUL);
            } else {
                push(link.operand());
                apply(link.primitive());
            }
        }
    }

    @Override
    public void visit(Value.Logic logic) {
        visit(Value.Choice.of(logic));
    }

    /** Jumps if the value's truth is {@code when}, and otherwise goes on. */
    void branch(Value value, boolean when, Label label) {
        if (value instanceof Value.Unary unary && unary.primitive() == Primitive.NOT) {
            branch(unary.operand(), !when, label);
        } else if (value instanceof Value.Logic logic) {
            settleIfItMayCall(logic);
            Label past = new Label();
            for (Value operand : logic.operands()) {
                branch(operand, logic.decisive(), logic.decisive() == when ? label : past);
            }
            if (logic.decisive() != when) {
                out.visitJumpInsn(Opcodes.GOTO, label);
            }
            out.visitLabel(past);
        } else if (value instanceof Value.Chain chain && chain.isComparison()) {
            push(chain.first());
            push(chain.links().get(0).operand());
            compare(chain.links().get(0).primitive(), when, label);
        } else {
            push(value);
            out.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Arithmetic.class), "isTrue", "(D)Z", false);
            out.visitJumpInsn(when ? Opcodes.IFNE : Opcodes.IFEQ, label);
        }
    }

    @Override
    public void visit(Value.Print print) {
        method.pushUnit();
        method.push(print.arguments().size());
        out.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_DOUBLE);
        for (int i = 0; i < print.arguments().size(); i++) {
            out.visitInsn(Opcodes.DUP);
            method.push(i);
            push(print.arguments().get(i));
            out.visitInsn(Opcodes.DASTORE);
        }
        out.visitFieldInsn(Opcodes.PUTFIELD, UnitCompiler.BASE, "values", "[D");
        meter.errand(Place.Errand.PRINT, print.span(), null);
        method.pushField("a", "D");
    }

    @Override
    public void visit(Value.Call call) {
        method.pushUnit();
        call.arguments().forEach(this::push);
        meter.settleFor(call, unit.mayRecurInto(method, call.routine()));
        invoke(call);
    }

    /** Makes a call that is known to fit. The unit and the FML arguments are on the operand stack. */
    void invoke(Value.Call call) {
        meter.pushFuel();
        meter.pushRoom(1);
        new Origins(method).calls(call);
        unit.invoke(method, call.routine());
    }

    @Override
    public void visit(Value.Choice choice) {
        settleIfItMayCall(choice);
        Label end = new Label();
        for (int i = 0; i < choice.conditions().size(); i++) {
            Label next = new Label();
            branch(choice.conditions().get(i), false, next);
            push(choice.results().get(i));
            out.visitJumpInsn(Opcodes.GOTO, end);
            out.visitLabel(next);
        }
        push(choice.otherwise());
        out.visitLabel(end);
    }

    // A call pays the debt. Paths on which it is made and skipped can join only if there was none.
    private void settleIfItMayCall(Value value) {
        if (!method.debt.isNone() && value.hasCalls()) {
            meter.settle();
        }
    }

    // DCMPG and DCMPL differ only for NaN. Each comparison uses the one that makes it false for NaN.
    private void compare(Primitive comparison, boolean when, Label label) {
        out.visitInsn(comparison == Primitive.LESS || comparison == Primitive.AT_MOST ? Opcodes.DCMPG : Opcodes.DCMPL);
        int jump = switch (comparison) {
            case LESS -> when ? Opcodes.IFLT : Opcodes.IFGE;
            case AT_MOST -> when ? Opcodes.IFLE : Opcodes.IFGT;
            case GREATER -> when ? Opcodes.IFGT : Opcodes.IFLE;
            case AT_LEAST -> when ? Opcodes.IFGE : Opcodes.IFLT;
            case EQUAL -> when ? Opcodes.IFEQ : Opcodes.IFNE;
            default -> when ? Opcodes.IFNE : Opcodes.IFEQ;
        };
        out.visitJumpInsn(jump, label);
    }

    private void apply(Primitive primitive) {
        switch (primitive) {
            case ADD -> out.visitInsn(Opcodes.DADD);
            case SUBTRACT -> out.visitInsn(Opcodes.DSUB);
            case MULTIPLY -> out.visitInsn(Opcodes.DMUL);
            case DIVIDE -> out.visitInsn(Opcodes.DDIV);
            case NEGATE -> out.visitInsn(Opcodes.DNEG);
            default ->
                out.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        Type.getInternalName(primitive.owner()),
                        primitive.method(),
                        primitive.arity() == 1 ? "(D)D" : "(DD)D",
                        false);
        }
    }
}
