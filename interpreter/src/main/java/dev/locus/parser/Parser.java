package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import dev.locus.lexer.Tokens;
import dev.locus.parser.Cursor.Mark;
import dev.locus.parser.ParseTree.Rule;
import dev.locus.source.Code;
import dev.locus.source.Deadline;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Dialect;
import dev.locus.source.Source;
import dev.locus.source.Span;
import dev.locus.source.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Recursive descent over statements: one method for each rule. After an error it goes on at the next statement. */
public final class Parser {
    private static final Set<String> SIZE_WORDS = Set.of("size", "width", "pixelsize", "pixsize", "ptsize");

    private record Pair(Expr x, Expr y) {}

    private final Dialect dialect;
    private final Diagnostics diagnostics;
    private final ParseTree tree;
    private final Cursor cursor;
    private final Mistakes mistakes;
    private final ExpressionParser expressions;
    private final Set<String> doubtfulNames = new HashSet<>();

    /** The parse tree is several times the size of the AST, so it is recorded only on request. */
    public Parser(
            Source source,
            Tokens tokens,
            Dialect dialect,
            int maxNesting,
            boolean recordParseTree,
            Diagnostics diagnostics,
            Deadline deadline) {
        this.dialect = dialect;
        this.diagnostics = diagnostics;
        tree = new ParseTree(tokens, recordParseTree);
        cursor = new Cursor(source, tokens, tree, maxNesting, diagnostics, deadline);
        mistakes = new Mistakes(cursor, dialect);
        expressions = new ExpressionParser(cursor, mistakes, dialect);
    }

    public ParseTree parseTree() {
        return tree;
    }

    // program = { statement }
    public Program program() {
        Mark mark = cursor.mark();
        List<Stmt> statements = new ArrayList<>();
        while (!cursor.at(TokenKind.NON_TOKEN) && !diagnostics.isFull()) {
            statementOrRecover(statements);
        }
        for (int ahead = 0; cursor.kind(ahead) != TokenKind.NON_TOKEN; ahead++) {
            if (cursor.kind(ahead) == TokenKind.ID) {
                doubtfulNames.add(cursor.peek(ahead).word());
            }
        }
        return new Program(List.copyOf(statements), doubtfulNames, cursor.finish(mark, Rule.PROGRAM));
    }

    private void statementOrRecover(List<Stmt> statements) {
        Mark mark = cursor.mark();
        int start = cursor.position();
        int nesting = cursor.nesting();
        try {
            statements.add(statement(mark));
            cursor.finish(mark, Rule.STATEMENT);
        } catch (SyntaxError error) {
            diagnostics.report(error.diagnostic);
            cursor.unwindTo(nesting);
            Recovery.skipStatement(cursor, start, doubtfulNames);
            cursor.finish(mark, Rule.ERROR);
        }
    }

    // statement = ORIGIN IS pair ";" | SCALE IS pair ";" | ROT IS expr ";" | COLOR IS colour ";"
    //           | BACKGROUND IS colour ";" | CLEAR ";" | draw | for | named
    private Stmt statement(Mark mark) {
        return switch (cursor.kind()) {
            case ORIGIN -> {
                Pair pair = setting(this::pair);
                yield new Stmt.Origin(pair.x(), pair.y(), end(mark));
            }
            case SCALE -> {
                Pair pair = setting(this::pair);
                yield new Stmt.Scale(pair.x(), pair.y(), end(mark));
            }
            case ROT -> new Stmt.Rot(setting(expressions::expr), end(mark));
            case COLOR -> new Stmt.Color(setting(this::colour), end(mark));
            case BACKGROUND -> new Stmt.Background(setting(this::colour), end(mark));
            case CLEAR -> {
                cursor.skip();
                yield new Stmt.Clear(end(mark));
            }
            case FOR -> forLoop(mark);
            default -> standardStatement(mark);
        };
    }

