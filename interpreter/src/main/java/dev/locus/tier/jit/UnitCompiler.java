package dev.locus.tier.jit;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.locus.runtime.Refusal;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.lang.invoke.MethodType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a {@link Unit}. The program's numbers and places are not in the class, but are given to each instance. So two
 * programs that differ only in those have the same bytes, and can share a class that the JVM has already compiled.
 */
public final class UnitCompiler {
    static final String BASE = Type.getInternalName(Unit.class);
    static final String NAME = BASE + "Code";
    static final String ENTER = "enter";
    static final MethodVisitor NOWHERE = new MethodVisitor(Opcodes.ASM9) {};
    static final MethodType CONSTRUCTOR =
            MethodType.methodType(void.class, Unit.Setup.class, WarmUp.class, double[].class);

    // A JVM method has at most 255 words of arguments, and HotSpot does not compile a method of 8,000 bytes or more.
    private static final int MAX_PARAMETERS = 120;
    private static final int MAX_METHOD_BYTES = 8_000;
    // Limits the time spent before code is refused as too large. Each pass over the code counts.
    private static final int MAX_NODES = 20_000;
    // The constructor has code for each, and must stay within the JVM's limit on a method.
    private static final int MAX_CONSTANTS = 4_000;
    // The deepest recursion must fit in a third of an isolate's stack. The sizes of a frame are high estimates.
    private static final int STACK_BYTES = 20 << 20;
    private static final int BYTES_A_FRAME = 256;
    private static final int BYTES_A_SLOT = 32;

    // What the sink wants decides what code there is, so a plain picture pays for none of it.
    final boolean plots;
    final boolean wantsStrokes;
    final boolean wantsCalls;
    final boolean wantsCurves;
    final boolean countsStatements;

    final Generators generators;
    final TurnMethods turns = new TurnMethods(this);
    /** The routine whose method is being written. */
    int function;

    private final Run run;
    private final HotCode code;
    private final BitSet globalsRead = new BitSet();
    private final CallGraph calls = new CallGraph();
    private final Map<Integer, Boolean> givesValue = new HashMap<>();
    // Keyed by identity, so that two numbers which happen to be equal do not change the class.
    private final IdentityHashMap<Value.Constant, Integer> constantFields = new IdentityHashMap<>();
    private final List<Double> constants = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Set<String> called = new HashSet<>();
    private final Deque<Runnable> unwritten = new ArrayDeque<>();
    // It is null in the first pass.
    private @Nullable ClassWriter writer;

    private int nodes;

    private UnitCompiler(Run run, HotCode code, boolean countsStatements) {
        this.run = run;
        this.code = code;
        this.countsStatements = countsStatements;
        generators = code.generators();
        plots = run.pen().plotter() != null;
        wantsStrokes = run.strokes().wanted;
        wantsCalls = run.pen().wantsCalls();
        wantsCurves = run.pen().wantsCurves();
    }

    public static Unit compile(Run run, Tiers tiers, HotCode code, UnitClasses classes, boolean countsStatements) {
        UnitCompiler compiler = new UnitCompiler(run, code, countsStatements);
        // The first pass finds the globals that are read and the calls that are made. The second needs both.
        compiler.methods();
        byte[] bytes = compiler.write();
        return classes.instantiate(
                bytes,
                new Unit.Setup(run, tiers, code, compiler.places),
                compiler.constants.stream().mapToDouble(Double::doubleValue).toArray());
    }

    void count() {
        if (++nodes > MAX_NODES) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
    }

    Routine routine(int index) {
        return run.program().routines().get(index);
    }

    /** The name of the field that holds the number which stands for a constant. */
    String fieldOf(Value.Constant constant, double number) {
        if (constantFields.putIfAbsent(constant, constants.size()) == null) {
            constants.add(number);
        }
        if (constants.size() > MAX_CONSTANTS) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
        return "k" + constantFields.get(constant);
    }

    /** Marks the instructions that follow, and returns the place's number. */
    int place(MethodVisitor out, Place place) {
        Label here = new Label();
        out.visitLabel(here);
        out.visitLineNumber(places.size() + 1, here);
        places.add(place);
        if (places.size() > MAX_NODES) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
        return places.size() - 1;
    }

    Span spanOf(Value.Call call) {
        return run.program().callSites().get(call.site()).span();
    }

    int loopAround(int site) {
        return run.program().callSites().get(site).loop();
    }

    /** If not, the steps of the call are few, or are those of loops, which look at the clock themselves. */
    boolean mayRecurInto(Method caller, int callee) {
        return !calls.isLeaf(callee) || (!caller.isEntry && !calls.callsOnlyLeaves(function));
    }

    /** A function that always gives 0 returns its fuel in place of that, which keeps the fuel in a register. */
    boolean givesValue(Routine routine) {
        return givesValue.computeIfAbsent(routine.index(), first -> returnsValue(routine.body()));
    }

    private static boolean returnsValue(List<Action> actions) {
        return actions.stream()
                .anyMatch(action -> action instanceof Action.Return exit
                        ? !exit.value().equals(new Value.Constant(0))
                        : action.blocks().stream().anyMatch(UnitCompiler::returnsValue));
    }

    void readsGlobal(int index) {
        globalsRead.set(index);
    }

