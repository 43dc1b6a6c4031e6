package dev.locus.tier.vm;

import dev.locus.runtime.CallStack;
import dev.locus.runtime.Callee;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Spans;

/** A run's bytecode, and the addresses in it. A routine is compiled when it is first needed. */
final class Linker {
    // The return address of a frame that the walker called.
    static final int STOP = 0;
    static final int STOP_AT_YIELD = 1;
    private static final int WHOLE_GENERATOR = 2;

    final Assembler out = new Assembler();
    private final Run run;
    private final Tiers tiers;
    // Addresses, indexed by routine or by loop. No routine starts at 0, so 0 means "not compiled yet".
    private final int[] entries;
    private final int[] compiledEntries;
    private final int[] bodies;
    private final int[] loopHeads;
    // For each loop, the instruction that counts its iterations. It is 0 if there is none.
    private final int[] loopEnds;

    Linker(Run run, Tiers tiers) {
        this.run = run;
        this.tiers = tiers;
        int routines = run.program().routines().size();
        entries = new int[routines];
        compiledEntries = new int[routines];
        bodies = new int[routines];
        loopHeads = new int[run.program().loopCount()];
        loopEnds = new int[loopHeads.length];
        out.emit(Opcode.STOP);
        out.emit(Opcode.STOP);
        out.emit(Opcode.RUN_COMPILED);
    }

    /** Where to start a frame whose variables are set. */
    int body(Routine routine) {
        if (bodies[routine.index()] == 0) {
            compile(routine);
        }
        return bodies[routine.index()];
    }

    /** The same for a generator, which compiled code runs to its end together with the loop that takes its values. */
    int start(Callee generator) {
        return generator.tier() == TierLog.Tier.JIT ? WHOLE_GENERATOR : body(generator.routine);
    }

    int head(Routine routine, Action.Loop loop) {
        body(routine);
        return loopHeads[loop.id()];
    }

    int end(Action.Loop loop) {
        return loopEnds[loop.id()];
    }

    void recount(Action.Loop loop) {
        if (end(loop) != 0) {
            out.code[end(loop)].countdown = tiers.threshold(loop, TierLog.Tier.VM);
        }
    }

    /** Points a call at its callee's code on the tier that now has it. */
    void link(Instruction call, Callee callee) {
        Routine routine = callee.routine;
        if (callee.tier() == TierLog.Tier.JIT) {
            call.target = compiledEntry(routine);
        } else {
            body(routine);
            call.target = entries[routine.index()];
        }
        call.callee = callee;
        call.version = callee.version();
        call.frameSize = CallStack.slotsFor(routine);
    }

    private int compiledEntry(Routine routine) {
        if (compiledEntries[routine.index()] == 0) {
            compiledEntries[routine.index()] = out.size;
            new RoutineCompiler(out, routine, new Spans(false), loopHeads, run.strokes().wanted).prologue();
            out.emit(Opcode.RUN_COMPILED);
        }
        return compiledEntries[routine.index()];
    }

    private void compile(Routine routine) {
        RoutineCompiler compiler = new RoutineCompiler(out, routine, new Spans(false), loopHeads, run.strokes().wanted);
        entries[routine.index()] = out.size;
        compiler.prologue();
        bodies[routine.index()] = out.size;
        compiler.body();
        for (int i = bodies[routine.index()]; i < out.size; i++) {
            Instruction instruction = out.code[i];
            if (instruction.op == Opcode.PASS) {
                run.stack().reserveTransfer(instruction.n + 1);
            } else if (instruction.action instanceof Action.Loop loop) {
                loopEnds[loop.id()] = i;
                recount(loop);
            }
        }
        run.log().took(TierLog.Tier.VM, routine.name(), routine.span());
    }
}
