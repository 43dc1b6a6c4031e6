package dev.locus.service.drawing.fingerprint;

import dev.locus.parser.Setting;
import dev.locus.service.drawing.fingerprint.Term.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Removes settings and assignments that are replaced before anything uses them, and points that a {@code clear} erases.
 * It reads each block backwards, so that it knows what the following statements replace.
 */
final class OverwrittenCode {
    private final Set<String> settings = new HashSet<>();
    private Set<String> variables = new HashSet<>();

    private OverwrittenCode() {}

    static Term remove(Term program) {
        OverwrittenCode topLevel = new OverwrittenCode();
        // At the end of the program, only the background still has an effect.
        for (Setting setting : Setting.values()) {
            if (setting != Setting.BACKGROUND) {
                topLevel.settings.add(setting.name());
            }
        }
        return topLevel.prune(withoutErasedPoints(program));
    }

    private static Term withoutErasedPoints(Term program) {
        List<Term> kept = new ArrayList<>();
        boolean erased = false;
        for (int i = program.body().size() - 1; i >= 0; i--) {
            Term statement = program.body().get(i);
            if (statement.is(Kind.CLEAR)) {
                erased = true;
            } else if (!erased || statement.is(Kind.DEF)) {
                kept.add(statement);
            } else if (!statement.is(Kind.DRAW)) {
                kept.add(statement.keeping(term -> !term.is(Kind.DRAW)));
            }
        }
        Collections.reverse(kept);
        return program.withBody(kept);
    }

    private Term prune(Term parent) {
        List<Term> kept = new ArrayList<>();
        for (int i = parent.body().size() - 1; i >= 0; i--) {
            Term statement = parent.body().get(i);
            if (isReplaced(statement)) {
                continue;
            }
            if (!statement.is(Kind.DEF)) {
                statement.forEach(this::noteUse);
            }
            kept.add(statement.body().isEmpty() ? statement : new OverwrittenCode().prune(statement));
        }
        Collections.reverse(kept);
        return parent.withBody(kept);
    }

    private boolean isReplaced(Term statement) {
        return (statement.is(Kind.SETTING) && !settings.add(statement.name()))
                || (statement.is(Kind.ASSIGN) && !variables.add(statement.name()));
    }

    private void noteUse(Term term) {
        switch (term.kind()) {
            case VARIABLE -> variables.remove(term.name());
            case DRAW -> settings.clear();
            case CALL, BREAK, RETURN, YIELD -> {
                // Code elsewhere runs next, and it may use anything.
                settings.clear();
                variables = new HashSet<>();
            }
            default -> {}
        }
    }
}
