package dev.locus.semantic;

import static java.util.Objects.requireNonNull;

import dev.locus.parser.Name;
import dev.locus.parser.Stmt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The variables of one frame, and their slots. Blocks open no scope, so all are known before the code is checked. */
final class Scope {
    private final Map<String, Integer> slots = new LinkedHashMap<>();

    void declare(String key) {
        slots.putIfAbsent(key, slots.size());
    }

    void declareAssigned(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Assign assign) {
                declare(assign.name().key());
            } else if (statement instanceof Stmt.For loop) {
                declare(loop.variable().key());
            }
        }
    }

    boolean has(Name name) {
        return slots.containsKey(name.key());
    }

    int slot(Name name) {
        return requireNonNull(slots.get(name.key()));
    }

    Set<String> names() {
        return slots.keySet();
    }

    int size() {
        return slots.size();
    }
}
