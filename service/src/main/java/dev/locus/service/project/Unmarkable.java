package dev.locus.service.project;

import dev.locus.service.messages.Message;

/** A project cannot be read, built, run or seen. That need not be the student's fault, so it gets no score. */
public final class Unmarkable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public Unmarkable(Message reason) {
        super(reason.key(), null, false, false);
        this.reason = reason;
    }

    public Unmarkable(String key, Object... args) {
        this(Message.of(key, args));
    }

    public Message reason() {
        return reason;
    }
}
