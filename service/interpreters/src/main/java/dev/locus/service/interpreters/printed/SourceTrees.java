package dev.locus.service.interpreters.printed;

import dev.locus.parser.Branch;
import dev.locus.parser.Expr;
import dev.locus.parser.Node;
import dev.locus.parser.Program;
import dev.locus.service.messages.Text;
import dev.locus.service.views.AstView;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The tree of each expression of a program, in source order, with every operator binary as the course has it. */
final class SourceTrees implements Expr.Visitor<List<Expr>> {
    /** The trees that an interpreter prints, with the place of each in the source. */
    record Listing(List<Tree> trees, List<Span> spans) {}

    private enum Place {
        STATEMENT,
        BRACKETS,
        ARGUMENT
    }

    /** A tree, as a range of the nodes of all trees. */
    private record Entry(int from, int to, Span span, Place place) {}

    // A listing with far more nodes than were printed cannot be the one that was meant, and may be very large.
    private static final int MOST_NODES_A_PRINTED_NODE = 4;

    private final Brackets brackets;
    // These are in the order in which a recursive descent parser finishes them.
    private final List<Entry> entries = new ArrayList<>();
    // Each visit method adds the items of one node, and returns the expressions that must follow them.
    private final List<Tree.Item> items = new ArrayList<>();

    SourceTrees(Program program, Brackets brackets) {
        this.brackets = brackets;
        collect(program);
    }

    Listing plain() {
        return listing(at(Set.of(Place.STATEMENT)));
    }

    /**
     * The right listings that an output of this size may be, with the plain one first. A parser that prints from
     * inside its rule for expressions also prints whatever is in brackets, before the tree that contains it.
     */
    List<Listing> listings(int printedTrees, long printedNodes) {
        List<Listing> listings = new ArrayList<>(List.of(plain()));
        if (printedTrees > listings.get(0).trees().size()) {
            Stream.of(at(Set.of(Place.values())), at(Set.of(Place.STATEMENT, Place.BRACKETS)))
                    .filter(some -> some.stream()
                                    .mapToLong(entry -> entry.to() - entry.from())
                                    .sum()
                            <= MOST_NODES_A_PRINTED_NODE * printedNodes)
                    .forEach(some -> listings.add(listing(some)));
        }
        return listings;
    }

    private List<Entry> at(Set<Place> places) {
        return entries.stream().filter(entry -> places.contains(entry.place())).toList();
    }

    private Listing listing(List<Entry> some) {
        return new Listing(
                some.stream()
                        .map(entry -> new Tree(items.subList(entry.from(), entry.to())))
                        .toList(),
                some.stream().map(Entry::span).toList());
    }

    private void collect(Node node) {
        if (node instanceof Expr expr) {
            int from = items.size();
            add(expr, false);
            entries.add(new Entry(from, items.size(), expr.span(), Place.STATEMENT));
        } else {
            AstView.children(node).forEach(this::collect);
        }
    }

    private void add(Expr expr, boolean isArgument) {
        int from = items.size();
        for (Expr child : expr.accept(this)) {
            add(child, expr instanceof Expr.Call);
        }
        for (int pairs = brackets.around(expr.span()); pairs > 0; pairs--) {
            entries.add(new Entry(
                    from, items.size(), expr.span(), isArgument && pairs == 1 ? Place.ARGUMENT : Place.BRACKETS));
        }
    }

    @Override
    public List<Expr> visit(Expr.Literal literal) {
        return leaf(Text.number(literal.value()), literal.value());
    }

    @Override
    public List<Expr> visit(Expr.Constant constant) {
        return leaf(constant.name().text().toUpperCase(Locale.ROOT), constant.value());
    }

    @Override
    public List<Expr> visit(Expr.Variable variable) {
        return leaf(variable.name().key().equals("t") ? "T" : variable.name().key(), Double.NaN);
    }

    @Override
    public List<Expr> visit(Expr.Unary unary) {
        return parent(unary.operator().text(), List.of(unary.operand()));
    }

    @Override
    public List<Expr> visit(Expr.Power power) {
        return parent("**", List.of(power.base(), power.exponent()));
    }

    @Override
    public List<Expr> visit(Expr.Call call) {
        return parent(call.name().key(), call.arguments());
    }

    @Override
    public List<Expr> visit(Expr.Chain chain) {
        // The last operator is the root.
        for (int i = chain.operators().size() - 1; i >= 0; i--) {
            items.add(new Tree.Item(chain.operators().get(i).text(), 2));
        }
        return chain.operands();
    }

    @Override
    public List<Expr> visit(Expr.Conditional choice) {
        for (Branch<Expr> branch : choice.branches()) {
            items.add(new Tree.Item("IF", 3));
            add(branch.condition(), false);
            add(branch.result(), false);
        }
        return List.of(choice.otherwise());
    }

    private List<Expr> leaf(String label, double value) {
        items.add(new Tree.Item(label, 0, value));
        return List.of();
    }

    private List<Expr> parent(String label, List<Expr> children) {
        items.add(new Tree.Item(label, children.size()));
        return children;
    }
}
