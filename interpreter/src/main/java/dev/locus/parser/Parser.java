package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import dev.locus.lexer.Tokens;
import dev.locus.parser.Cursor.Mark;
import dev.locus.parser.ParseTree.Rule;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Dialect;
import dev.locus.source.RunContext;
import dev.locus.source.Source;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Recursive descent over a program and its blocks. After an error it goes on at the next statement. */
public final class Parser {
    private final Dialect dialect;
    private final Diagnostics diagnostics;
    private final ParseTree tree;
    private final Cursor cursor;
    private final SyntaxErrors errors;
    private final Recovery recovery;
    private final ExpressionParser expressions;
    private final DrawingParser drawing;
    private final ControlParser control;

    /** The parse tree is several times the size of the AST, so it is recorded only on request. */
    public Parser(
            Source source,
            Tokens tokens,
            Dialect dialect,
            ExpressionParser.Grammar grammar,
            int maxNesting,
            boolean recordParseTree,
            Diagnostics diagnostics,
            RunContext context) {
        this.dialect = dialect;
        this.diagnostics = diagnostics;
        tree = new ParseTree(tokens, recordParseTree);
        cursor = new Cursor(source, tokens, tree, maxNesting, diagnostics, context);
        errors = new SyntaxErrors(cursor, dialect, diagnostics);
        recovery = new Recovery(cursor, dialect);
        expressions = grammar.parser(cursor, errors, dialect);
        drawing = new DrawingParser(cursor, errors, expressions);
        control = new ControlParser(cursor, errors, dialect, expressions, drawing::draw, this::block);
    }

    public ParseTree parseTree() {
        return tree;
    }

    // program = { statement }
    public Program program() {
        Mark mark = cursor.begin(Rule.PROGRAM);
        List<Stmt> statements = statementsUntil(TokenKind.NON_TOKEN);
        return new Program(statements, recovery.doubtfulNames(), cursor.finish(mark, Rule.PROGRAM));
    }

    // block = "{" { statement } "}"
    private Stmt.Block block() {
        Mark mark = cursor.begin(Rule.BLOCK);
        if (!cursor.at(TokenKind.L_BRACE)) {
            throw errors.expected(TokenKind.L_BRACE);
        }
        cursor.descend();
        Span opening = cursor.take().span();
        List<Stmt> statements = statementsUntil(TokenKind.R_BRACE);
        if (!cursor.accept(TokenKind.R_BRACE)) {
            reportUnmatched(errors.unclosedBlock(opening));
        }
        cursor.ascend();
        Stmt.Block block = new Stmt.Block(statements, cursor.finish(mark, Rule.BLOCK));
        cursor.accept(TokenKind.SEMICOLON);
        return block;
    }

    private List<Stmt> statementsUntil(TokenKind closer) {
        List<Stmt> statements = new ArrayList<>();
        while (!cursor.at(closer) && !cursor.at(TokenKind.NON_TOKEN) && !diagnostics.isFull()) {
            statementOrRecover(statements);
        }
        return List.copyOf(statements);
    }

    private void statementOrRecover(List<Stmt> statements) {
        Mark mark = cursor.begin(Rule.STATEMENT);
        int start = cursor.position();
        int nesting = cursor.nesting();
        boolean stray = cursor.at(TokenKind.R_BRACE) || cursor.at(TokenKind.ELSE);
        try {
            statements.add(statement(mark));
            cursor.finish(mark, Rule.STATEMENT);
        } catch (SyntaxError error) {
            if (stray) {
                reportUnmatched(error.diagnostic);
            } else {
                diagnostics.report(error.diagnostic);
            }
            cursor.unwindTo(nesting);
            recovery.skipStatement(start);
            cursor.finish(mark, Rule.ERROR);
        }
    }

    // Report this only if it is the first error.
    // Recovery from an earlier error may have skipped the matching brace or IF.
    private void reportUnmatched(Diagnostic error) {
        if (!diagnostics.hasErrors()) {
            diagnostics.report(error);
        }
        recovery.doubtEveryName();
    }

    // statement = setting | CLEAR ";" | draw | for | if | while | def | BREAK ";" | return | yield | named
    private Stmt statement(Mark mark) {
        return switch (cursor.kind()) {
            case ORIGIN, SCALE, ROT, COLOR, BACKGROUND -> drawing.setting(mark);
            case CLEAR -> drawing.clear(mark);
            case FOR -> control.forLoop(mark);
            default -> standardStatement(mark);
        };
    }

    private Stmt standardStatement(Mark mark) {
        if (dialect == Dialect.COURSE || (cursor.kind(1) == TokenKind.ASSIGN && !cursor.atName())) {
            throw errors.expectedStatement();
        }
        return switch (cursor.kind()) {
            case DRAW -> drawing.draw();
            case IF -> control.ifStatement(mark);
            case WHILE -> control.whileLoop(mark);
            case BREAK -> control.breakStatement(mark);
            case DEF -> control.def(mark);
            case RETURN -> control.returnStatement(mark);
            case YIELD -> control.yieldStatement(mark);
            default -> named(mark);
        };
    }

    // named = name "=" expr ";" | call ";" | setting
    private Stmt named(Mark mark) {
        TokenKind second = cursor.kind(1);
        if (second == TokenKind.ASSIGN) {
            Name name = Name.of(cursor.take());
            cursor.skip();
            return new Stmt.Assign(name, expressions.expr(), errors.endStatement(mark));
        }
        if (cursor.at(TokenKind.ID) && second == TokenKind.L_BRACKET) {
            Expr.Call call = expressions.call();
            if (cursor.at(TokenKind.L_BRACE)) {
                throw errors.blockAfterCall(call.name());
            }
            return new Stmt.CallStatement(call, errors.endStatement(mark));
        }
        return drawing.setting(mark);
    }
}
