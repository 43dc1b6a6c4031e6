package dev.locus.parser;

import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.lexer.Tokens;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.RunContext;
import dev.locus.source.Source;
import dev.locus.source.Span;

/** The parser's position in the tokens. It skips comments, and records each consumed token in the parse tree. */
public final class Cursor {
    /** Where a rule began, in the source and in the parse tree. */
    public record Mark(int offset, int node) {}

    private static final int POLL_EVERY = 1 << 10;

    private final Source source;
    private final Tokens tokens;
    private final int[] significant;
    private final ParseTree tree;
    private final Diagnostics diagnostics;
    private final RunContext context;
    private final int maxNesting;
    private final int last;
    private int position;
    private int nesting;

    Cursor(Source source, Tokens tokens, ParseTree tree, int maxNesting, Diagnostics diagnostics, RunContext context) {
        this.source = source;
        this.tokens = tokens;
        this.tree = tree;
        this.maxNesting = maxNesting;
        this.diagnostics = diagnostics;
        this.context = context;
        significant = new int[tokens.size()];
        int count = 0;
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.kind(i) != TokenKind.COMMENT) {
                significant[count++] = i;
            }
        }
        last = count - 1;
    }

    public TokenKind kind() {
        return kind(0);
    }

    TokenKind kind(int ahead) {
        return tokens.kind(index(ahead));
    }

    /**
     * The token at this distance ahead, or behind if the distance is negative. Outside the list it is the end token.
     */
    Token peek(int ahead) {
        return tokens.get(index(ahead));
    }

    public boolean at(TokenKind kind) {
        return kind() == kind;
    }

    boolean atName() {
        return at(TokenKind.ID) || at(TokenKind.T);
    }

    int line(Span span) {
        return source.line(span.start());
    }

    boolean atLineStart() {
        return position == 0 || source.line(span(-1).end()) < source.line(span(0).start());
    }

    /** The empty span just after the last token taken. */
    Span afterPrevious() {
        int end = position == 0 ? 0 : span(-1).end();
        return new Span(end, end);
    }

    Token take() {
        Token token = peek(0);
        skip();
        return token;
    }

    void skip() {
        Span span = span(0);
        if (position % POLL_EVERY == 0) {
            context.check(span);
        }
        if (!at(TokenKind.ERR_TOKEN) && source.text().charAt(span.start()) > 127) {
            diagnostics.report(Diagnostic.of(Code.FULL_WIDTH_PUNCTUATION, span, peek(0).text(), kind().text()));
        }
        noteAnyError();
        tree.terminal(index(0));
        position++;
    }

    boolean accept(TokenKind kind) {
        boolean found = at(kind);
        if (found) {
            skip();
        }
        return found;
    }

    public Mark mark() {
        return new Mark(span(0).start(), tree.size());
    }

    /** The same, for a rule that is known to be in the tree. A trace can then show it even if it never ends. */
    public Mark begin(ParseTree.Rule rule) {
        noteAnyError();
        tree.begin(rule);
        return mark();
    }

    /** Ends the rule that began at the mark, and gives its span. */
    public Span finish(Mark mark, ParseTree.Rule rule) {
        noteAnyError();
        tree.wrap(mark.node(), rule);
        return since(mark);
    }

    public Span since(Mark mark) {
        return new Span(mark.offset(), Math.max(mark.offset(), afterPrevious().end()));
    }

    int position() {
        return position;
    }

    int remaining() {
        return last - position;
    }

    int nesting() {
        return nesting;
    }

    /**
     * Enters one more level of nesting, which the next token opens. The limit on nesting prevents a stack overflow in
     * every later stage.
     */
    void descend() {
        if (nesting == maxNesting) {
            throw new SyntaxError(Diagnostic.of(Code.NESTING_TOO_DEEP, span(0), maxNesting));
        }
        nesting++;
    }

    void ascend() {
        nesting--;
    }

    void unwindTo(int level) {
        nesting = level;
    }

    private void noteAnyError() {
        if (diagnostics.hasErrors()) {
            tree.noteError();
        }
    }

    private Span span(int ahead) {
        return tokens.span(index(ahead));
    }

    private int index(int ahead) {
        int wanted = position + ahead;
        return significant[wanted < 0 || wanted > last ? last : wanted];
    }
}
