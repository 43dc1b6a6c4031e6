package dev.locus.semantic;

import dev.locus.math.Primitive;
import dev.locus.parser.Name;
import dev.locus.parser.Stmt;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The program's {@code DEF}s. All are known before any code is checked, so recursion may be mutual. */
final class Functions {
    /** {@code yields} is how many values the first {@code YIELD} gives: none, for a plain function. */
    record Signature(int index, Stmt.Def def, int yields) {}

    final List<Signature> all = new ArrayList<>();
    private final Map<String, Signature> byName = new LinkedHashMap<>();
    private final Diagnostics diagnostics;

    Functions(Stmt.Block program, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        declareIn(program);
    }

    @Nullable
    Signature find(Name name) {
        return byName.get(name.key());
    }

    /** The names of all functions, including the built-ins. */
    List<String> names() {
        return Stream.concat(byName.keySet().stream(), Primitive.functions().keySet().stream())
                .toList();
    }

    // A misplaced DEF is declared like any other, so that its calls are not errors as well.
    private void declareIn(Stmt body) {
        body.forEachNested(statement -> {
            if (statement instanceof Stmt.Def def) {
                declare(def);
                declareIn(def.body());
            }
        });
    }

    private void declare(Stmt.Def def) {
        List<Stmt.Yield> yields = new ArrayList<>();
        def.body().forEachNested(statement -> {
            if (statement instanceof Stmt.Yield pause) {
                yields.add(pause);
            }
        });
        Signature signature = new Signature(
                all.size() + 1,
                def,
                yields.isEmpty() ? 0 : yields.get(0).values().size());
        all.add(signature);
        if (byName.putIfAbsent(def.name().key(), signature) != null) {
            report(Code.DUPLICATE_FUNCTION, def.name());
        }
        Set<String> parameters = new HashSet<>();
        for (Name parameter : def.parameters()) {
            if (!parameters.add(parameter.key())) {
                report(Code.DUPLICATE_PARAMETER, parameter);
            }
        }
    }

    private void report(Code code, Name name) {
        diagnostics.report(Diagnostic.of(code, name.span(), name.text()));
    }
}
