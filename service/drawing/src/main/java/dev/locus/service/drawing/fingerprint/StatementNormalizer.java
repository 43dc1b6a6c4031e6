package dev.locus.service.drawing.fingerprint;

import dev.locus.parser.Branch;
import dev.locus.parser.Colour;
import dev.locus.parser.Expr;
import dev.locus.parser.Node;
import dev.locus.parser.Program;
import dev.locus.parser.Setting;
import dev.locus.parser.Stmt;
import dev.locus.service.drawing.fingerprint.Term.Kind;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns statements into {@link Term}s. A block leaves no node, so braces around one statement make no difference. */
final class StatementNormalizer implements Stmt.Visitor<List<Term>> {
    private final Names names;
    private final ExpressionNormalizer expressions;
    private final int depth;

    private StatementNormalizer(Names names, int depth) {
        this.names = names;
        this.expressions = new ExpressionNormalizer(names);
        this.depth = depth;
    }

    static Term normalize(Program program) {
        Set<String> functions = new HashSet<>();
        for (Stmt statement : program.statements()) {
            if (statement instanceof Stmt.Def def) {
                functions.add(def.name().key());
            }
        }
        StatementNormalizer topLevel = new StatementNormalizer(Names.topLevel(functions), 0);
        return Term.of(Kind.PROGRAM, List.of(), program.span()).withBody(topLevel.terms(program.statements()));
    }

    @Override
    public List<Term> visit(Stmt.SettingStatement setting) {
        List<Term> operands = new ArrayList<>();
        setting.arguments().forEach(argument -> operands.addAll(values(argument)));
        return List.of(Term.named(Kind.SETTING, Setting.of(setting).name(), operands, setting.span()));
    }

    @Override
    public List<Term> visit(Stmt.Clear clear) {
        return simple(Kind.CLEAR, List.of(), clear);
    }

    @Override
    public List<Term> visit(Stmt.Draw draw) {
        List<Term> operands = expressions.terms(List.of(draw.x(), draw.y()));
        if (draw.colour() != null) {
            operands.addAll(values(draw.colour()));
        }
        return List.of(Term.of(Kind.DRAW, operands, draw.span()));
    }

    @Override
    public List<Term> visit(Stmt.For loop) {
        List<Expr> header = List.of(loop.from(), loop.to(), loop.step());
        return List.of(compound(Kind.FOR, header, loop, loop.body(), names.insideLoop(List.of(loop.variable()))));
    }

    @Override
    public List<Term> visit(Stmt.Assign assign) {
        List<Term> value = List.of(expressions.term(assign.value()));
        return List.of(Term.named(Kind.ASSIGN, names.qualified(assign.name()), value, assign.span()));
    }

    @Override
    public List<Term> visit(Stmt.CallStatement call) {
        return simple(Kind.EVALUATE, List.of(call.call()), call);
    }

    @Override
    public List<Term> visit(Stmt.Block block) {
        return terms(block.statements());
    }

    @Override
    public List<Term> visit(Stmt.If choice) {
        List<Term> branches = new ArrayList<>();
        for (Branch<Stmt.Block> branch : choice.branches()) {
            branches.add(compound(Kind.BRANCH, List.of(branch.condition()), branch, branch.result(), names));
        }
        Stmt.Block otherwise = choice.otherwise();
        if (otherwise != null) {
            branches.add(compound(Kind.BRANCH, List.of(), otherwise, otherwise, names));
        }
        return List.of(Term.of(Kind.IF, List.of(), header(choice, choice)).withBody(branches));
    }

    @Override
    public List<Term> visit(Stmt.While loop) {
        return List.of(compound(Kind.WHILE, List.of(loop.condition()), loop, loop.body(), names));
    }

    @Override
    public List<Term> visit(Stmt.ForIn loop) {
        Names inner = names.insideLoop(loop.variables());
        return List.of(compound(Kind.FOR_IN, List.of(loop.generator()), loop, loop.body(), inner));
    }

    @Override
    public List<Term> visit(Stmt.Break exit) {
        return simple(Kind.BREAK, List.of(), exit);
    }

    @Override
    public List<Term> visit(Stmt.Def def) {
        return List.of(Term.named(Kind.DEF, def.name().key(), List.of(), header(def, def.body()))
                .withBody(nested(def.body(), names.inside(def))));
    }

    @Override
    public List<Term> visit(Stmt.Return exit) {
        return simple(Kind.RETURN, exit.value() == null ? List.of() : List.of(exit.value()), exit);
    }

    @Override
    public List<Term> visit(Stmt.Yield pause) {
        return simple(Kind.YIELD, pause.values(), pause);
    }

    private List<Term> terms(List<Stmt> statements) {
        List<Term> terms = new ArrayList<>();
        statements.forEach(statement -> terms.addAll(statement.accept(this)));
        return terms;
    }

    private List<Term> simple(Kind kind, List<Expr> operands, Stmt statement) {
        return List.of(Term.of(kind, expressions.terms(operands), statement.span()));
    }

    private Term compound(Kind kind, List<Expr> operands, Node whole, Stmt body, Names inner) {
        return Term.of(kind, expressions.terms(operands), header(whole, body)).withBody(nested(body, inner));
    }

    private List<Term> nested(Stmt body, Names inner) {
        return depth == Term.MAX_DEPTH ? List.of() : body.accept(new StatementNormalizer(inner, depth + 1));
    }

    private static Span header(Node whole, Node body) {
        return new Span(whole.span().start(), body.span().start());
    }

    // A colour becomes its three parts, so that a name and its numbers are the same.
    private List<Term> values(Node argument) {
        if (argument instanceof Colour.Named named) {
            return IntStream.of(16, 8, 0)
                    .mapToObj(shift -> Term.number((named.rgb() >> shift) & 0xFF, named.span()))
                    .toList();
        }
        return expressions.terms(
                argument instanceof Colour.Rgb rgb
                        ? List.of(rgb.red(), rgb.green(), rgb.blue())
                        : List.of((Expr) argument));
    }
}
