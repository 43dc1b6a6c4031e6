package dev.locus.semantic;

import dev.locus.parser.Name;
import dev.locus.parser.Program;
import dev.locus.parser.Stmt;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Dialect;
import dev.locus.source.Quirk;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import dev.locus.source.Supervisor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks a program's names, argument counts and placement, and gives each statement its slots and its cost. */
public final class Checker {
    private static final int MAX_LOCALS = 255;

    final Scope globals;
    final Functions functions;
    final NameErrors nameErrors;
    final RunContext context;
    final Spans spans;
    final List<CheckedProgram.CallSite> callSites = new ArrayList<>();
    final List<Action.Draw> draws = new ArrayList<>();
    int loopCount;
    int innermostLoop = Action.Loop.NONE;
    private final Diagnostics diagnostics;
    private final boolean wellFormed;

    private Checker(Program program, Stmt.Block top, Spans spans, Diagnostics diagnostics, RunContext context) {
        this.spans = spans;
        this.diagnostics = diagnostics;
        this.context = context;
        wellFormed = !diagnostics.hasErrors();
        globals = new Scope(List.of("t"), top);
        functions = new Functions(top, diagnostics);
        nameErrors = new NameErrors(program.doubtfulNames(), diagnostics);
    }

    /** The result may be run only if {@code diagnostics} has no errors afterwards. */
    public static CheckedProgram check(
            Program program,
            Dialect dialect,
            Set<Quirk> quirks,
            Spans spans,
            Diagnostics diagnostics,
            RunContext context) {
        Stmt.Block top = new Stmt.Block(program.statements(), program.span());
        Checker checker = new Checker(program, top, spans, diagnostics, context);
        List<Routine> routines = new ArrayList<>();
        routines.add(new BodyChecker(checker, checker.globals, null).routine(top));
        for (Functions.Signature signature : checker.functions.all) {
            routines.add(checker.function(signature));
        }
        return new CheckedProgram(
                dialect,
                quirks,
                List.copyOf(routines),
                List.copyOf(checker.callSites),
                List.copyOf(checker.draws),
                checker.loopCount,
                spans);
    }

    /** Checks a program that has passed once more, to record the source of each of its parts. */
    public static CheckedProgram withSpans(Program program, CheckedProgram passed) {
        RunContext unlimited = new RunContext(Long.MAX_VALUE, Supervisor.NONE);
        return check(program, passed.dialect(), passed.quirks(), new Spans(true), new Diagnostics(), unlimited);
    }

    void report(Code code, Span span, Object... args) {
        diagnostics.report(Diagnostic.of(code, span, args));
    }

    /**
     * Reports an error only if the program has no syntax errors, because a brace or a {@code YIELD} that the parser
     * skipped could also cause it.
     */
    void reportIfWellFormed(Code code, Span span, Object... args) {
        if (wellFormed) {
            report(code, span, args);
        }
    }

    private Routine function(Functions.Signature signature) {
        Stmt.Def def = signature.def();
        Scope locals = new Scope(def.parameters().stream().map(Name::key).toList(), def.body());
        if (locals.size() > MAX_LOCALS) {
            report(Code.TOO_MANY_LOCALS, def.name().span(), def.name().text(), MAX_LOCALS);
        }
        return new BodyChecker(this, locals, signature).routine(def.body());
    }
}
