package dev.locus.tier.vm;

import dev.locus.semantic.CheckedProgram;
import dev.locus.semantic.Routine;
import dev.locus.source.Span;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** A routine's bytecode, for people to read. */
public record Listing(Routine routine, List<Line> lines) {
    /** {@code steps} are charged just before the instruction runs. */
    public record Line(int address, String opcode, String operands, int steps, Span span) {}

    /** Compiles each routine afresh, whether or not a run needed it. Addresses count from the routine's start. */
    public static Iterator<Listing> of(CheckedProgram program, DoubleFunction<String> numbers) {
        int[] loopHeads = new int[program.loopCount()];
        return program.routines().stream()
                .map(routine -> {
                    Assembler out = new Assembler();
                    RoutineCompiler compiler = new RoutineCompiler(out, routine, program.spans(), loopHeads, false);
                    if (!routine.isTopLevel() && !routine.generator()) {
                        compiler.prologue();
                    }
                    compiler.body();
                    Disassembler disassembler = new Disassembler(program, routine, numbers);
                    return new Listing(
                            routine,
                            IntStream.range(0, out.size)
                                    .mapToObj(at -> disassembler.line(at, out.code[at]))
                                    .toList());
                })
                .iterator();
    }
}
