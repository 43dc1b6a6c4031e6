package dev.locus.parser;

import dev.locus.lexer.Token;
import dev.locus.lexer.Tokens;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The concrete tree of terminals and non-terminals. Nodes are numbered as they are finished, so the root is last. */
public final class ParseTree {
    /** The non-terminals. */
    public enum Rule {
        PROGRAM,
        STATEMENT,
        BLOCK,
        DRAW,
        PAIR,
        COLOUR,
        CALL,
        // These five appear only where they are used, so that a course program has the course's tree.
        CONDITIONAL,
        OR,
        AND,
        NOT,
        COMPARISON,
        /** A sum, which is all that the course calls an expression. */
        EXPR,
        TERM,
        FACTOR,
        COMPONENT,
        ATOM,
        /** The tokens of a statement that could not be parsed. */
        ERROR
    }

    /** A rule that has begun, and the number of the first node below it. */
    public record Begun(Rule rule, int firstNode) {}

    /** The parser's state at its first error: the number of finished nodes, and the unfinished rules, outermost first. */
    public record AtError(int size, List<Begun> rules) {}

    private static final List<Rule> RULES = List.of(Rule.values());

    private final Tokens tokens;
    private final boolean recording;

    // Nodes are stored in post-order, so a subtree is a contiguous range. Two numbers then describe a node: its rule or
    // token, and the start of its range.
    private int[] labels = new int[0];
    private int[] subtreeStarts = new int[0];
    private int size;
    private final List<Begun> begun = new ArrayList<>();
    private @Nullable AtError atError;

    ParseTree(Tokens tokens, boolean recording) {
        this.tokens = tokens;
        this.recording = recording;
    }

    public int size() {
        return size;
    }

    /** The node's rule, or null for a terminal. */
    public @Nullable Rule rule(int node) {
        return labels[node] < 0 ? RULES.get(~labels[node]) : null;
    }

    public Token token(int terminal) {
        return tokens.get(labels[terminal]);
    }

    public List<Integer> children(int node) {
        return roots(subtreeStarts[node], node);
    }

    public Span span(int node) {
        int last = node;
        while (last >= subtreeStarts[node] && labels[last] < 0) {
            last--;
        }
        return last < subtreeStarts[node]
                ? Span.START
                : tokens.span(labels[subtreeStarts[node]]).through(tokens.span(labels[last]));
    }

    /** The nodes in a range that have no parent in it, in order. */
    public List<Integer> roots(int from, int to) {
        List<Integer> roots = new ArrayList<>();
        for (int node = to - 1; node >= from; node = subtreeStarts[node] - 1) {
            roots.add(node);
        }
        Collections.reverse(roots);
        return roots;
    }

    public @Nullable AtError atError() {
        return atError;
    }

    void begin(Rule rule) {
        if (recording && atError == null) {
            begun.add(new Begun(rule, size));
        }
    }

    void noteError() {
        if (recording && atError == null) {
            atError = new AtError(size, List.copyOf(begun));
        }
    }

    void terminal(int token) {
        add(token, size);
    }

    /** Makes everything added since {@code size()} was {@code mark} the children of a new node. */
    void wrap(int mark, Rule rule) {
        if (!begun.isEmpty() && begun.get(begun.size() - 1).equals(new Begun(rule, mark))) {
            begun.remove(begun.size() - 1);
        }
        add(~rule.ordinal(), mark);
    }

    private void add(int label, int subtreeStart) {
        if (!recording) {
            return;
        }
        if (size == labels.length) {
            labels = Arrays.copyOf(labels, 2 * size + 64);
            subtreeStarts = Arrays.copyOf(subtreeStarts, labels.length);
        }
        labels[size] = label;
        subtreeStarts[size++] = subtreeStart;
    }
}
