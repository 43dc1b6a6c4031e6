package dev.locus.runtime;

/** Thrown when a tier cannot compile a piece of code. None of that code has run on the tier yet. */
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
