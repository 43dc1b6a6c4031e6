package dev.locus.service.toy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Recursive descent, one statement at a time. */
final class ToyParser {
    /** A statement's first word, and its expressions in source order, without and with those in brackets. */
    record Sentence(Lexeme start, List<Tree> parts, List<Tree> finished) {}

    private final List<Lexeme> tokens;
    private final Set<Fault> faults;
    private final List<Tree> finished = new ArrayList<>();
    private boolean inLoop;
    private int at;

    ToyParser(List<Lexeme> tokens, Set<Fault> faults) {
        this.tokens = tokens;
        this.faults = faults;
    }

    boolean atEnd() {
        return peek().kind().equals("NONTOKEN")
                || (faults.contains(Fault.BAD_FIRST_WORD_ENDS_PROGRAM)
                        && !Set.of("ORIGIN", "SCALE", "ROT", "FOR").contains(peek().kind()));
    }

    Sentence statement() throws Rejection {
        Lexeme start = peek();
        List<Tree> parts = new ArrayList<>();
        finished.clear();
        inLoop = start.kind().equals("FOR");
        if (take("ORIGIN") || take("SCALE")) {
            expect("IS");
            pair(parts);
        } else if (take("ROT")) {
            expect("IS");
            parts.add(expression());
        } else {
            expect("FOR");
            expect("T");
            for (String word : List.of("FROM", "TO", "STEP")) {
                expect(word);
                parts.add(expression());
            }
            expect("DRAW");
            pair(parts);
        }
        if (!take("SEMICO") && !faults.contains(Fault.SEMICOLON_OPTIONAL)) {
            throw unexpected();
        }
        return new Sentence(start, parts, List.copyOf(finished));
    }

    private void pair(List<Tree> parts) throws Rejection {
        expect("L_BRACKET");
        parts.add(expression());
        expect("COMMA");
        parts.add(expression());
        expect("R_BRACKET");
        while (faults.contains(Fault.JUNK_AFTER_BRACKET_SKIPPED)
                && peek().kind().equals("CONST_ID")) {
            at++;
        }
    }

    private Tree expression() throws Rejection {
        Tree tree = sum();
        finished.add(tree);
        return tree;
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
        if ((inLoop || !faults.contains(Fault.T_ONLY_IN_LOOPS)) && take("T")) {
            return Tree.of("T");
        }
        boolean call = take("FUNC");
        expect("L_BRACKET");
        Tree inner = expression();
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
