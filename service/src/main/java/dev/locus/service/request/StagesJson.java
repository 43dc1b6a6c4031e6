package dev.locus.service.request;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.locus.Outcome;
import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.lexer.Tokens;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationPage;
import dev.locus.optimizer.Savings;
import dev.locus.parser.Node;
import dev.locus.parser.ParseTree;
import dev.locus.parser.Program;
import dev.locus.runtime.TierLog;
import dev.locus.source.Source;
import dev.locus.tier.vm.Listing;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** The stages as JSON. */
public final class StagesJson {
    private final Stages stages;
    private final Source source;
    private final Messages messages;
    private final JsonGenerator json;

    private StagesJson(Stages stages, Messages messages, JsonGenerator json) {
        this.stages = stages;
        this.source = stages.job().source();
        this.messages = messages;
        this.json = json;
    }

    public static Json.Writing of(Stages stages, Messages messages) {
        return json -> new StagesJson(stages, messages, json).write();
    }

    private void write() throws IOException {
        json.writeStartObject();
        json.writeBooleanField("ok", stages.outcome().ok());
        Json.diagnostics(json, stages.findings(), messages);
        Tokens tokens = stages.tokens();
        if (tokens != null) {
            json.writeArrayFieldStart("tokens");
            for (Token token : tokens) {
                json.writeStartObject();
                token(token);
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        Program ast = stages.ast();
        if (ast != null) {
            json.writeFieldName("ast");
            tree(ast);
        }
        ParseTree parseTree = stages.analysis().parseTree();
        if (parseTree != null) {
            parseTree(parseTree);
        }
        Iterable<Listing> bytecode = stages.bytecode();
        if (bytecode != null) {
            bytecode(bytecode);
        }
        if (stages.wanted().contains(Stage.OPERATIONS)) {
            operations(stages.page());
        }
        json.writeNumberField("operationCount", stages.page().total());
        stats(stages.outcome());
        json.writeEndObject();
    }

    private void token(Token token) throws IOException {
        json.writeStringField("kind", token.kind().name());
        json.writeStringField("text", token.text());
        if (token.kind() == TokenKind.NUM || token.kind() == TokenKind.CONST_ID) {
            json.writeFieldName("value");
            Json.number(json, token.value(stages.job().dialect()));
        }
        Json.place(json, source, token.span());
    }

    private void tree(Object value) throws IOException {
        if (value instanceof Node node) {
            AstView view = AstView.of(node);
            json.writeStartObject();
            json.writeStringField("type", view.type());
            Json.place(json, source, node.span());
            for (Map.Entry<String, Object> field : view.fields().entrySet()) {
                json.writeFieldName(field.getKey());
                tree(field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                tree(element);
            }
            json.writeEndArray();
        } else if (value instanceof Double number) {
            Json.number(json, number);
        } else {
            json.writeString(value.toString());
        }
    }

    // Breadth first, so that the root is node 0 and a child's index is known when its parent is written.
    private void parseTree(ParseTree tree) throws IOException {
        json.writeArrayFieldStart("parseTree");
        Deque<Integer> waiting = new ArrayDeque<>(List.of(tree.size() - 1));
        int numbered = 1;
        while (!waiting.isEmpty()) {
            int node = waiting.remove();
            ParseTree.Rule rule = tree.rule(node);
            json.writeStartObject();
            json.writeBooleanField("terminal", rule == null);
            if (rule == null) {
                token(tree.token(node));
            } else {
                json.writeStringField("kind", Text.camelCase(rule));
                Json.place(json, source, tree.span(node));
            }
            json.writeArrayFieldStart("children");
            for (int child : tree.children(node)) {
                waiting.add(child);
                json.writeNumber(numbered++);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void bytecode(Iterable<Listing> listings) throws IOException {
        json.writeArrayFieldStart("bytecode");
        for (Listing listing : listings) {
            json.writeStartObject();
            json.writeStringField("name", listing.routine().name());
            json.writeArrayFieldStart("instructions");
            for (Listing.Line line : listing.lines()) {
                json.writeStartObject();
                json.writeNumberField("address", line.address());
                json.writeStringField("opcode", line.opcode());
                json.writeStringField("operands", line.operands());
                json.writeNumberField("steps", line.steps());
                Json.place(json, source, line.span());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void operations(OperationPage page) throws IOException {
        json.writeArrayFieldStart("operations");
        for (Operation operation : page.operations()) {
            json.writeStartObject();
            json.writeStringField("op", operation.op().name());
            json.writeArrayFieldStart("args");
            for (double arg : operation.args()) {
                Json.number(json, arg);
            }
            json.writeEndArray();
            json.writeNumberField("line", source.line(operation.at().start()));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeFieldName("nextOffset");
        if (page.nextOffset().isPresent()) {
            json.writeNumber(page.nextOffset().getAsLong());
        } else {
            json.writeNull();
        }
    }

    private void stats(Outcome outcome) throws IOException {
        json.writeObjectFieldStart("stats");
        json.writeNumberField("steps", outcome.steps());
        json.writeNumberField("points", outcome.points());
        Savings savings = stages.savings();
        if (savings != null) {
            json.writeObjectFieldStart("removed");
            json.writeNumberField("repeated", savings.repeated());
            json.writeNumberField("covered", savings.covered());
            json.writeNumberField("offCanvas", savings.offCanvas());
            json.writeNumberField("cleared", savings.cleared());
            json.writeNumberField("settings", savings.settings());
            json.writeEndObject();
        }
        json.writeObjectFieldStart("tiers");
        for (TierLog.Tier tier : TierLog.Tier.values()) {
            tier(outcome.tiers(), tier);
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private void tier(TierLog log, TierLog.Tier tier) throws IOException {
        json.writeObjectFieldStart(Text.camelCase(tier));
        json.writeNumberField("entries", log.entries(tier));
        json.writeNumberField("bailouts", log.bailouts(tier));
        json.writeArrayFieldStart("notes");
        for (TierLog.Note note : log.notes()) {
            if (note.tier() == tier) {
                json.writeStartObject();
                json.writeStringField("event", Text.camelCase(note.event()));
                json.writeStringField("subject", note.subject());
                json.writeNumberField("line", source.line(note.span().start()));
                if (note.reason() != null) {
                    json.writeStringField("reason", messages.say("reason." + note.reason()));
                }
                json.writeEndObject();
            }
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
