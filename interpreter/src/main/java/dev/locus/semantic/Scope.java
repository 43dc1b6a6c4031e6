package dev.locus.semantic;

import static java.util.Objects.requireNonNull;

import dev.locus.parser.Name;
import dev.locus.parser.Stmt;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The variables of one frame, and their slots. Blocks open no scope, so all are known before the code is checked. */
final class Scope {
    private final Map<String, Integer> slots = new LinkedHashMap<>();
    private final BitSet mentioned = new BitSet();

    Scope(List<String> given, Stmt body) {
        given.forEach(this::declare);
        mentioned.set(0, slots.size());
        body.forEachNested(statement -> {
            if (statement instanceof Stmt.Assign assign) {
                declare(assign.name().key());
            } else if (statement instanceof Stmt.For loop) {
                declare(loop.variable().key());
            } else if (statement instanceof Stmt.ForIn loop) {
                loop.variables().forEach(variable -> declare(variable.key()));
            }
        });
    }

    boolean has(Name name) {
        return slots.containsKey(name.key());
    }

    /** Whether the variable is not a parameter, and has not been assigned or read in the text so far. */
    boolean isUnmentioned(Name name) {
        return !mentioned.get(requireNonNull(slots.get(name.key())));
    }

    int slot(Name name) {
        int slot = requireNonNull(slots.get(name.key()));
        mentioned.set(slot);
        return slot;
    }

    Set<String> names() {
        return slots.keySet();
    }

    int size() {
        return slots.size();
    }

    private void declare(String key) {
        slots.putIfAbsent(key, slots.size());
    }
}
