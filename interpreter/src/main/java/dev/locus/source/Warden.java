package dev.locus.source;

/**
 * A thread that watches how much time and memory the run on it takes, and may end that run with an error that nothing
 * but the thread catches. On any other thread, polling does nothing.
 */
public interface Warden {
    void inspect(long comingBytes);

    /** Called wherever a run may go on for long, or take memory. */
    static void poll() {
        expect(0);
    }

    /** Called before one large allocation. */
    static void expect(long bytes) {
        if (Thread.currentThread() instanceof Warden warden) {
            warden.inspect(bytes);
        }
    }
}
