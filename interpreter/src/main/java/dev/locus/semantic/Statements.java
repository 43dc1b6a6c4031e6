package dev.locus.semantic;

import dev.locus.parser.Branch;
import dev.locus.parser.Stmt;
import java.util.function.Consumer;

/** Looks into blocks. */
final class Statements {
    private Statements() {}

    /** Visits a body's statements at every depth, in source order. A {@code DEF}'s own body is not entered. */
    static void visit(Stmt statement, Consumer<Stmt> visitor) {
        visitor.accept(statement);
        if (statement instanceof Stmt.Block block) {
            for (Stmt inner : block.statements()) {
                visit(inner, visitor);
            }
        } else if (statement instanceof Stmt.If choice) {
            for (Branch<Stmt.Block> branch : choice.branches()) {
                visit(branch.result(), visitor);
            }
            if (choice.otherwise() != null) {
                visit(choice.otherwise(), visitor);
            }
        } else if (statement instanceof Stmt.For loop) {
            visit(loop.body(), visitor);
        } else if (statement instanceof Stmt.ForIn loop) {
            visit(loop.body(), visitor);
        } else if (statement instanceof Stmt.While loop) {
            visit(loop.body(), visitor);
        }
    }
}
