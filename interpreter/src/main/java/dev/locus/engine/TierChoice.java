package dev.locus.engine;

/** Whether the engine picks tiers, or one is forced wherever it applies. Results are the same under all. */
public enum TierChoice {
    AUTO,
    WALKER,
    VM,
    COMPILED;

    /** Whether lanes and the jit may be used. */
    public boolean compiles() {
        return this == AUTO || this == COMPILED;
    }
}
