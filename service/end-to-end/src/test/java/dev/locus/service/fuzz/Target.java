package dev.locus.service.fuzz;

import java.io.IOException;
import java.util.List;

/** Something to fuzz. Any bytes are an input. */
interface Target {
    /** Inputs to start from, made from the project's own examples and tests. */
    List<byte[]> seeds() throws IOException;

    /**
     * Throws if the input shows a fault.
     *
     * @return whether the input got to the end of the code under test, rather than being refused on the way
     */
    boolean check(Input input);
}
