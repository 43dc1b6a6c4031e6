package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import dev.locus.parser.Cursor.Mark;
import dev.locus.source.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Parses loops, branches and functions. The checker decides later whether a statement is allowed in its position. */
final class ControlParser {
    private final Cursor cursor;
    private final SyntaxErrors errors;
    private final Dialect dialect;
    private final ExpressionParser expressions;
    private final Supplier<Stmt> draw;
    private final Supplier<Stmt.Block> block;

    ControlParser(
            Cursor cursor,
            SyntaxErrors errors,
            Dialect dialect,
            ExpressionParser expressions,
            Supplier<Stmt> draw,
            Supplier<Stmt.Block> block) {
        this.cursor = cursor;
        this.errors = errors;
        this.dialect = dialect;
        this.expressions = expressions;
        this.draw = draw;
        this.block = block;
    }

    // for = FOR name FROM expr TO expr STEP expr body | forIn
    Stmt forLoop(Mark mark) {
        cursor.skip();
        if (dialect == Dialect.STANDARD && (cursor.kind(1) == TokenKind.IN || cursor.kind(1) == TokenKind.COMMA)) {
            return forIn(mark);
        }
        Name variable = name();
        errors.expectAfterName(TokenKind.FROM);
        Expr from = expressions.exprThen(TokenKind.TO);
        Expr to = expressions.exprThen(TokenKind.STEP);
        Expr step = expressions.expr();
        return new Stmt.For(variable, from, to, step, body(), cursor.since(mark));
    }

    // forIn = FOR names IN call body
    private Stmt forIn(Mark mark) {
        List<Name> variables = names();
        errors.expectAfterName(TokenKind.IN);
        if (!cursor.at(TokenKind.ID)) {
            throw errors.expectedGenerator();
        }
        return new Stmt.ForIn(variables, expressions.call(), body(), cursor.since(mark));
    }

    // body = draw | block
    private Stmt body() {
        return cursor.at(TokenKind.L_BRACE) ? block.get() : draw.get();
    }

    // if = IF expr block { ELSE IF expr block } [ ELSE block ]
    Stmt ifStatement(Mark mark) {
        List<Branch<Stmt.Block>> branches = new ArrayList<>();
        boolean hasElse;
        do {
            Mark branch = cursor.mark();
            cursor.skip();
            branches.add(new Branch<>(expressions.expr(), block.get(), cursor.since(branch)));
            hasElse = cursor.accept(TokenKind.ELSE);
        } while (hasElse && cursor.at(TokenKind.IF));
        return new Stmt.If(List.copyOf(branches), hasElse ? block.get() : null, cursor.since(mark));
    }

    // while = WHILE expr block
    Stmt whileLoop(Mark mark) {
        cursor.skip();
        return new Stmt.While(expressions.expr(), block.get(), cursor.since(mark));
    }

    // BREAK ";"
    Stmt breakStatement(Mark mark) {
        cursor.skip();
        return new Stmt.Break(errors.endStatement(mark));
    }

    // def = DEF ID "(" [ names ] ")" ( "=" expr ";" | block )
    Stmt def(Mark mark) {
        cursor.skip();
        if (!cursor.at(TokenKind.ID)) {
            throw errors.expectedName();
        }
        Name name = Name.of(cursor.take());
        errors.expectAfterName(TokenKind.L_BRACKET);
        List<Name> parameters = cursor.at(TokenKind.R_BRACKET) ? List.of() : names();
        errors.expectAfterName(TokenKind.R_BRACKET);
        Stmt body = cursor.accept(TokenKind.ASSIGN) ? result() : block.get();
        return new Stmt.Def(name, parameters, body, cursor.since(mark));
    }

    private Stmt result() {
        Mark mark = cursor.mark();
        return new Stmt.Return(expressions.expr(), errors.endStatement(mark));
    }

    // return = RETURN [ expr ] ";"
    Stmt returnStatement(Mark mark) {
        cursor.skip();
        boolean bare = cursor.at(TokenKind.SEMICOLON) || Starts.afterStatement(cursor);
        return new Stmt.Return(bare ? null : expressions.expr(), errors.endStatement(mark));
    }

    // yield = YIELD expr { "," expr } ";"
    Stmt yieldStatement(Mark mark) {
        cursor.skip();
        return new Stmt.Yield(expressions.list(), errors.endStatement(mark));
    }

    // names = name { "," name }
    private List<Name> names() {
        List<Name> names = new ArrayList<>();
        do {
            names.add(name());
        } while (cursor.accept(TokenKind.COMMA));
        return List.copyOf(names);
    }

    // name = ID | T
    private Name name() {
        if (!cursor.atName()) {
            throw errors.expectedName();
        }
        return Name.of(cursor.take());
    }
}
