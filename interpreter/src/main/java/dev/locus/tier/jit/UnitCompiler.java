package dev.locus.tier.jit;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.locus.runtime.Refusal;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.source.Span;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Makes a {@link Unit}: a hidden class, which the JVM unloads once the run no longer refers to it. */
public final class UnitCompiler {
    static final String BASE = Type.getInternalName(Unit.class);
    static final String NAME = BASE + "Code";
    private static final MethodType CONSTRUCTOR = MethodType.methodType(void.class, Run.class, Span.class, int.class);
    // A JVM method has at most 255 words of arguments, and HotSpot does not compile a method of 8,000 bytes or more.
    private static final int MAX_PARAMETERS = 120;
    private static final int MAX_METHOD_BYTES = 8_000;
    // Limits the time spent before code is refused as too large.
    private static final int MAX_NODES = 8_000;
    // A third of an isolate's stack, and high estimates for the parts of a JVM frame.
    private static final int STACK_BYTES = 20 << 20;
    private static final int BYTES_A_FRAME = 256;
    private static final int BYTES_A_SLOT = 32;

    final BitSet globalsRead = new BitSet();
    private final Run run;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final BitSet called = new BitSet();
    private final Deque<Routine> unwritten = new ArrayDeque<>();
    private int nodes;
    private int largestFrame;

    private UnitCompiler(Run run) {
        this.run = run;
    }

    /** Compiles the rest of the given loop or, if {@code loop} is null, a whole call of the routine. */
    public static Unit compile(Run run, Routine routine, Action.@Nullable Loop loop) {
        UnitCompiler compiler = new UnitCompiler(run);
        byte[] bytes = compiler.write(routine, loop);
        int deepest = STACK_BYTES / (BYTES_A_FRAME + BYTES_A_SLOT * compiler.largestFrame);
        try {
            return (Unit) MethodHandles.lookup()
                    .defineHiddenClass(bytes, true)
                    .lookupClass()
                    .getDeclaredConstructor(CONSTRUCTOR.parameterArray())
                    .newInstance(run, loop == null ? routine.span() : loop.span(), deepest);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a unit is in this package", e);
        }
    }

    void count() {
        if (++nodes > MAX_NODES) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
    }

    Routine routine(int index) {
        return run.program().routines().get(index);
    }

    /** Calls a function, whose receiver, arguments and room are on the operand stack. */
    void invoke(MethodVisitor out, int index) {
        Routine routine = routine(index);
        if (!called.get(index)) {
            called.set(index);
            unwritten.add(routine);
        }
        out.visitMethodInsn(INVOKESPECIAL, NAME, "f" + index, descriptor(routine), false);
    }

    private byte[] write(Routine routine, Action.@Nullable Loop loop) {
        writer.visit(V17, ACC_FINAL, NAME, null, BASE, null);
        constructor();
        MethodVisitor enter = writer.visitMethod(0, "enter", "([DI)Z", null, null);
        BitSet assigned = new BitSet();
        if (loop == null) {
            MethodCompiler.wholeCall(this, enter, routine);
        } else {
            assigned = MethodCompiler.restOfLoop(this, enter, routine, loop);
        }
        end(enter);
        while (!unwritten.isEmpty()) {
            function(unwritten.remove());
        }
        // The loop keeps its variables in JVM locals until it ends, so a function that reads them as globals would see
        // old values.
        if (routine.isTopLevel() && assigned.intersects(globalsRead)) {
            throw new Refusal(TierLog.Reason.SHARES_GLOBAL);
        }
        return writer.toByteArray();
    }

    private void constructor() {
        String descriptor = CONSTRUCTOR.toMethodDescriptorString();
        MethodVisitor out = writer.visitMethod(0, "<init>", descriptor, null, null);
        out.visitVarInsn(ALOAD, 0);
        out.visitVarInsn(ALOAD, 1);
        out.visitVarInsn(ALOAD, 2);
        out.visitVarInsn(ILOAD, 3);
        out.visitMethodInsn(INVOKESPECIAL, BASE, "<init>", descriptor, false);
        out.visitInsn(RETURN);
        out.visitMaxs(0, 0);
    }

    private void function(Routine routine) {
        if (routine.parameters() > MAX_PARAMETERS) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
        largestFrame = Math.max(largestFrame, routine.frameSize() + routine.height());
        MethodVisitor out = writer.visitMethod(ACC_PRIVATE, "f" + routine.index(), descriptor(routine), null, null);
        MethodCompiler.function(this, out, routine);
        end(out);
    }

    private static void end(MethodVisitor out) {
        Label end = new Label();
        out.visitLabel(end);
        if (end.getOffset() >= MAX_METHOD_BYTES) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
        out.visitMaxs(0, 0);
    }

    private static String descriptor(Routine routine) {
        return "(" + "D".repeat(routine.parameters()) + "I)D";
    }
}
