package dev.locus.mistake;

import dev.locus.lexer.TokenKind;
import dev.locus.parser.Cursor;
import dev.locus.parser.Cursor.Mark;
import dev.locus.parser.Expr;
import dev.locus.parser.ExpressionParser;
import dev.locus.parser.ParseTree.Rule;
import dev.locus.parser.SyntaxErrors;
import dev.locus.source.Dialect;
import dev.locus.source.Quirk;
import java.util.Set;

/** The rules for signs and powers, as students' parsers get them wrong. */
public final class WrongGrammar extends ExpressionParser {
    private final boolean powerGroupsLeft;
    private final boolean signBindsTighter;

    private WrongGrammar(Cursor cursor, SyntaxErrors errors, Dialect dialect, Set<Quirk> quirks) {
        super(cursor, errors, dialect);
        powerGroupsLeft = quirks.contains(Quirk.POWER_LEFT_ASSOCIATIVE);
        signBindsTighter = quirks.contains(Quirk.UNARY_BINDS_TIGHTER);
    }

    /** Without quirks, this is the right grammar. */
    public static Grammar of(Set<Quirk> quirks) {
        return quirks.isEmpty()
                ? ExpressionParser::new
                : (cursor, errors, dialect) -> new WrongGrammar(cursor, errors, dialect, quirks);
    }

    // If the sign binds tighter: factor = component
    @Override
    protected Expr factor() {
        if (!signBindsTighter) {
            return super.factor();
        }
        Mark mark = cursor.mark();
        Expr factor = component();
        cursor.finish(mark, Rule.FACTOR);
        return factor;
    }

    // If powers group from the left: component = base { POWER signedAtom }
    @Override
    protected Expr component() {
        Mark mark = cursor.mark();
        Expr component = signBindsTighter ? signedAtom() : atom();
        while (cursor.at(TokenKind.POWER)) {
            component = new Expr.Power(
                    component, nested(powerGroupsLeft ? this::signedAtom : this::exponent), cursor.since(mark));
        }
        cursor.finish(mark, Rule.COMPONENT);
        return component;
    }

    // signedAtom = ( "+" | "-" ) signedAtom | atom
    private Expr signedAtom() {
        Mark mark = cursor.mark();
        TokenKind sign = cursor.kind();
        return ADDING.contains(sign) ? new Expr.Unary(sign, nested(this::signedAtom), cursor.since(mark)) : atom();
    }
}
