package dev.locus.service.drawing;

import static java.util.stream.Collectors.joining;

import dev.locus.Interpreter;
import dev.locus.lexer.Lexer;
import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.parser.Name;
import dev.locus.parser.Stmt;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Message;
import dev.locus.source.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tests that a student could pass without writing the function that is asked for. It writes such answers from
 * the reference: each function ignores its arguments, and always does what one call that the student is shown does.
 */
final class FixedAnswers {
    private static final String ORIGINAL = "original_";

    /** A call as it is written. {@code test} is the open test that has it, or null for the reference's own. */
    private record ShownCall(
            Stmt.Def function, String arguments, @Nullable PreparedTest test) {}

    private FixedAnswers() {}

    static List<Grade.Warning> warnings(Interpreter interpreter, PreparedDrawing question) {
        List<ShownCall> shown = new ArrayList<>();
        question.reference
                .statements(Stmt.class)
                .filter(statement -> question.grader != null && !(statement instanceof Stmt.Def))
                .forEach(statement -> shown.addAll(
                        calls(interpreter, question.reference, question.reference.text(statement.span()), null)));
        question.tests.stream()
                .filter(test -> !test.test.hidden())
                .forEach(test -> shown.addAll(calls(interpreter, question.reference, test.code, test)));
        CompiledProgram nothing = CompiledProgram.of(interpreter, question.job(""));
        List<Grade.Warning> warnings = new ArrayList<>();
        for (PreparedTest test : question.tests) {
            if (test.run(interpreter, nothing).passed()) {
                warnings.add(new Grade.Warning(
                        "FIXED_PICTURE", test.test.place().say(Message.of("validate.needs.nothing"))));
            } else {
                shown.stream()
                        .filter(call -> test.functions.contains(call.function()))
                        // An open test always passes with its own picture.
                        // That matters only if no other test calls the function.
                        .filter(call -> !test.equals(call.test())
                                || question.tests.stream()
                                                .filter(other -> other.functions.contains(call.function()))
                                                .count()
                                        == 1)
                        .filter(call -> passes(interpreter, question, test, call))
                        .findFirst()
                        .ifPresent(call -> warnings.add(new Grade.Warning(
                                "FIXED_PICTURE",
                                test.test
                                        .place()
                                        .say(Message.of(
                                                "validate.fixed",
                                                call.function().name().text())))));
            }
        }
        return warnings;
    }

    private static boolean passes(
            Interpreter interpreter, PreparedDrawing question, PreparedTest test, ShownCall call) {
        Name name = call.function().name();
        StringBuilder text = new StringBuilder(question.reference.job().source().text());
        List<Token> tokens = question.reference.tokens(call.function().span());
        for (int i = tokens.size() - 2; i >= 0; i--) {
            if (tokens.get(i).word().equals(name.key()) && tokens.get(i + 1).kind() == TokenKind.L_BRACKET) {
                text.insert(tokens.get(i).span().start(), ORIGINAL);
            }
        }
        String ignored = IntStream.range(0, call.function().parameters().size())
                .mapToObj(i -> "ignored_" + i)
                .collect(joining(", "));
        text.append("\ndef %s(%s) = %s%s%s;".formatted(name.key(), ignored, ORIGINAL, name.key(), call.arguments()));
        CompiledProgram fixed = CompiledProgram.of(interpreter, question.job(text.toString()));
        return fixed.error().isEmpty() && test.run(interpreter, fixed).passed();
    }

    private static List<ShownCall> calls(
            Interpreter interpreter, CompiledProgram reference, String code, @Nullable PreparedTest test) {
        List<Token> tokens = Lexer.scan(code, Dialect.STANDARD, interpreter.context());
        Map<String, Stmt.Def> functions = reference.functions();
        List<ShownCall> calls = new ArrayList<>();
        for (int open = 1; open < tokens.size(); open++) {
            Stmt.Def function = functions.get(tokens.get(open - 1).word());
            if (function != null && tokens.get(open).kind() == TokenKind.L_BRACKET) {
                int close = open;
                for (int depth = 1; depth > 0; ) {
                    TokenKind kind = tokens.get(++close).kind();
                    depth += kind == TokenKind.L_BRACKET ? 1 : kind == TokenKind.R_BRACKET ? -1 : 0;
                }
                calls.add(new ShownCall(
                        function,
                        code.substring(
                                tokens.get(open).span().start(),
                                tokens.get(close).span().end()),
                        test));
            }
        }
        return calls;
    }
}
