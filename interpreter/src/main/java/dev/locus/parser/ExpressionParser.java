package dev.locus.parser;

import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.parser.Cursor.Mark;
import dev.locus.parser.ParseTree.Rule;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Dialect;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Recursive descent over expressions: one method for each rule. */
public class ExpressionParser {
    /** Makes the parser of expressions, which is this class or a subclass with other rules. */
    public interface Grammar {
        ExpressionParser parser(Cursor cursor, SyntaxErrors errors, Dialect dialect);
    }

    private static final Set<TokenKind> OR = EnumSet.of(TokenKind.OR);
    private static final Set<TokenKind> AND = EnumSet.of(TokenKind.AND);
    private static final Set<TokenKind> COMPARING = EnumSet.range(TokenKind.LT, TokenKind.NE);
    protected static final Set<TokenKind> ADDING = EnumSet.of(TokenKind.PLUS, TokenKind.MINUS);
    private static final Set<TokenKind> MULTIPLYING = EnumSet.of(TokenKind.MUL, TokenKind.DIV);

    protected final Cursor cursor;
    private final SyntaxErrors errors;
    private final Dialect dialect;

    public ExpressionParser(Cursor cursor, SyntaxErrors errors, Dialect dialect) {
        this.cursor = cursor;
        this.errors = errors;
        this.dialect = dialect;
    }

    // expr = conditional | or
    Expr expr() {
        return cursor.at(TokenKind.IF) ? conditional() : or();
    }

    Expr exprThen(TokenKind follower) {
        Expr expr = expr();
        errors.expect(follower);
        return expr;
    }

    // conditional = IF expr THEN expr ELSE { IF expr THEN expr ELSE } or
    private Expr conditional() {
        Mark mark = cursor.begin(Rule.CONDITIONAL);
        cursor.descend();
        List<Branch<Expr>> branches = new ArrayList<>();
        while (cursor.at(TokenKind.IF)) {
            Mark branch = cursor.mark();
            cursor.skip();
            branches.add(new Branch<>(exprThen(TokenKind.THEN), expr(), cursor.since(branch)));
            errors.expect(TokenKind.ELSE);
        }
        Expr otherwise = or();
        cursor.ascend();
        return new Expr.Conditional(List.copyOf(branches), otherwise, cursor.finish(mark, Rule.CONDITIONAL));
    }

    // or = and { OR and }
    private Expr or() {
        return logic(OR, this::and, Rule.OR);
    }

    // and = not { AND not }
    private Expr and() {
        return logic(AND, this::not, Rule.AND);
    }

    // not = NOT not | comparison
    private Expr not() {
        Mark mark = cursor.mark();
        return cursor.at(TokenKind.NOT)
                ? new Expr.Unary(TokenKind.NOT, nested(this::not), cursor.finish(mark, Rule.NOT))
                : comparison();
    }

    // comparison = sum [ ( "<" | "<=" | ">" | ">=" | "==" | "!=" ) sum ]
    private Expr comparison() {
        Mark mark = cursor.mark();
        Expr left = sum();
        TokenKind operator = cursor.kind();
        if (!COMPARING.contains(operator)) {
            return left;
        }
        cursor.skip();
        Expr right = sum();
        if (COMPARING.contains(cursor.kind())) {
            throw errors.chainedComparison();
        }
        return new Expr.Chain(
                List.of(left, right),
                List.of(operator),
                List.of(cursor.afterPrevious().end()),
                cursor.finish(mark, Rule.COMPARISON));
    }

    // sum = term { ( "+" | "-" ) term }
    private Expr sum() {
        Mark mark = cursor.begin(Rule.EXPR);
        Expr sum = chain(mark, term(), ADDING, this::term);
        cursor.finish(mark, Rule.EXPR);
        return sum;
    }

    // term = factor { ( "*" | "/" ) factor }
    private Expr term() {
        Mark mark = cursor.begin(Rule.TERM);
        Expr product = chain(mark, factor(), MULTIPLYING, this::factor);
        cursor.finish(mark, Rule.TERM);
        return product;
    }

    // factor = ( "+" | "-" ) factor | component
    protected Expr factor() {
        Mark mark = cursor.begin(Rule.FACTOR);
        TokenKind sign = cursor.kind();
        Expr factor =
                ADDING.contains(sign) ? new Expr.Unary(sign, nested(this::factor), cursor.since(mark)) : component();
        cursor.finish(mark, Rule.FACTOR);
        return factor;
    }

