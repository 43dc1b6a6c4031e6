package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.operation.OperationPage;
import dev.locus.parser.ParseTree;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ParseTreeTest {
    @Test
    void showsEveryRuleAndTerminal() {
        assertThat(tree("rot is -1 + T; -- no node"))
                .isEqualTo(
                        "PROGRAM[STATEMENT[rot is EXPR[TERM[FACTOR[- FACTOR[COMPONENT[ATOM[1]]]]] + TERM[FACTOR[COMPONENT[ATOM[T]]]]] ;]]");
    }

    @Test
    void keepsABrokenStatementUnderAnErrorNode() {
        assertThat(tree("rot 1; color is red;")).isEqualTo("PROGRAM[ERROR[rot 1 ;] STATEMENT[color is COLOUR[red] ;]]");
    }

    @Test
    void anEmptyProgramIsOneNode() {
        assertThat(tree("")).isEqualTo("PROGRAM[]");
    }

    private static String tree(String text) {
        ParseTree tree = new Interpreter()
                .analyze(Job.of(text), true, new OperationPage(0, 0))
                .parseTree();
        return show(tree, tree.size() - 1);
    }

    private static String show(ParseTree tree, int node) {
        return tree.rule(node) == null
                ? tree.token(node).text()
                : tree.children(node).stream()
                        .map(child -> show(tree, child))
                        .collect(Collectors.joining(" ", tree.rule(node) + "[", "]"));
    }
}
