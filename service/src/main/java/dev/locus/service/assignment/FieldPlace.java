package dev.locus.service.assignment;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;

/** Where a field stands in {@code assignment.yaml}. {@code path} reads like {@code questions[1].tests[0].draw}. */
public record FieldPlace(int line, String path) {
    /** The message must not quote the field's value, which may be secret. */
    Rejection refusal(String key, Object... args) {
        return refusal(Problem.INVALID_ASSIGNMENT, Message.of(key, args));
    }

    Rejection refusal(Problem problem, Message why) {
        return new Rejection(problem, "assignment.at", line, path, why);
    }

    Message say(Message what) {
        return Message.of("assignment.at", line, path, what);
    }
}
