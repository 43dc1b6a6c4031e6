package dev.locus.runtime;

import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each tier did in a run. It is for people to read: results never depend on it. */
public final class TierLog {
    /** The ways of running code. */
    public enum Tier {
        WALKER,
        LANES,
        VM,
        JIT
    }

    /** Why a tier refused code, or bailed out of it. */
    public enum Reason {
        TOO_LARGE,
        UNDEFINED_POINT,
        HAS_EFFECTS,
        USES_GENERATOR,
        HAS_BRANCHES,
        TOO_MUCH_CODE,
        PRINTS,
        CARRIES_VALUES
    }

    /** What happened to a piece of code on a tier. */
    public enum Event {
        RAN,
        REFUSED,
        BAILED_OUT
    }

    /** {@code subject} is a function's name, or a word for other code. */
    public record Note(
            Tier tier,
            Event event,
            String subject,
            Span span,
            @Nullable Reason reason) {}

    public static final String LOOP = "loop";

    private static final int MAX_NOTES = 200;

    private final long[] entries = new long[Tier.values().length];
    private final long[] bailouts = new long[Tier.values().length];
    private final List<Note> notes = new ArrayList<>();

    public void entered(Tier tier) {
        entries[tier.ordinal()]++;
    }

    public void took(Tier tier, String subject, Span span) {
        note(new Note(tier, Event.RAN, subject, span, null));
    }

    public void refused(Tier tier, String subject, Span span, Reason reason) {
        note(new Note(tier, Event.REFUSED, subject, span, reason));
    }

    /** Counts a bailout. A note is added only for the first bailout of each piece of code. */
    public void bailedOut(Tier tier, String subject, Span span, Reason reason, boolean first) {
        bailouts[tier.ordinal()]++;
        if (first) {
            note(new Note(tier, Event.BAILED_OUT, subject, span, reason));
        }
    }

    /** How often the tier was handed work. */
    public long entries(Tier tier) {
        return entries[tier.ordinal()];
    }

    public long bailouts(Tier tier) {
        return bailouts[tier.ordinal()];
    }

    public List<Note> notes() {
        return Collections.unmodifiableList(notes);
    }

    private void note(Note note) {
        if (notes.size() < MAX_NOTES) {
            notes.add(note);
        }
    }
}
