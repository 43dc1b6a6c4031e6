package dev.locus.service.grading.printed;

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

/** The tree of each expression of a program, in source order, with every operator binary as the course has it. */
final class SourceTrees implements Expr.Visitor<List<Expr>> {
    final List<Tree> trees = new ArrayList<>();
    final List<Span> spans = new ArrayList<>();

    // Each visit method adds the items of one node to the current tree, and returns the expressions that must follow
    // them.
    private List<Tree.Item> items = new ArrayList<>();

    SourceTrees(Program program) {
        collect(program);
    }

    private void collect(Node node) {
        if (node instanceof Expr expr) {
            items = new ArrayList<>();
            add(expr);
            trees.add(new Tree(items));
            spans.add(expr.span());
        } else {
            AstView.children(node).forEach(this::collect);
        }
    }

    private void add(Expr expr) {
        expr.accept(this).forEach(this::add);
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
            add(branch.condition());
            add(branch.result());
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
