package dev.locus.service.drawing;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.service.errors.Findings;
import dev.locus.service.messages.Message;
import dev.locus.source.Diagnostic;
import dev.locus.source.Limits;
import dev.locus.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * A test joined to a program's functions and globals.
 *
 * @param start the offset at which the test's own text starts
 */
record TestProgram(Job job, int start) {
    /** What running it gave: whether it drew since the page was cleaned, and the last value that the test itself computed. */
    record Result(Optional<Diagnostic> error, boolean drew, OptionalDouble value, long steps) {}

    static TestProgram of(CompiledProgram program, QuestionTest.Kind kind, String code, Set<String> builtIns) {
        String prelude = Prelude.of(program, code, builtIns);
        // A value is read as the x of a point, because a program can define its own print but not its own draw.
        String text = prelude
                + (kind == QuestionTest.Kind.VALUE
                        ? "draw ((" + code.replaceFirst(";$", "") + "\n), 0);"
                        : code + (code.endsWith(")") ? "\n;" : ""));
        Job job = program.job();
        Limits limits = job.limits();
        return new TestProgram(
                Job.of(text)
                        .with(job.tier())
                        .with(new Limits(
                                Math.max(limits.sourceBytes(), text.length()),
                                limits.nesting(),
                                limits.callDepth(),
                                limits.steps(),
                                limits.timeMs(),
                                limits.window())),
                prelude.length());
    }

    Result run(Interpreter interpreter, long steps) {
        Watcher watcher = new Watcher();
        Outcome outcome = interpreter
                .analyze(
                        job.with(job.limits()
                                .withSteps(Math.min(steps, job.limits().steps()))),
                        false,
                        watcher)
                .outcome();
        return new Result(
                outcome.diagnostics().stream().filter(Diagnostic::isError).findFirst(),
                watcher.drew,
                watcher.value,
                outcome.steps());
    }

    /** Names the line only if it is one of the program's. */
    Message describe(Diagnostic error) {
        return error.span().start() < start
                ? new Findings(job.source(), List.of()).placed(error)
                : Message.of("as.is", error);
    }

    private final class Watcher implements OperationSink {
        private boolean drew;
        private OptionalDouble value = OptionalDouble.empty();

        @Override
        public void set(Operation operation) {
            drew &= operation.op() != Op.CLEAR;
        }

        @Override
        public void draw(double[] xs, double[] ys, int count, Span at) {
            drew |= count > 0;
            if (count > 0 && at.start() >= start) {
                value = OptionalDouble.of(xs[count - 1]);
            }
        }
    }
}
