package dev.locus.service.request;

import dev.locus.Analysis;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.lexer.Tokens;
import dev.locus.operation.OperationPage;
import dev.locus.optimizer.Savings;
import dev.locus.parser.Program;
import dev.locus.semantic.CheckedProgram;
import dev.locus.tier.vm.Listing;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A job's stages, and the choice of them that was asked for. Make it and print it on an isolate: its trees need that
 * stack, and only so many of them are then in memory at once.
 */
public record Stages(
        Job job,
        Set<Stage> wanted,
        Analysis analysis,
        OperationPage page,
        @Nullable Savings savings) {
    public static Stages of(Interpreter interpreter, Job job, Options options) {
        Set<Stage> wanted = options.stages();
        OperationPage page = options.page();
        boolean withParseTree = wanted.contains(Stage.PARSE_TREE);
        if (options.get(Option.OPTIMIZE).orElse(false)) {
            Interpreter.Optimized optimized = interpreter.optimize(job, withParseTree, page);
            return new Stages(job, wanted, optimized.analysis(), page, optimized.savings());
        }
        return new Stages(job, wanted, interpreter.analyze(job, withParseTree, page), page, null);
    }

    public Outcome outcome() {
        return analysis.outcome();
    }

    public Findings findings() {
        return new Findings(job.source(), outcome().diagnostics());
    }

    @Nullable
    Tokens tokens() {
        return wanted.contains(Stage.TOKENS) ? analysis.tokens() : null;
    }

    @Nullable
    Program ast() {
        return wanted.contains(Stage.AST) ? analysis.ast() : null;
    }

    /** The bytecode of each routine, if it is wanted and the program has no compile error. */
    @Nullable
    Iterable<Listing> bytecode() {
        CheckedProgram program = analysis.program();
        return program != null && wanted.contains(Stage.BYTECODE) ? () -> Listing.of(program, Text::number) : null;
    }
}
