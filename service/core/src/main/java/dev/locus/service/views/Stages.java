package dev.locus.service.views;

import static java.util.Objects.requireNonNull;

import dev.locus.Analysis;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.lexer.Tokens;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationPage;
import dev.locus.optimizer.Savings;
import dev.locus.parser.ParseTree;
import dev.locus.parser.Program;
import dev.locus.parser.Stmt;
import dev.locus.semantic.Checker;
import dev.locus.service.errors.Findings;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.options.Stage;
import dev.locus.source.Span;
import dev.locus.tier.vm.Listing;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The stages of a job, and which of them were requested. Create and print it on an isolate: its deep trees need an
 * isolate's large stack, and this also limits how many are in memory at once.
 */
public record Stages(
        Job job,
        Set<Stage> wanted,
        boolean withSpans,
        Analysis analysis,
        OperationPage page,
        @Nullable Savings savings) {
    public static Stages of(Interpreter interpreter, Job job, Options options) {
        Set<Stage> wanted = options.stages();
        boolean withSpans = options.get(Option.SPANS).orElse(false);
        OperationPage page = options.page();
        boolean withParseTree = wanted.contains(Stage.PARSE_TREE);
        if (options.get(Option.OPTIMIZE).orElse(false)) {
            Interpreter.Optimized optimized = interpreter.optimize(job, withParseTree, page);
            return new Stages(job, wanted, withSpans, optimized.analysis(), page, optimized.savings());
        }
        return new Stages(job, wanted, withSpans, interpreter.analyze(job, withParseTree, page), page, null);
    }

    public Outcome outcome() {
        return analysis.outcome();
    }

    public Findings findings() {
        return new Findings(job.source(), outcome().diagnostics());
    }

    Optional<Tokens> tokens() {
        return ifWanted(Stage.TOKENS, analysis.tokens());
    }

    Optional<Program> ast() {
        return ifWanted(Stage.AST, analysis.ast());
    }

    Optional<ParseTree> parseTree() {
        return Optional.ofNullable(analysis.parseTree());
    }

    /** The bytecode of each routine, if it is wanted and the program has no compile error. */
    Optional<Iterable<Listing>> bytecode() {
        return ifWanted(Stage.BYTECODE, analysis.program())
                .map(program ->
                        () -> Listing.of(Checker.withSpans(requireNonNull(analysis.ast()), program), Text::number));
    }

    /**
     * Finds the source of each operation. The points of a FOR ... DRAW carry the span of the whole loop, but their row
     * should mark the draw alone.
     */
    Function<Operation, Span> operationSpans() {
        Map<Span, Span> draws = new HashMap<>();
        Program ast = analysis.ast();
        if (ast != null) {
            addDraws(new Stmt.Block(ast.statements(), ast.span()), draws);
        }
        return operation ->
                operation.op() == Op.DRAW ? draws.getOrDefault(operation.at(), operation.at()) : operation.at();
    }

    private static void addDraws(Stmt statement, Map<Span, Span> draws) {
        statement.forEachNested(nested -> {
            if (nested instanceof Stmt.Def def) {
                addDraws(def.body(), draws);
            } else if (nested instanceof Stmt.For loop && loop.body() instanceof Stmt.Draw draw) {
                draws.put(loop.span(), draw.span());
            } else if (nested instanceof Stmt.ForIn loop && loop.body() instanceof Stmt.Draw draw) {
                draws.put(loop.span(), draw.span());
            }
        });
    }

    private <T> Optional<T> ifWanted(Stage stage, @Nullable T result) {
        return wanted.contains(stage) ? Optional.ofNullable(result) : Optional.empty();
    }
}
