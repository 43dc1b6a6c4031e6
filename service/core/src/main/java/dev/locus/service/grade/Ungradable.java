package dev.locus.service.grade;

import dev.locus.service.messages.Message;

/** Work that cannot be read, built, run or seen. That need not be the student's fault, so it gets no score. */
public final class Ungradable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public Ungradable(Message reason) {
        super(reason.key(), null, false, false);
        this.reason = reason;
    }

    public Ungradable(String key, Object... args) {
        this(Message.of(key, args));
    }

    public Message reason() {
        return reason;
    }
}
