package dev.locus.service.toy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Recursive descent, one statement at a time. */
final class ToyParser {
    /** A statement's first word, and its expressions in source order. */
    record Sentence(Lexeme start, List<Tree> parts) {}

    private final List<Lexeme> tokens;
    private final Set<Fault> faults;
    private int at;

    ToyParser(List<Lexeme> tokens, Set<Fault> faults) {
        this.tokens = tokens;
        this.faults = faults;
    }

    boolean atEnd() {
        return peek().kind().equals("NONTOKEN");
    }

    Sentence statement() throws Rejection {
        Lexeme start = peek();
        List<Tree> parts = new ArrayList<>();
        if (take("ORIGIN") || take("SCALE")) {
            expect("IS");
            pair(parts);
        } else if (take("ROT")) {
            expect("IS");
            parts.add(sum());
        } else {
            expect("FOR");
            expect("T");
            for (String word : List.of("FROM", "TO", "STEP")) {
                expect(word);
                parts.add(sum());
            }
            expect("DRAW");
            pair(parts);
        }
        if (!take("SEMICO") && !faults.contains(Fault.SEMICOLON_OPTIONAL)) {
            throw unexpected();
        }
        return new Sentence(start, parts);
    }

    private void pair(List<Tree> parts) throws Rejection {
        expect("L_BRACKET");
        parts.add(sum());
        expect("COMMA");
        parts.add(sum());
        expect("R_BRACKET");
    }

    private Tree sum() throws Rejection {
        Tree left = term();
        while (true) {
            if (take("PLUS")) {
                left = Tree.of("+", left, term());
            } else if (take("MINUS")) {
                left = Tree.of("-", left, faults.contains(Fault.MINUS_GROUPS_RIGHT) ? sum() : term());
            } else {
                return left;
            }
        }
    }

    private Tree term() throws Rejection {
        Tree left = factor();
        while (true) {
            if (take("MUL")) {
                left = Tree.of("*", left, factor());
            } else if (take("DIV")) {
                left = Tree.of("/", left, faults.contains(Fault.DIVIDE_GROUPS_RIGHT) ? term() : factor());
            } else if (faults.contains(Fault.PLUS_AS_TIGHT_AS_TIMES) && take("PLUS")) {
                left = Tree.of("+", left, factor());
            } else {
                return left;
            }
        }
    }

    private Tree factor() throws Rejection {
        return faults.contains(Fault.SIGN_TIGHTER_THAN_POWER) ? power(signed(false)) : signed(true);
    }

    private Tree signed(boolean coversPower) throws Rejection {
        if (take("PLUS")) {
            return signed(coversPower);
        }
        if (take("MINUS")) {
            return Tree.of("-", Tree.number(0), signed(coversPower));
        }
        return coversPower ? power(atom()) : atom();
    }

    private Tree power(Tree base) throws Rejection {
        Tree left = base;
        while (take("POWER")) {
            left = Tree.of("**", left, faults.contains(Fault.POWER_GROUPS_LEFT) ? atom() : power(atom()));
        }
        return left;
    }

    private Tree atom() throws Rejection {
        Lexeme token = peek();
        if (take("CONST_ID")) {
            return Tree.number(token.value());
        }
        if (take("T")) {
            return Tree.of("T");
        }
        boolean call = take("FUNC");
        expect("L_BRACKET");
        Tree inner = sum();
        expect("R_BRACKET");
        return call ? Tree.of(token.text(), inner) : inner;
    }

    private Lexeme peek() {
        return tokens.get(at);
    }

    private boolean take(String kind) {
        boolean found = peek().kind().equals(kind);
        if (found) {
            at++;
        }
        return found;
    }

    private void expect(String kind) throws Rejection {
        if (!take(kind)) {
            throw unexpected();
        }
    }

    private Rejection unexpected() {
        return new Rejection(peek().line(), "unexpected " + peek().kind() + " " + peek().text());
    }
}