    // component = atom [ POWER exponent ]
    protected Expr component() {
        Mark mark = cursor.begin(Rule.COMPONENT);
        Expr base = atom();
        Expr component =
                cursor.at(TokenKind.POWER) ? new Expr.Power(base, nested(this::exponent), cursor.since(mark)) : base;
        cursor.finish(mark, Rule.COMPONENT);
        return component;
    }

    // exponent = factor      in the course dialect: component
    protected Expr exponent() {
        return dialect == Dialect.COURSE ? component() : factor();
    }

    // atom = NUM | CONST_ID | name | FUNC "(" expr ")" | call | "(" expr ")"
    protected Expr atom() {
        Mark mark = cursor.begin(Rule.ATOM);
        Expr atom = switch (cursor.kind()) {
            case NUM -> number();
            case CONST_ID -> constant();
            case FUNC -> builtin();
            case L_BRACKET -> bracketed();
            case T -> variable();
            case ID -> cursor.kind(1) == TokenKind.L_BRACKET ? call() : variable();
            default -> throw errors.expectedExpression();
        };
        cursor.finish(mark, Rule.ATOM);
        return atom;
    }

    // call = ID "(" [ expr { "," expr } ] ")"
    Expr.Call call() {
        Mark mark = cursor.begin(Rule.CALL);
        Name name = Name.of(cursor.take());
        List<Expr> arguments = arguments();
        return new Expr.Call(name, arguments, cursor.finish(mark, Rule.CALL));
    }

    Expr number() {
        Token token = cursor.take();
        double value = token.value(dialect);
        if (Double.isInfinite(value)) {
            throw new SyntaxError(Diagnostic.of(Code.NUMBER_TOO_LARGE, token.span(), token.text()));
        }
        return new Expr.Literal(value, token.span());
    }

    private Expr constant() {
        Token token = cursor.take();
        return new Expr.Constant(Name.of(token), token.value(dialect), token.span());
    }

    private Expr variable() {
        Name name = Name.of(cursor.take());
        return new Expr.Variable(name, name.span());
    }

    // A built-in is parsed like any call, so that sin(1, 2) reports a wrong argument count and not a missing bracket.
    private Expr builtin() {
        Mark mark = cursor.mark();
        Name name = Name.of(cursor.take());
        List<Expr> arguments = arguments();
        return new Expr.Call(name, arguments, cursor.since(mark));
    }

    private List<Expr> arguments() {
        cursor.descend();
        errors.expect(TokenKind.L_BRACKET);
        List<Expr> arguments = cursor.at(TokenKind.R_BRACKET) ? List.of() : list();
        errors.expect(TokenKind.R_BRACKET);
        cursor.ascend();
        return arguments;
    }

    // expr { "," expr }
    List<Expr> list() {
        List<Expr> list = new ArrayList<>();
        do {
            list.add(expr());
        } while (cursor.accept(TokenKind.COMMA));
        return List.copyOf(list);
    }

    private Expr bracketed() {
        Expr inner = nested(this::expr);
        errors.expect(TokenKind.R_BRACKET);
        return inner;
    }

    /** Consumes the token that opens a level of nesting, and parses the rule inside that level. */
    protected Expr nested(Supplier<Expr> rule) {
        cursor.descend();
        cursor.skip();
        Expr inner = rule.get();
        cursor.ascend();
        return inner;
    }

    private Expr logic(Set<TokenKind> kinds, Supplier<Expr> operand, Rule rule) {
        Mark mark = cursor.mark();
        Expr first = operand.get();
        if (!kinds.contains(cursor.kind())) {
            return first;
        }
        Expr chain = chain(mark, first, kinds, operand);
        cursor.finish(mark, rule);
        return chain;
    }

    private Expr chain(Mark mark, Expr first, Set<TokenKind> kinds, Supplier<Expr> operand) {
        if (!kinds.contains(cursor.kind())) {
            return first;
        }
        List<Expr> operands = new ArrayList<>(List.of(first));
        List<TokenKind> operators = new ArrayList<>();
        List<Integer> ends = new ArrayList<>();
        while (kinds.contains(cursor.kind())) {
            operators.add(cursor.kind());
            cursor.skip();
            operands.add(operand.get());
            ends.add(cursor.afterPrevious().end());
        }
        return new Expr.Chain(List.copyOf(operands), List.copyOf(operators), List.copyOf(ends), cursor.since(mark));
    }
}
