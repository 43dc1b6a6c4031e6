package dev.locus.service.grading;

import dev.locus.service.request.Findings;
import dev.locus.service.request.Phrase;
import dev.locus.source.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of grading one piece of work. Nothing in it quotes the reference.
 *
 * @param score null where a person must decide, or nothing was handed in
 * @param summary one sentence, short enough for a cell of a grade sheet
 * @param feedback what differs and where, a sentence each
 * @param warnings about the grading itself, for whoever set it up
 * @param findings the submission's own diagnostics
 * @param overlay a PNG of matched, missing and stray ink
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
public record Grade(
        Verdict verdict,
        @Nullable Double score,
        double maxScore,
        Phrase summary,
        List<Check> checks,
        List<Mistake> mistakes,
        List<Phrase> feedback,
        List<Warning> warnings,
        Findings findings,
        byte @Nullable [] overlay) {
    public static final Findings NO_FINDINGS = new Findings(new Source(""), List.of());

    /** A part of the score. The parts add up to it. */
    public record Check(String name, double score, double maxScore, Phrase message) {}

    public record Mistake(MistakeCode code, Phrase message) {}

    public record Warning(String code, Phrase message) {}

    public static Grade unscored(Verdict verdict, double maxScore, Phrase why) {
        return new Grade(verdict, null, maxScore, why, List.of(), List.of(), List.of(), List.of(), NO_FINDINGS, null);
    }

    public Grade withoutOverlay() {
        return new Grade(verdict, score, maxScore, summary, checks, mistakes, feedback, warnings, findings, null);
    }

    public Grade withWarnings(List<Warning> others) {
        return new Grade(
                verdict, score, maxScore, summary, checks, mistakes, feedback, List.copyOf(others), findings, overlay);
    }
}
