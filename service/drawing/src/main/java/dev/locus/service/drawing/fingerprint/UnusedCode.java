package dev.locus.service.drawing.fingerprint;

import static java.util.Objects.requireNonNull;

import dev.locus.service.drawing.fingerprint.Term.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Removes the statements that neither the picture nor a function's result depends on. It builds a graph of what needs
 * what, and keeps what the program needs.
 */
final class UnusedCode {
    /** A statement, a variable or a function. */
    private static final class Vertex {
        final List<Vertex> needs = new ArrayList<>();
        boolean reached;
    }

    private final IdentityHashMap<Term, Vertex> statements = new IdentityHashMap<>();
    private final Map<String, Vertex> variables = new HashMap<>();
    private final Map<String, Vertex> functions = new HashMap<>();
    private final Vertex topLevel = new Vertex();
    private final Effects effects;

    private UnusedCode(Term program) {
        effects = new Effects(program);
        program.body().forEach(statement -> add(statement, topLevel, topLevel, null));
    }

    static Term remove(Term program) {
        UnusedCode graph = new UnusedCode(program);
        return graph.keepNeeded(program);
    }

    /** Counts every function as used, since an assignment's tests may call any of them. */
    static Term removeExceptFunctions(Term program) {
        UnusedCode graph = new UnusedCode(program);
        graph.topLevel.needs.addAll(graph.functions.values());
        return graph.keepNeeded(program);
    }

    private void add(Term statement, Vertex parent, Vertex function, @Nullable Vertex loop) {
        Vertex vertex = statement.is(Kind.DEF) ? named(functions, statement) : new Vertex();
        statements.put(statement, vertex);
        vertex.needs.add(parent);
        statement.forEachInOperands(term -> {
            if (term.is(Kind.VARIABLE)) {
                vertex.needs.add(named(variables, term));
            } else if (term.is(Kind.CALL)) {
                vertex.needs.add(named(functions, term));
            }
        });
        if (effects.changesPicture(statement) || statement.is(Kind.RETURN) || statement.is(Kind.YIELD)) {
            function.needs.add(vertex);
        }
        if (statement.is(Kind.ASSIGN)) {
            named(variables, statement).needs.add(vertex);
        } else if (statement.is(Kind.BREAK) && loop != null) {
            loop.needs.add(vertex);
        }
        for (Term inner : statement.body()) {
            add(inner, vertex, statement.is(Kind.DEF) ? vertex : function, statement.isLoop() ? vertex : loop);
        }
    }

    private Term keepNeeded(Term program) {
        Deque<Vertex> waiting = new ArrayDeque<>(List.of(topLevel));
        while (!waiting.isEmpty()) {
            Vertex vertex = waiting.pop();
            if (!vertex.reached) {
                vertex.reached = true;
                waiting.addAll(vertex.needs);
            }
        }
        return program.keeping(statement -> requireNonNull(statements.get(statement)).reached);
    }

    private static Vertex named(Map<String, Vertex> vertices, Term term) {
        return vertices.computeIfAbsent(term.name(), name -> new Vertex());
    }
}