    /** Whether any function of the unit reads a global. */
    boolean sharesGlobal(int index) {

        return globalsRead.get(index);
    }

    /** Calls a function, whose receiver and arguments are on the operand stack. It leaves the value there, and takes the fuel back. */
    void invoke(Method caller, int index) {
        Routine routine = routine(index);
        if (!caller.isEntry) {
            calls.add(function, index);
        }
        invoke(caller, name(routine), descriptor(routine), () -> function(routine));
        if (givesValue(routine)) {
            caller.pushField("fuel", "I");
        }
        caller.out.visitVarInsn(Opcodes.ISTORE, caller.locals.fuel);
        if (!givesValue(routine)) {
            caller.out.visitInsn(Opcodes.DCONST_0);
        }
    }

    /** Calls any method of the unit. {@code write} is run later, once, to write it. */
    void invoke(Method caller, String name, String descriptor, Runnable write) {
        if (called.add(name)) {
            unwritten.add(write);
        }
        caller.out.visitMethodInsn(INVOKESPECIAL, NAME, name, descriptor, false);
    }

    MethodVisitor start(String name, String descriptor) {
        return writer == null
                ? NOWHERE
                : writer.visitMethod(name.equals(ENTER) ? 0 : ACC_PRIVATE, name, descriptor, null, null);
    }

    private byte[] write() {
        writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(V17, ACC_FINAL, NAME, null, BASE, null);
        methods();
        constructor(writer);
        return writer.toByteArray();
    }

    private void methods() {
        called.clear();

        MethodVisitor enter = start(ENTER, "(III)I");
        Action.Loop loop = code.loop();
        if (loop == null) {
            EntryCompiler.wholeCall(this, enter, code.routines().get(0));
        } else {
            EntryCompiler.restOfLoop(this, enter, code, loop);
        }
        end(enter);
        while (!unwritten.isEmpty()) {
            unwritten.remove().run();
        }
    }

    private void function(Routine routine) {
        function = routine.index();
        Optional<BaseCase> base = BaseCase.of(routine);
        String whole = base.isPresent() ? "whole_" + name(routine) : name(routine);
        if (base.isPresent()) {
            MethodVisitor out = start(name(routine), descriptor(routine));
            MethodCompiler.of(this, out, routine).function(base.get(), whole, descriptor(routine));
            end(out);
        }
        MethodVisitor out = start(whole, descriptor(routine));
        int locals = MethodCompiler.of(this, out, routine).function();
        end(out);
        if (!calls.callsOnlyLeaves(function)) {
            requireStackFor(routine, (base.isPresent() ? 2 : 1) + (generators.callsAny(routine) ? 1 : 0), locals);
        }
    }

    /** For a routine that has so many methods on the Java stack at each depth of a recursion. */
    void requireStackFor(Routine routine, int methods, int locals) {
        long frameBytes =
                BYTES_A_FRAME + BYTES_A_SLOT * (Math.max(locals, routine.frameSize()) + (long) routine.height());
        if (methods * frameBytes * (run.stack().depth + run.stack().room()) > STACK_BYTES) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
    }

    private void constructor(ClassWriter writer) {
        for (int i = 0; i < LoopCompiler.MOST_PARKED; i++) {
            writer.visitField(ACC_PRIVATE, "p" + i, "D", null, null);
        }
        MethodVisitor out = writer.visitMethod(0, "<init>", CONSTRUCTOR.toMethodDescriptorString(), null, null);
        out.visitVarInsn(ALOAD, 0);
        out.visitVarInsn(ALOAD, 1);
        out.visitVarInsn(ALOAD, 2);
        out.visitMethodInsn(
                INVOKESPECIAL,
                BASE,
                "<init>",
                CONSTRUCTOR.dropParameterTypes(2, 3).toMethodDescriptorString(),
                false);
        for (int i = 0; i < constants.size(); i++) {
            writer.visitField(ACC_PRIVATE | ACC_FINAL, "k" + i, "D", null, null);
            out.visitVarInsn(ALOAD, 0);
            out.visitVarInsn(ALOAD, 3);
            out.visitIntInsn(Opcodes.SIPUSH, i);
            out.visitInsn(Opcodes.DALOAD);
            out.visitFieldInsn(Opcodes.PUTFIELD, NAME, "k" + i, "D");
        }
        out.visitInsn(RETURN);
        out.visitMaxs(0, 0);
    }

    static void end(MethodVisitor out) {
        if (out.equals(NOWHERE)) {
            return;
        }
        Label end = new Label();
        out.visitLabel(end);
        if (end.getOffset() >= MAX_METHOD_BYTES) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
        out.visitMaxs(0, 0);
    }

    // A server's hints to the JVM go by these names.
    private String name(Routine routine) {
        return names.computeIfAbsent(
                routine.index(),
                index -> (BaseCase.of(routine).filter(BaseCase::draws).isPresent() ? "drawing" : "f") + index);
    }

    private String descriptor(Routine routine) {
        return doubles(routine.parameters()) + (wantsStrokes ? "IIJ)" : "II)") + (givesValue(routine) ? "D" : "I");
    }

    /** The start of a descriptor. */
    static String doubles(int count) {
        if (count > MAX_PARAMETERS) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
        return "(" + "D".repeat(count);
    }
}
