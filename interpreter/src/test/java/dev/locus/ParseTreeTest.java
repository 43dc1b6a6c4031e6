package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.lexer.Lexer;
import dev.locus.lexer.Tokens;
import dev.locus.parser.ExpressionParser;
import dev.locus.parser.ParseTree;
import dev.locus.parser.Parser;
import dev.locus.source.Diagnostics;
import dev.locus.source.RunContext;
import dev.locus.source.Supervisor;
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
    void showsLogicOnlyWhereItIsUsed() {
        assertThat(shortTree("rot is not 1 < 2 or 3 and 4;"))
                .isEqualTo("PROGRAM[STATEMENT[rot is OR[NOT[not COMPARISON[1 < 2]] or AND[3 and 4]] ;]]");
    }

    @Test
    void elseIfChainsAreFlat() {
        assertThat(shortTree("rot is if 1 then 2 else if 3 then 4 else 5;"))
                .isEqualTo("PROGRAM[STATEMENT[rot is CONDITIONAL[if 1 then 2 else if 3 then 4 else 5] ;]]");
        assertThat(shortTree("if 1 {} else if 2 { clear; } else {};"))
                .isEqualTo(
                        "PROGRAM[STATEMENT[if 1 BLOCK[{ }] else if 2 BLOCK[{ STATEMENT[clear ;] }] else BLOCK[{ }] ;]]");
    }

    @Test
    void anErrorInABlockLeavesTheBlockWhole() {
        assertThat(shortTree("while 0 { rot 1 } clear;"))
                .isEqualTo("PROGRAM[STATEMENT[while 0 BLOCK[{ ERROR[rot 1] }]] STATEMENT[clear ;]]");
    }

    @Test
    void anEmptyProgramIsOneNode() {
        assertThat(tree("")).isEqualTo("PROGRAM[]");
    }

    private static String shortTree(String text) {
        return tree(text).replaceAll("EXPR\\[TERM\\[FACTOR\\[COMPONENT\\[ATOM\\[(\\d)]{5}", "$1");
    }

    private static String tree(String text) {
        Job job = Job.of(text);
        RunContext context = new RunContext(job.limits().timeMs(), Supervisor.NONE);
        Tokens tokens = Lexer.scan(text, job.dialect(), context);
        Parser parser = new Parser(
                job.source(),
                tokens,
                job.dialect(),
                ExpressionParser::new,
                job.limits().nesting(),
                true,
                new Diagnostics(),
                context);
        parser.program();
        ParseTree tree = parser.parseTree();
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
