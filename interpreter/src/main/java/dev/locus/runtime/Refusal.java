package dev.locus.runtime;

/** A tier's compiler declines a piece of code, before any of it has run there. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final TierLog.Reason reason;

    public Refusal(TierLog.Reason reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public TierLog.Reason reason() {
        return reason;
    }
}
