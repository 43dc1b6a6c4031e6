package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import dev.locus.parser.Cursor.Mark;
import dev.locus.parser.ParseTree.Rule;
import dev.locus.source.Span;

/** The statements that give operations: the settings, {@code CLEAR} and {@code DRAW}. */
final class DrawingParser {

    record Pair(Expr x, Expr y) {}

    private final Cursor cursor;
    private final SyntaxErrors errors;
    private final ExpressionParser expressions;

    DrawingParser(Cursor cursor, SyntaxErrors errors, ExpressionParser expressions) {
        this.cursor = cursor;
        this.errors = errors;
        this.expressions = expressions;
    }

    // setting = word IS ( pair | expr | colour ) ";"
    Stmt setting(Mark mark) {
        Setting setting = Setting.startedBy(cursor.peek(0).word()).orElseThrow(errors::expectedStatement);
        cursor.skip();
        errors.expect(TokenKind.IS);
        return setting.form.parse(this, mark);
    }

    // CLEAR ";"
    Stmt clear(Mark mark) {
        cursor.skip();
        return new Stmt.Clear(errors.endStatement(mark));
    }

    // draw = DRAW pair [ OF colour ] ";"
    Stmt draw() {
        Mark mark = cursor.begin(Rule.DRAW);
        errors.expect(TokenKind.DRAW);
        Pair pair = pair();
        Colour colour = cursor.accept(TokenKind.OF) ? colour() : null;
        errors.endStatement(mark);
        return new Stmt.Draw(pair.x(), pair.y(), colour, cursor.finish(mark, Rule.DRAW));
    }

    Expr number() {
        return expressions.expr();
    }

    Span end(Mark statement) {
        return errors.endStatement(statement);
    }

    // pair = "(" expr "," expr ")"
    Pair pair() {
        Mark mark = cursor.begin(Rule.PAIR);
        errors.expect(TokenKind.L_BRACKET);
        Pair pair = new Pair(expressions.exprThen(TokenKind.COMMA), expressions.exprThen(TokenKind.R_BRACKET));
        cursor.finish(mark, Rule.PAIR);
        return pair;
    }

    // colour = "(" expr "," expr "," expr ")" | NUM NUM NUM | colourName
    Colour colour() {
        Mark mark = cursor.begin(Rule.COLOUR);
        if (cursor.accept(TokenKind.L_BRACKET)) {
            return new Colour.Rgb(
                    expressions.exprThen(TokenKind.COMMA),
                    expressions.exprThen(TokenKind.COMMA),
                    expressions.exprThen(TokenKind.R_BRACKET),
                    cursor.finish(mark, Rule.COLOUR));
        }
        if (cursor.at(TokenKind.NUM) && cursor.kind(1) == TokenKind.NUM && cursor.kind(2) == TokenKind.NUM) {
            return new Colour.Rgb(
                    expressions.number(), expressions.number(), expressions.number(), cursor.finish(mark, Rule.COLOUR));
        }
        Integer rgb = ColourNames.RGB.get(cursor.peek(0).word());
        if (rgb == null) {
            throw errors.expectedColour();
        }
        return new Colour.Named(Name.of(cursor.take()), rgb, cursor.finish(mark, Rule.COLOUR));
    }
}