    // named = sizeWord IS expr ";" | name "=" expr ";" | call ";"
    private Stmt standardStatement(Mark mark) {
        if (dialect == Dialect.COURSE) {
            throw mistakes.expectedStatement();
        }
        if (cursor.at(TokenKind.DRAW)) {
            return draw();
        }
        TokenKind second = cursor.kind(1);
        if (atName() && second == TokenKind.ASSIGN) {
            Name name = name();
            cursor.skip();
            return new Stmt.Assign(name, expressions.expr(), end(mark));
        }
        if (cursor.at(TokenKind.ID)
                && second == TokenKind.L_BRACKET
                && Spelling.foreignStatement(cursor.peek(0).text()) == null) {
            return new Stmt.CallStatement(expressions.call(), end(mark));
        }
        if (SIZE_WORDS.contains(cursor.peek(0).word())) {
            return new Stmt.Size(setting(expressions::expr), end(mark));
        }
        throw mistakes.expectedStatement();
    }

    private <V> V setting(Supplier<V> value) {
        cursor.skip();
        mistakes.expect(TokenKind.IS);
        return value.get();
    }

    // for = FOR name FROM expr TO expr STEP expr draw
    private Stmt forLoop(Mark mark) {
        cursor.skip();
        Name variable = name();
        mistakes.expect(TokenKind.FROM);
        Expr from = expressions.expr();
        mistakes.expect(TokenKind.TO);
        Expr to = expressions.expr();
        mistakes.expect(TokenKind.STEP);
        Expr step = expressions.expr();
        return new Stmt.For(variable, from, to, step, draw(), cursor.since(mark));
    }

    // draw = DRAW pair [ OF colour ] ";"
    private Stmt draw() {
        Mark mark = cursor.mark();
        mistakes.expect(TokenKind.DRAW);
        Pair pair = pair();
        Colour colour = cursor.accept(TokenKind.OF) ? colour() : null;
        end(mark);
        return new Stmt.Draw(pair.x(), pair.y(), colour, cursor.finish(mark, Rule.DRAW));
    }

    // pair = "(" expr "," expr ")"
    private Pair pair() {
        Mark mark = cursor.mark();
        mistakes.expect(TokenKind.L_BRACKET);
        Pair pair = new Pair(exprThen(TokenKind.COMMA), exprThen(TokenKind.R_BRACKET));
        cursor.finish(mark, Rule.PAIR);
        return pair;
    }

    // colour = "(" expr "," expr "," expr ")" | NUM NUM NUM | colourName
    private Colour colour() {
        Mark mark = cursor.mark();
        if (cursor.accept(TokenKind.L_BRACKET)) {
            return new Colour.Rgb(
                    exprThen(TokenKind.COMMA),
                    exprThen(TokenKind.COMMA),
                    exprThen(TokenKind.R_BRACKET),
                    cursor.finish(mark, Rule.COLOUR));
        }
        if (cursor.at(TokenKind.NUM) && cursor.kind(1) == TokenKind.NUM && cursor.kind(2) == TokenKind.NUM) {
            return new Colour.Rgb(
                    expressions.number(), expressions.number(), expressions.number(), cursor.finish(mark, Rule.COLOUR));
        }
        Integer rgb = ColourNames.RGB.get(cursor.peek(0).word());
        if (rgb == null) {
            throw mistakes.expectedColour();
        }
        return new Colour.Named(Name.of(cursor.take()), rgb, cursor.finish(mark, Rule.COLOUR));
    }

    // name = ID | T
    private Name name() {
        if (!atName()) {
            throw mistakes.expectedName();
        }
        return Name.of(cursor.take());
    }

    private boolean atName() {
        return cursor.at(TokenKind.ID) || cursor.at(TokenKind.T);
    }

    private Expr exprThen(TokenKind follower) {
        Expr expr = expressions.expr();
        mistakes.expect(follower);
        return expr;
    }

    /** Takes the closing semicolon, and gives the statement's span. */
    private Span end(Mark mark) {
        if (cursor.accept(TokenKind.SEMICOLON)) {
            return cursor.since(mark);
        }
        Diagnostic missing = Diagnostic.of(Code.MISSING_SEMICOLON, cursor.afterPrevious());
        if (cursor.at(TokenKind.NON_TOKEN) || cursor.at(TokenKind.DRAW) || Recovery.atClearStart(cursor)) {
            // The statement is whole but for its end, so it stays in the tree.
            diagnostics.report(missing);
            return cursor.since(mark);
        }
        throw cursor.atLineStart() ? new SyntaxError(missing) : mistakes.expected(TokenKind.SEMICOLON);
    }
}
