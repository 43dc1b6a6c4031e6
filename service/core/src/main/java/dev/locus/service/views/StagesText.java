package dev.locus.service.views;

import static java.util.stream.Collectors.joining;

import dev.locus.Outcome;
import dev.locus.lexer.Token;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationPage;
import dev.locus.optimizer.Savings;
import dev.locus.parser.Node;
import dev.locus.parser.ParseTree;
import dev.locus.runtime.TierLog;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Stage;
import dev.locus.source.Source;
import dev.locus.source.Span;
import dev.locus.tier.vm.Listing;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The stages as a person reads them. */
public final class StagesText {
    // Deeper lines show their depth as a number. Indenting them would make the text quadratic in the depth.
    private static final int DEEPEST_INDENT = 40;
    private static final int LONGEST_SOURCE_LINE = 400;

    private final Stages stages;
    private final Source source;
    private final Messages messages;
    private final PrintWriter out;

    public StagesText(Stages stages, Messages messages, PrintWriter out) {
        this.stages = stages;
        this.source = stages.job().source();
        this.messages = messages;
        this.out = out;
    }

    public void print() {
        stages.tokens().ifPresent(tokens -> section("tokens", () -> tokens.forEach(this::token)));
        stages.parseTree().ifPresent(tree -> section("parseTree", () -> parseTree(tree, tree.size() - 1, 1)));
        stages.ast().ifPresent(ast -> section("ast", () -> tree("", ast, 1)));
        stages.bytecode().ifPresent(listings -> section("bytecode", () -> listings.forEach(this::listing)));
        if (stages.wanted().contains(Stage.OPERATIONS)) {
            section("operations", () -> operations(stages.page()));
        }
        List<String> printed = OutputText.lines(stages.outcome().output(), source, messages);
        if (!printed.isEmpty()) {
            section("output", () -> printed.forEach(text -> line(1, text)));
        }
        section("run", () -> run(stages.outcome()));
    }

    private void token(Token token) {
        int at = token.span().start();
        line(
                1,
                "%-8s %-11s %s"
                        .formatted(
                                source.line(at) + ":" + source.column(at), token.kind(), Text.excerpt(token.text())));
    }

    private void parseTree(ParseTree tree, int node, int depth) {
        ParseTree.Rule rule = tree.rule(node);
        line(
                depth,
                rule != null
                        ? Text.camelCase(rule)
                        : tree.token(node).kind() + " "
                                + Text.excerpt(tree.token(node).text()));
        for (int child : tree.children(node)) {
            parseTree(tree, child, depth + 1);
        }
    }

    private void tree(String label, Node node, int depth) {
        AstView view = AstView.of(node);
        StringBuilder own = new StringBuilder(label + view.type());
        List<Runnable> children = new ArrayList<>();
        view.fields().forEach((name, field) -> {
            for (Object value : field instanceof List<?> list ? list : List.of(field)) {
                if (value instanceof Node child) {
                    children.add(() -> tree(field instanceof List ? "" : name + ": ", child, depth + 1));
                } else {
                    own.append(' ').append(value instanceof Double number ? Text.number(number) : value);
                }
            }
        });
        line(depth, own.toString());
        children.forEach(Runnable::run);
    }

    private void listing(Listing listing) {
        line(1, listing.routine().name());
        int shown = 0;
        for (Listing.Line instruction : listing.lines()) {
            int at = instruction.span().start();
            if (source.line(at) != shown) {
                shown = source.line(at);
                Span text = source.lineAround(at);
                // Shorten the line: a whole program may be one line, and it would be repeated for each routine.
                int end = Math.min(text.end(), text.start() + LONGEST_SOURCE_LINE);
                line(
                        2,
                        "-- " + shown + ": "
                                + Text.excerpt(source.text()
                                        .substring(text.start(), end)
                                        .strip()));
            }
            String steps = instruction.steps() == 0 ? "" : messages.say("text.steps", instruction.steps());
            line(
                    2,
                    "%4s  %-10s %-36s %s"
                            .formatted(instruction.address(), instruction.opcode(), instruction.operands(), steps));
        }
    }

    private void operations(OperationPage page) {
        Function<Operation, Span> spanOf = stages.operationSpans();
        for (Operation operation : page.operations()) {
            String args = Arrays.stream(operation.args()).mapToObj(Text::number).collect(joining(", "));
            line(
                    1,
                    "%-8s %-11s %s"
                            .formatted(source.line(spanOf.apply(operation).start()), operation.op(), args));
        }
        page.nextOffset().ifPresent(next -> line(1, messages.say("text.more", page.total() - next, next)));
    }

    private void run(Outcome outcome) {
        line(1, messages.say("text.totals", outcome.steps(), outcome.points()));
        Savings saved = stages.savings();
        if (saved != null) {
            line(
                    1,
                    messages.say(
                            "text.savings",
                            saved.repeated(),
                            saved.covered(),
                            saved.offCanvas(),
                            saved.cleared(),
                            saved.settings()));
        }
        for (TierLog.Tier tier : TierLog.Tier.values()) {
            TierLog log = outcome.tiers();
            if (log.entries(tier) > 0) {
                line(1, messages.say("text.tier", Text.camelCase(tier), log.entries(tier), log.bailouts(tier)));
            }
        }
        for (TierLog.Note note : outcome.tiers().notes()) {
            String reason = note.reason() == null ? "" : messages.say("reason." + note.reason());
            line(
                    1,
                    messages.say(
                            "text." + note.event(),
                            Text.camelCase(note.tier()),
                            note.subject(),
                            source.line(note.span().start()),
                            reason));
        }
    }

    private void section(String key, Runnable content) {
        line(0, messages.say("text.heading." + key));
        content.run();
    }

    private void line(int depth, String text) {
        String indent =
                "  ".repeat(Math.min(depth, DEEPEST_INDENT)) + (depth > DEEPEST_INDENT ? "[" + depth + "] " : "");
        out.print(indent + text.stripTrailing() + "\n");
    }
}
