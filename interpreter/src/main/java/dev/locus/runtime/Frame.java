package dev.locus.runtime;

/**
 * One call in progress, on any tier. Frames are reused. They refer to each other by depth, because storing a number is
 * cheaper than storing a reference, which needs a write barrier for the garbage collector.
 */
public final class Frame {
    private static final double[] NONE = {};

    public final int depth;
    public double[] slots = NONE;
    public int routine;
    public int site;
    /** The depth of the frame that called this one. Suspended generators may lie between the two. */
    public int caller;

    // What the VM needs to leave the frame: the caller's slot for the result, and addresses in the bytecode.
    public int resultSlot;
    public int returnTo;
    public int yieldTo;
    public int resumeAt;

    Frame(int depth) {
        this.depth = depth;
    }
}
