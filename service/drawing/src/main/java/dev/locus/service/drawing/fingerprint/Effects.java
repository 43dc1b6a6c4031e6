package dev.locus.service.drawing.fingerprint;

import dev.locus.service.drawing.fingerprint.Term.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Knows which statements draw or change a setting, by themselves or through the functions that they call. */
final class Effects {
    private final Set<String> drawingFunctions = new HashSet<>();

    Effects(Term program) {
        Map<String, List<String>> callers = new HashMap<>();
        Deque<String> waiting = new ArrayDeque<>();
        for (Term def : program.body()) {
            if (def.is(Kind.DEF)) {
                def.forEach(term -> {
                    if (usesPen(term)) {
                        waiting.add(def.name());
                    } else if (term.is(Kind.CALL)) {
                        callers.computeIfAbsent(term.name(), name -> new ArrayList<>())
                                .add(def.name());
                    }
                });
            }
        }
        while (!waiting.isEmpty()) {
            String function = waiting.pop();
            if (drawingFunctions.add(function)) {
                waiting.addAll(callers.getOrDefault(function, List.of()));
            }
        }
    }

    /** The statements in the term's body do not count. */
    boolean changesPicture(Term term) {
        return usesPen(term)
                || (term.is(Kind.CALL) && drawingFunctions.contains(term.name()))
                || term.operands().stream().anyMatch(this::changesPicture);
    }

    private static boolean usesPen(Term term) {
        return term.is(Kind.DRAW) || term.is(Kind.SETTING) || term.is(Kind.CLEAR);
    }
}
