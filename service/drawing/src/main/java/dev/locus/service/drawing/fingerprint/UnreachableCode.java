package dev.locus.service.drawing.fingerprint;

import dev.locus.service.drawing.fingerprint.Term.Kind;
import java.util.ArrayList;
import java.util.List;

/** Removes branches that are never taken, loops that never run, and whatever follows a {@code return} or a {@code break}. */
record UnreachableCode(Constants constants) {

    static Term remove(Term program) {
        return new UnreachableCode(new Constants(program)).prune(program);
    }

    private Term prune(Term parent) {
        List<Term> kept = new ArrayList<>();
        for (Term statement : parent.body()) {
            if (statement.is(Kind.IF)) {
                kept.addAll(pruneIf(statement));
            } else if (!neverRuns(statement)) {
                kept.add(prune(statement));
            }
            if (!kept.isEmpty() && leavesBlock(kept.get(kept.size() - 1))) {
                break;
            }
        }
        return parent.withBody(kept);
    }

    private List<Term> pruneIf(Term choice) {
        List<Term> branches = new ArrayList<>();
        for (Term branch : choice.body()) {
            if (branch.operands().stream().allMatch(constants::isTrue)) {
                List<Term> body = prune(branch).body();
                if (branches.isEmpty()) {
                    return body;
                }
                branches.add(Term.of(Kind.BRANCH, List.of(), branch.span()).withBody(body));
                break;
            } else if (!constants.isFalse(branch.operands().get(0))) {
                branches.add(prune(branch));
            }
        }
        return branches.isEmpty() ? List.of() : List.of(choice.withBody(branches));
    }

    private boolean neverRuns(Term statement) {
        List<Term> header = statement.operands();
        if (statement.is(Kind.FOR)) {
            double distance = constants.valueOf(header.get(1)) - constants.valueOf(header.get(0));
            return Math.abs(distance) > 0 && distance * constants.valueOf(header.get(2)) <= 0;
        }
        return statement.is(Kind.WHILE) && constants.isFalse(header.get(0));
    }

    private static boolean leavesBlock(Term statement) {
        return statement.is(Kind.RETURN) || statement.is(Kind.BREAK);
    }
}
