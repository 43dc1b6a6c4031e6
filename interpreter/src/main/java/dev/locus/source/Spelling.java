package dev.locus.source;

import java.util.Collection;
import java.util.Set;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the word that a mistyped one stands for. */
public final class Spelling {
    private static final Set<String> FOREIGN_STATEMENTS = Set.of(
            "sleep", "style", "title", "label", "text", "set", "show", "pause", "delay", "save", "bgcolor", "bgcolour");

    // Comparing two words takes time that grows with the square of their length.
    private static final int LONGEST_GUESSED = 32;

    private Spelling() {}

    /** Lowers A to Z, the letters of names. {@link String#toLowerCase} takes quadratic time on a run of Σ or İ. */
    public static String lower(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (letters[i] >= 'A' && letters[i] <= 'Z') {
                letters[i] = Character.toLowerCase(letters[i]);
            }
        }
        return new String(letters);
    }

    /**
     * A hint with the nearest candidate, if it is close enough to be a typing mistake. Ties go to the earlier
     * candidate.
     */
    public static @Nullable Hint suggest(String word, Collection<String> candidates) {
        if (word.length() > LONGEST_GUESSED) {
            return null;
        }
        String typed = lower(word);
        int allowed = typed.length() <= 1 ? 0 : typed.length() <= 5 ? 1 : 2;
        DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(allowed);
        String best = null;
        int least = allowed + 1;
        for (String candidate : candidates) {
            boolean near = Math.abs(candidate.length() - typed.length()) <= allowed;
            int edits = near ? distance.apply(typed, lower(candidate)) : -1;
            if (edits > 0 && edits < least) {
                best = candidate;
                least = edits;
            }
        }
        return best == null ? null : Hint.Kind.DID_YOU_MEAN.with(best);
    }

    /** A hint if the word is a statement that only some students' interpreters have. */
    public static @Nullable Hint foreignStatement(String word) {
        return FOREIGN_STATEMENTS.contains(lower(word)) ? Hint.Kind.OTHER_INTERPRETER.with(word) : null;
    }
}
