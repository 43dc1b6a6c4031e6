package dev.locus.service.drawing.fingerprint;

import dev.locus.parser.Name;
import dev.locus.parser.Stmt;
import dev.locus.service.drawing.fingerprint.Term.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What each name means at one place in a program. The interpreter's checker cannot be used for this, because programs
 * with errors are compared too.
 *
 * @param function the enclosing function, or empty at the top level
 * @param locals for each local, its position from 1 if it is a parameter, and otherwise 0
 * @param counters for each variable of an enclosing loop, its position among the names of that loop
 */
record Names(Set<String> functions, String function, Map<String, Integer> locals, Map<String, Integer> counters) {
    static Names topLevel(Set<String> functions) {
        return new Names(functions, "", Map.of(), Map.of());
    }

    Names inside(Stmt.Def def) {
        Map<String, Integer> own = new HashMap<>();
        def.body().forEachNested(statement -> {
            if (statement instanceof Stmt.Assign assign) {
                own.put(assign.name().key(), 0);
            }
        });
        for (int i = 0; i < def.parameters().size(); i++) {
            own.put(def.parameters().get(i).key(), i + 1);
        }
        return new Names(functions, def.name().key(), own, Map.of());
    }

    Names insideLoop(List<Name> variables) {
        Map<String, Integer> all = new HashMap<>(counters);
        for (int i = 0; i < variables.size() && all.size() < Term.MAX_DEPTH; i++) {
            all.put(variables.get(i).key(), i);
        }
        return new Names(functions, function, locals, all);
    }

    /** A name that no variable of another function has. */
    String qualified(Name name) {
        return locals.containsKey(name.key()) ? function + "." + name.key() : name.key();
    }

    Term variable(Name name) {
        Integer counter = counters.get(name.key());
        return counter != null
                ? new Term(Kind.COUNTER, "", counter, List.of(), List.of(), name.span())
                : new Term(
                        Kind.VARIABLE,
                        qualified(name),
                        locals.getOrDefault(name.key(), 0),
                        List.of(),
                        List.of(),
                        name.span());
    }
}
