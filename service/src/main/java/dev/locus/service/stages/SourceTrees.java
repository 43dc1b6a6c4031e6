package dev.locus.service.stages;

import dev.locus.parser.Branch;
import dev.locus.parser.Expr;
import dev.locus.parser.Node;
import dev.locus.parser.Program;
import dev.locus.service.request.AstView;
import dev.locus.service.request.Text;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The tree of each expression of a program, in source order, with every operator binary as the course has it. */
final class SourceTrees {
    final List<Tree> trees = new ArrayList<>();
    final List<Span> spans = new ArrayList<>();

    SourceTrees(Program program) {
        collect(program);
    }

    private void collect(Node node) {
        if (node instanceof Expr expr) {
            List<Tree.Item> items = new ArrayList<>();
            add(expr, items);
            trees.add(new Tree(items));
            spans.add(expr.span());
        } else {
            AstView.children(node).forEach(this::collect);
        }
    }

    private static void add(Expr expr, List<Tree.Item> items) {
        if (expr instanceof Expr.Literal literal) {
            items.add(new Tree.Item(Text.number(literal.value()), 0, literal.value()));
        } else if (expr instanceof Expr.Constant constant) {
            items.add(new Tree.Item(constant.name().text().toUpperCase(Locale.ROOT), 0, constant.value()));
        } else if (expr instanceof Expr.Variable variable) {
            items.add(new Tree.Item(
                    variable.name().key().equals("t") ? "T" : variable.name().key(), 0));
        } else if (expr instanceof Expr.Unary unary) {
            add(unary.operator().text(), List.of(unary.operand()), items);
        } else if (expr instanceof Expr.Power power) {
            add("**", List.of(power.base(), power.exponent()), items);
        } else if (expr instanceof Expr.Call call) {
            add(call.name().key(), call.arguments(), items);
        } else if (expr instanceof Expr.Chain chain) {
            // The last operator is the root.
            for (int i = chain.operators().size() - 1; i >= 0; i--) {
                items.add(new Tree.Item(chain.operators().get(i).text(), 2));
            }
            chain.operands().forEach(operand -> add(operand, items));
        } else {
            Expr.Conditional choice = (Expr.Conditional) expr;
            for (Branch<Expr> branch : choice.branches()) {
                items.add(new Tree.Item("IF", 3));
                add(branch.condition(), items);
                add(branch.result(), items);
            }
            add(choice.otherwise(), items);
        }
    }

    private static void add(String label, List<Expr> children, List<Tree.Item> items) {
        items.add(new Tree.Item(label, children.size()));
        children.forEach(child -> add(child, items));
    }
}
