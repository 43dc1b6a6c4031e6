package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import dev.locus.parser.Cursor.Mark;
import dev.locus.parser.ParseTree.Rule;
import java.util.Set;
import java.util.function.Supplier;

/** The statements that give operations: the settings, {@code CLEAR} and {@code DRAW}. */
final class DrawingParser {
    private static final Set<String> SIZE_WORDS = Set.of("size", "width", "pixelsize", "pixsize", "ptsize");

    private record Pair(Expr x, Expr y) {}

    private final Cursor cursor;
    private final Mistakes mistakes;
    private final ExpressionParser expressions;

    DrawingParser(Cursor cursor, Mistakes mistakes, ExpressionParser expressions) {
        this.cursor = cursor;
        this.mistakes = mistakes;
        this.expressions = expressions;
    }

    // ORIGIN IS pair ";"
    Stmt origin(Mark mark) {
        Pair pair = setting(this::pair);
        return new Stmt.Origin(pair.x(), pair.y(), mistakes.endStatement(mark));
    }

    // SCALE IS pair ";"
    Stmt scale(Mark mark) {
        Pair pair = setting(this::pair);
        return new Stmt.Scale(pair.x(), pair.y(), mistakes.endStatement(mark));
    }

    // ROT IS expr ";"
    Stmt rot(Mark mark) {
        return new Stmt.Rot(setting(expressions::expr), mistakes.endStatement(mark));
    }

    // COLOR IS colour ";"
    Stmt color(Mark mark) {
        return new Stmt.Color(setting(this::colour), mistakes.endStatement(mark));
    }

    // BACKGROUND IS colour ";"
    Stmt background(Mark mark) {
        return new Stmt.Background(setting(this::colour), mistakes.endStatement(mark));
    }

    boolean atSizeWord() {
        return SIZE_WORDS.contains(cursor.peek(0).word());
    }

    // sizeWord IS expr ";"
    Stmt size(Mark mark) {
        return new Stmt.Size(setting(expressions::expr), mistakes.endStatement(mark));
    }

    // CLEAR ";"
    Stmt clear(Mark mark) {
        cursor.skip();
        return new Stmt.Clear(mistakes.endStatement(mark));
    }

    // draw = DRAW pair [ OF colour ] ";"
    Stmt draw() {
        Mark mark = cursor.mark();
        mistakes.expect(TokenKind.DRAW);
        Pair pair = pair();
        Colour colour = cursor.accept(TokenKind.OF) ? colour() : null;
        mistakes.endStatement(mark);
        return new Stmt.Draw(pair.x(), pair.y(), colour, cursor.finish(mark, Rule.DRAW));
    }

    private <V> V setting(Supplier<V> value) {
        cursor.skip();
        mistakes.expect(TokenKind.IS);
        return value.get();
    }

    // pair = "(" expr "," expr ")"
    private Pair pair() {
        Mark mark = cursor.mark();
        mistakes.expect(TokenKind.L_BRACKET);
        Pair pair = new Pair(expressions.exprThen(TokenKind.COMMA), expressions.exprThen(TokenKind.R_BRACKET));
        cursor.finish(mark, Rule.PAIR);
        return pair;
    }

    // colour = "(" expr "," expr "," expr ")" | NUM NUM NUM | colourName
    private Colour colour() {
        Mark mark = cursor.mark();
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
            throw mistakes.expectedColour();
        }
        return new Colour.Named(Name.of(cursor.take()), rgb, cursor.finish(mark, Rule.COLOUR));
    }
}
