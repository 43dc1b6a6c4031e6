package dev.locus.programs;

import java.util.ArrayList;
import java.util.List;

/** What is known while one function, or the top level, is being written: its names, and how much work it does. */
final class Body {
    final boolean topLevel;
    final List<String> readable = new ArrayList<>(ProgramGenerator.GLOBALS);
    Callee.Purity purity;

    /** How many values a {@code YIELD} gives here, or 0 outside a generator. */
    int yields;

    long work;
    long yieldTurns;

    /** How often the place being written will run. */
    long turns = 1;

    /** The most work that one loop or call may add. It keeps nested loops and calls from multiplying without end. */
    long allowance;

    private int counters;

    Body(boolean topLevel, Callee.Purity purity, long allowance) {
        this.topLevel = topLevel;
        this.purity = purity;
        this.allowance = allowance;
        readable.add("T");
    }

    boolean affords(long workEachTurn) {
        return turns * workEachTurn <= allowance;
    }

    void spend(long workEachTurn) {
        work += turns * workEachTurn;
    }

    String assigned(String name) {
        if (!readable.contains(name)) {
            readable.add(name);
        }
        return name;
    }

    /** A name that nothing else assigns, so that the loop that counts with it ends. */
    String newCounter() {
        return assigned((topLevel ? "k" : "j") + counters++);
    }
}
