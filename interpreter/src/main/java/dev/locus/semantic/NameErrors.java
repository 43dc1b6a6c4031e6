package dev.locus.semantic;

import dev.locus.math.Primitive;
import dev.locus.parser.Expr;
import dev.locus.parser.Name;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Hint;
import dev.locus.source.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** Reports undefined names, with a suggestion of what was probably meant. */
final class NameErrors {
    private final Set<String> doubtfulNames;
    private final Diagnostics diagnostics;
    private final Set<String> reported = new HashSet<>();

    NameErrors(Set<String> doubtfulNames, Diagnostics diagnostics) {
        this.doubtfulNames = doubtfulNames;
        this.diagnostics = diagnostics;
    }

    void wrongArgumentCount(Expr.Call call, int arity) {
        // A DEF that could not be parsed may shadow the built-in.
        if (!doubtfulNames.contains(call.name().key())
                || !Primitive.functions().containsKey(call.name().key())) {
            diagnostics.report(Diagnostic.of(
                    Code.WRONG_ARGUMENT_COUNT,
                    call.span(),
                    call.name().text(),
                    arity,
                    call.arguments().size()));
        }
    }

    void undefinedVariable(Name name, Supplier<List<String>> variables) {
        if (isNew(name, "")) {
            diagnostics.report(Diagnostic.of(Code.UNDEFINED_NAME, name.span(), name.text())
                    .withHint(variableHint(name, variables.get())));
        }
    }

    void undefinedFunction(Name name, boolean isVariable, Supplier<List<String>> functions) {
        if (!isNew(name, "(")) {
            return;
        }
        Hint hint = Spelling.foreignStatement(name.text());
        if (isVariable) {
            hint = Hint.Kind.ADD_MULTIPLY.with(name.text(), "(");
        } else if (name.key().equals("log")) {
            hint = Hint.Kind.DID_YOU_MEAN.with("ln");
        } else if (name.key().equals("pow")) {
            hint = Hint.Kind.DID_YOU_MEAN.with("**");
        } else if (hint == null) {
            hint = Spelling.suggest(name.text(), functions.get());
        }
        diagnostics.report(
                Diagnostic.of(Code.UNDEFINED_FUNCTION, name.span(), name.text()).withHint(hint));
    }

    // An undefined name is reported once, however often it is used. The cap limits the time spent searching for hints.
    private boolean isNew(Name name, String namespace) {
        return !doubtfulNames.contains(name.key())
                && reported.size() < Diagnostics.MAX_ERRORS
                && reported.add(namespace + name.key());
    }

    private static Hint variableHint(Name name, Collection<String> variables) {
        for (String function : Primitive.functions().keySet()) {
            if (name.key().startsWith(function)) {
                String rest = name.text().substring(function.length());
                if (rest.isEmpty() || variables.contains(rest.toLowerCase(Locale.ROOT))) {
                    return Hint.Kind.ADD_BRACKETS.with(function, rest.isEmpty() ? "T" : rest);
                }
            }
        }
        List<String> candidates = new ArrayList<>(variables);
        candidates.add("PI");
        Hint spelling = Spelling.suggest(name.text(), candidates);
        return spelling != null ? spelling : Hint.Kind.ASSIGN_FIRST.with(name.text());
    }
}
