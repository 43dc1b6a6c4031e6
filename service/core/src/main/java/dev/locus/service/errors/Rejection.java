package dev.locus.service.errors;

import static java.util.Objects.requireNonNull;

import dev.locus.IsolatePool;
import dev.locus.service.messages.Message;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Limits;
import dev.locus.source.Source;
import dev.locus.source.Span;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A request that cannot be served. Over HTTP it is a problem document, and on the command line a message. */
public final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final transient Message detail;
    private final transient @Nullable Findings findings;
    private final @Nullable String field;

    public Rejection(Problem problem, String key, Object... args) {
        this(problem.status(), problem.name(), Message.of(key, args), null, problem.field());
    }

    private Rejection(int status, String code, Message detail, @Nullable Findings findings, @Nullable String field) {
        super(code, null, false, false);
        this.status = status;
        this.detail = detail;
        this.findings = findings;
        this.field = field;
    }

    /** Runs the code that reads one field of a request, so that a refusal of its content names that field. */
    public static <T> T inField(String field, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Rejection | CompletionException failure) {
            // Work on an isolate fails with a CompletionException. A busy server is not the fault of any field.
            Throwable cause = failure instanceof Rejection ? failure : failure.getCause();
            if (cause instanceof Rejection refusal && refusal.status < Problem.INTERNAL_ERROR.status()) {
                throw new Rejection(refusal.status, refusal.code(), refusal.detail, refusal.findings, field);
            }
            throw failure;
        }
    }

    /** For a program with errors. It takes the code of the first. */
    public static Rejection of(Findings findings) {
        Diagnostic first = findings.diagnostics().get(0);
        boolean tooLarge = first.code() == Code.SOURCE_TOO_LARGE || first.code() == Code.PICTURE_TOO_LARGE;
        Message detail = tooLarge ? Message.of("as.is", first) : findings.placed(first);
        return new Rejection(tooLarge ? 413 : 422, first.code().name(), detail, findings, null);
    }

    public static Rejection of(IsolatePool.Busy busy) {
        return switch (busy.shortage) {
            case QUEUE -> new Rejection(Problem.BUSY, "busy");
            case WAIT -> new Rejection(Problem.BUSY, "busy.waited");
            case MEMORY -> new Rejection(Problem.NOT_ENOUGH_MEMORY, "busy.memory");
        };
    }

    public static Rejection sourceTooLarge(Limits limits) {
        return of(new Findings(
                new Source(""), List.of(Diagnostic.of(Code.SOURCE_TOO_LARGE, Span.START, limits.sourceBytes()))));
    }

    /** For a protocol that gives statuses other meanings. */
    public Rejection withStatus(int other) {
        return new Rejection(other, code(), detail, findings, field);
    }

    public int status() {
        return status;
    }

    public String code() {
        return requireNonNull(getMessage());
    }

    public boolean is(Problem problem) {
        return code().equals(problem.name());
    }

    public Message detail() {
        return detail;
    }

    public @Nullable Findings findings() {
        return findings;
    }

    /** The field of a grading request that is at fault, if one is. */
    public @Nullable String field() {
        return field;
    }
}
