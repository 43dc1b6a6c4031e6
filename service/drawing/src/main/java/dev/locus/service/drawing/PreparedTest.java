package dev.locus.service.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.parser.Stmt;
import dev.locus.service.assignment.Preview;
import dev.locus.service.assignment.Variant;
import dev.locus.service.drawing.compare.Grader;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the reference gives for one test, in one variant. Any isolates may share it. */
final class PreparedTest {
    // Sums in another order differ in their last digits, and a formula differs more from a long sum.
    private static final double USUAL_PRECISION = 1e-6;

    final QuestionTest test;
    final String code;
    final TestProgram reference;
    final TestProgram.Result expected;

    /** The reference's functions that the test calls. */
    final List<Stmt.Def> functions;

    private final Set<String> builtIns;
    private final long steps;
    private final @Nullable Grader grader;

    /** Throws a {@link Rejection} if the reference cannot run the test. */
    PreparedTest(Interpreter interpreter, QuestionTest test, Variant variant, CompiledProgram program, Rubric rubric) {
        this.test = test;
        code = variant.fillCode(test.text());
        Set<String> called = FunctionNames.called(interpreter, code);
        Map<String, Stmt.Def> defined = program.functions();
        functions = called.stream()
                .flatMap(name -> Stream.ofNullable(defined.get(name)))
                .toList();
        builtIns = called.stream().filter(name -> !defined.containsKey(name)).collect(Collectors.toSet());
        reference = TestProgram.of(program, test.kind(), code, builtIns);
        expected = reference.run(interpreter, Long.MAX_VALUE);
        // Not the diagnostic's message, which may quote a hidden test.
        expected.error().ifPresent(error -> {
            throw test.place().refusal(Problem.INVALID_REFERENCE, Message.of("assignment.test.fails", error.code()));
        });
        if (test.kind() == QuestionTest.Kind.VALUE && expected.value().isEmpty()) {
            throw test.place().refusal(Problem.INVALID_REFERENCE, Message.of("assignment.test.undefined"));
        }
        steps = rubric.measuring().stepLimit(expected.steps());

        try {
            grader = test.kind() == QuestionTest.Kind.DRAW && expected.drew()
                    ? Grader.of(interpreter, reference.job(), rubric.passOrFail(!test.hidden()), UTF_8)
                    : null;
        } catch (Rejection refusal) {
            throw test.place().refusal(Problem.INVALID_REFERENCE, refusal.detail());
        }
    }

    Preview.OpenTest preview(Interpreter interpreter) {
        return test.kind() == QuestionTest.Kind.VALUE
                ? new Preview.OpenTest(test.name(), code, expected.value().orElseThrow(), null)
                : new Preview.OpenTest(
                        test.name(),
                        code,
                        null,
                        expected.drew() ? interpreter.render(reference.job()).picture() : null);
    }

    /** What the program lacks, that the test needs. It names a function, and nothing of how the test calls it. */
    Optional<Message> lack(CompiledProgram program) {
        Map<String, Stmt.Def> defined = program.functions();
        for (Stmt.Def needed : functions) {
            Stmt.Def given = defined.get(needed.name().key());
            if (given == null) {
                return Optional.of(Message.of("test.no.function", needed.name().text()));
            } else if (given.parameters().size() != needed.parameters().size()) {
                return Optional.of(Message.of(
                        "test.parameters",
                        needed.name().text(),
                        needed.parameters().size(),
                        given.parameters().size()));
            }
        }
        return Optional.empty();
    }

    /** The program must compile. Throws a {@link Halt} if the time limit ends the run, as that says nothing about the program. */
    Grade.Test run(Interpreter interpreter, CompiledProgram program) {
        Optional<Message> lack = lack(program);
        if (lack.isPresent()) {
            return failed(lack.get());
        }
        TestProgram joined = TestProgram.of(program, test.kind(), code, builtIns);
        if (grader != null) {
            Grade grade = grader.grade(interpreter, joined.job());
            if (grade.score() == null) {
                throw new Halt(Diagnostic.of(
                        Code.TIME_LIMIT_EXCEEDED,
                        Span.START,
                        program.job().limits().timeMs()));
            }
            Message why = grade.findings().diagnostics().stream()
                    .filter(Diagnostic::isError)
                    .findFirst()
                    .map(joined::describe)
                    .orElse(grade.summary());
            return result(grade.verdict() == Verdict.ACCEPTED, why, grade.overlay());
        }
        TestProgram.Result given = joined.run(interpreter, steps);
        if (given.error().isPresent()) {
            Diagnostic error = given.error().get();
            if (error.code() == Code.TIME_LIMIT_EXCEEDED) {
                throw new Halt(error);
            }
            return failed(joined.describe(error));
        }
        return test.kind() == QuestionTest.Kind.DRAW
                ? result(!given.drew(), Message.of("test.drew"), null)
                : compare(given.value());
    }

    Grade.Test failed(Message why) {
        return result(false, why, null);
    }

    private Grade.Test compare(OptionalDouble given) {
        double right = expected.value().orElseThrow();
        if (given.isEmpty()) {
            return failed(Message.of("test.value.undefined", right));
        }
        double within = test.within() == null
                ? USUAL_PRECISION * Math.max(1, Math.abs(right))
                : test.within().doubleValue();
        return result(
                Math.abs(given.getAsDouble() - right) <= within,
                Message.of("test.value.wrong", given.getAsDouble(), right),
                null);
    }

    // Every result is made here, so that nothing of a hidden test can get out another way.
    private Grade.Test result(boolean passed, Message whyNot, byte @Nullable [] overlay) {
        return test.hidden()
                ? new Grade.Test(
                        test.name(),
                        null,
                        passed,
                        Message.of(passed ? "test.hidden.passed" : "test.hidden.failed"),
                        null)
                : new Grade.Test(
                        test.name(),
                        code,
                        passed,
                        passed ? Message.of("test.passed") : whyNot,
                        passed ? null : overlay);
    }
}
