package dev.locus.trace;

import dev.locus.parser.ParseTree;
import dev.locus.source.Diagnostic;
import dev.locus.source.Span;
import java.util.List;

/** Retells a parse from its tree. A recursive descent enters and leaves its rules in the order of a walk of that tree. */
public final class ParserEvents {
    private final ParseTree tree;
    private final EventPage page;

    private ParserEvents(ParseTree tree, EventPage page) {
        this.tree = tree;
        this.page = page;
    }

    /** {@code errors} are the parser's own. The events end at the first. */
    public static void tell(ParseTree tree, List<Diagnostic> errors, EventPage page) {
        ParserEvents events = new ParserEvents(tree, page);
        ParseTree.AtError state = tree.atError();
        if (state == null) {
            events.walk(tree.size() - 1, ParseTree.Rule.PROGRAM, 0);
        } else {
            events.upTo(errors.get(0), state);
        }
    }

    private void upTo(Diagnostic error, ParseTree.AtError state) {
        List<ParseTree.Begun> rules = state.rules();
        for (int depth = 0; depth < rules.size(); depth++) {
            ParseTree.Begun begun = rules.get(depth);
            boolean hasTokens = begun.firstNode() < state.size();
            page.offer(
                    new Event.Enter(
                            hasTokens ? tree.span(begun.firstNode()).through(error.span()) : error.span(),
                            begun.rule(),
                            depth),
                    depth);
            int end = depth + 1 < rules.size() ? rules.get(depth + 1).firstNode() : state.size();
            for (int node : tree.roots(begun.firstNode(), end)) {
                walk(node, begun.rule(), depth + 1);
            }
        }
        page.offer(new Event.Failure(error.span(), rules.get(rules.size() - 1).rule(), rules.size(), error), 0);
    }

    private void walk(int node, ParseTree.Rule parent, int depth) {
        ParseTree.Rule rule = tree.rule(node);
        Span span = tree.span(node);
        if (rule == null) {
            page.offer(new Event.Match(span, parent, depth, tree.token(node).kind()), depth);
            return;
        }
        page.offer(new Event.Enter(span, rule, depth), depth);
        for (int child : tree.children(node)) {
            walk(child, rule, depth + 1);
        }
        page.offer(new Event.Exit(span, rule, depth), depth);
    }
}
