package dev.locus.service.drawing.fingerprint;

import dev.locus.math.Primitive;
import dev.locus.source.Span;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A node of a program in normal form, where different spellings of one thing are the same tree. All nodes have one
 * type, because the passes that compare programs treat most kinds alike.
 *
 * @param operands the expressions in this node
 * @param body the statements in this node
 * @param span for a statement with a body, only its header
 */
record Term(Kind kind, String name, double value, List<Term> operands, List<Term> body, Span span) {
    enum Kind {
        NUMBER,
        /** A local's name starts with that of its function. The value is a parameter's position from 1, or else 0. */
        VARIABLE,
        /** The variable of an enclosing loop. The value is its position among the names of that loop. */
        COUNTER,
        SUM,
        PRODUCT,
        RECIPROCAL,
        /** The name is that of a {@link Primitive}. */
        PRIMITIVE,
        AND,
        OR,
        CONDITIONAL,
        /** A call of one of the program's own functions. */
        CALL,
        /** Stands for code that is nested too deeply to be worth comparing. */
        OMITTED,
        SETTING,
        CLEAR,
        DRAW,
        ASSIGN,
        /** A call whose value is not used. */
        EVALUATE,
        FOR,
        FOR_IN,
        WHILE,
        /** Its body is a list of branches. */
        IF,
        /** Its operand is its condition. An {@code else} has none. */
        BRANCH,
        BREAK,
        RETURN,
        YIELD,
        DEF,
        PROGRAM
    }

    /** Deeper code is left out, so that no pass needs a large stack. */
    static final int MAX_DEPTH = 48;

    static Term number(double value, Span span) {
        return new Term(Kind.NUMBER, "", value, List.of(), List.of(), span);
    }

    static Term of(Kind kind, List<Term> operands, Span span) {
        return named(kind, "", operands, span);
    }

    static Term named(Kind kind, String name, List<Term> operands, Span span) {
        return new Term(kind, name, 0, operands, List.of(), span);
    }

    Term withBody(List<Term> newBody) {
        return new Term(kind, name, value, operands, newBody, span);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    boolean is(Primitive primitive) {
        return kind == Kind.PRIMITIVE && name.equals(primitive.name());
    }

    boolean isLoop() {
        return kind == Kind.FOR || kind == Kind.FOR_IN || kind == Kind.WHILE;
    }

    /** Visits this node and every node inside it. */
    void forEach(Consumer<Term> action) {
        action.accept(this);
        operands.forEach(operand -> operand.forEach(action));
        body.forEach(statement -> statement.forEach(action));
    }

    /** Visits every node of the operands, and none of the body. */
    void forEachInOperands(Consumer<Term> action) {
        operands.forEach(operand -> operand.forEach(action));
    }

    /** This node with only the statements, at any depth, that pass the test. */
    Term keeping(Predicate<Term> test) {
        return body.isEmpty()
                ? this
                : withBody(body.stream()
                        .filter(test)
                        .map(statement -> statement.keeping(test))
                        .toList());
    }
}
