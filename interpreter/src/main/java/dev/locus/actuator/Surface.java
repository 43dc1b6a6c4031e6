package dev.locus.actuator;

/** What an {@link Actuator} puts dots on. */
public interface Surface {
    /** For a run that wants only the actuator's warnings. */
    Surface NONE = new Surface() {
        @Override
        public void dots(int[] xs, int[] ys, int count, int rgb, int diameter) {}

        @Override
        public void clear() {}
    };

    /**
     * Draws dots with these centres. Dots of diameter 1 are always on the page; a larger dot may be partly outside it.
     */
    void dots(int[] xs, int[] ys, int count, int rgb, int diameter);

    void clear();
}
