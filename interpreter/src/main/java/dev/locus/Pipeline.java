package dev.locus;

import dev.locus.engine.Engine;
import dev.locus.engine.TierChoice;
import dev.locus.engine.Workspace;
import dev.locus.lexer.Lexer;
import dev.locus.lexer.Tokens;
import dev.locus.mistake.WrongGrammar;
import dev.locus.mistake.WrongLoops;
import dev.locus.operation.OperationSink;
import dev.locus.parser.ParseTree;
import dev.locus.parser.Parser;
import dev.locus.parser.Program;
import dev.locus.runtime.Budget;
import dev.locus.runtime.Output;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.CheckedProgram;
import dev.locus.semantic.Checker;
import dev.locus.semantic.Spans;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Dialect;
import dev.locus.source.Halt;
import dev.locus.source.RunContext;
import dev.locus.source.Source;
import dev.locus.source.Span;
import dev.locus.tier.walker.Walker;
import dev.locus.trace.Enough;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One job on its way through the stages: source, tokens, tree, checked program, operations. */
final class Pipeline {
    final Diagnostics diagnostics = new Diagnostics();
    final RunContext context;

    private final Job job;
    private final TierLog log = new TierLog();
    private @Nullable Tokens tokens;
    private @Nullable Program ast;
    private @Nullable ParseTree parseTree;
    private @Nullable CheckedProgram program;
    private @Nullable Run run;
    private Spans spans = new Spans(false);
    private List<Diagnostic> syntaxErrors = List.of();
    private long compileNanos;
    private long runNanos;
    private long encodeNanos;

    Pipeline(Job job, RunContext context) {
        this.job = job;
        this.context = context;
    }

    /** Compiles for a trace, which needs the source of every part. */
    void compileWithSpans() {
        spans = new Spans(true);
        compile(false);
    }

    void compile(boolean recordParseTree) {
        compileNanos = stage(() -> {
            frontEnd(recordParseTree);
            if (job.dialect() == Dialect.COURSE && diagnostics.hasErrors()) {
                markWhatStandardAccepts();
            }
        });
    }

    void run(OperationSink sink, Workspace workspace) {
        run(sink, workspace, Engine::run);
    }

    /** The same for a picture, whose reply does not tell what the tiers did. */
    void draw(OperationSink sink, Workspace workspace) {
        run(sink, workspace, Engine::runFromExperience);
    }

    private void run(OperationSink sink, Workspace workspace, Consumer<Engine> how) {
        if (program != null) {
            run = start(program, sink, diagnostics, log);
            Engine engine = new Engine(run, job.tier(), workspace);
            runNanos += stage(() -> how.accept(engine));
        }
    }

    /** Runs on the walker, under an observer that is made for the run. What that can miss is compiled, if the job's tier allows. */
    void watch(OperationSink sink, Function<Run, Walker.Observer> observer, Workspace workspace) {
        if (program != null) {
            Run watched = start(program, sink, diagnostics, log);
            run = watched;
            Engine engine = new Engine(watched, TierChoice.WALKER, workspace);
            runNanos +=
                    stage(() -> engine.run(observer.apply(watched), job.tier().compiles()));
        }
    }

    List<Diagnostic> syntaxErrors() {
        return syntaxErrors;
    }

    /**
     * Runs the program only to feed the sink: its steps and diagnostics are not recorded. Returns the error that ended
     * the run, if there was one.
     */
    Optional<Diagnostic> dryRun(OperationSink sink, Workspace workspace) {
        long started = System.nanoTime();
        try {
            if (program != null) {
                new Engine(start(program, sink, new Diagnostics(), new TierLog()), job.tier(), workspace).run();
            }
            return Optional.empty();
        } catch (Halt halt) {
            return Optional.of(halt.diagnostic());
        } finally {
            runNanos += System.nanoTime() - started;
        }
    }

    private Run start(CheckedProgram checked, OperationSink sink, Diagnostics heard, TierLog tiers) {
        return Run.of(
                checked,
                new Budget(job.limits().steps(), context),
                job.limits().callDepth(),
                WrongLoops.end(job.quirks()),
                sink,
                heard,
                tiers);
    }

    <T> @Nullable T encode(Supplier<T> encoder) {
        List<T> result = new ArrayList<>();
        if (!diagnostics.hasErrors()) {
            encodeNanos = stage(() -> result.add(encoder.get()));
        }
        return result.isEmpty() ? null : result.get(0);
    }

    Outcome outcome() {
        long steps = run == null ? 0 : run.budget().used();
        long points = run == null ? 0 : run.pen().points();
        return new Outcome(
                diagnostics.all(),
                steps,
                points,
                log,
                new Outcome.Timings(compileNanos, runNanos, encodeNanos),
                run == null ? new Output() : run.output());
    }

    Analysis analysis() {
        return new Analysis(outcome(), tokens, ast, parseTree, program);
    }

    private void frontEnd(boolean recordParseTree) {
        String text = job.source().text();
        // The code that read the source has already checked its size in bytes. Counting characters is safe here,
        // because no encoding has fewer bytes than characters.
        if (text.length() > job.limits().sourceBytes()) {
            throw new Halt(Diagnostic.of(
                    Code.SOURCE_TOO_LARGE, Span.START, job.limits().sourceBytes()));
        }
        tokens = Lexer.scan(text, job.dialect(), context);
        Parser parser = new Parser(
                job.source(),
                tokens,
                job.dialect(),
                WrongGrammar.of(job.quirks()),
                job.limits().nesting(),
                recordParseTree,
                diagnostics,
                context);
        ast = parser.program();
        syntaxErrors = diagnostics.errors();
        parseTree = recordParseTree ? parser.parseTree() : null;
        CheckedProgram checked = Checker.check(ast, job.dialect(), job.quirks(), spans, diagnostics, context);
        program = diagnostics.hasErrors() ? null : checked;
    }

    private void markWhatStandardAccepts() {
        Pipeline standard = new Pipeline(job.with(Dialect.STANDARD), context);
        standard.frontEnd(false);
        Source source = job.source();
        BitSet wrongLines = new BitSet();
        for (Diagnostic error : standard.diagnostics.errors()) {
            wrongLines.set(
                    source.line(error.span().start()), source.line(error.span().end()) + 1);
        }
        int linesRead = standard.diagnostics.isFull() ? wrongLines.length() : Integer.MAX_VALUE;
        diagnostics.replaceErrors(error -> {
            int line = source.line(error.span().start());
            return line < linesRead && !wrongLines.get(line) ? error.acceptedByStandard() : error;
        });
    }

    long stage(Runnable work) {
        long started = System.nanoTime();
        try {
            work.run();
        } catch (Halt halt) {
            diagnostics.report(halt.diagnostic());
        } catch (Enough enough) {
            // The caller has all that it wanted.
        }
        return System.nanoTime() - started;
    }
}
