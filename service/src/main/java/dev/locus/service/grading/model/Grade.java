package dev.locus.service.grading.model;

import dev.locus.mistake.Mistake;
import dev.locus.service.errors.Findings;
import dev.locus.service.messages.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of grading one piece of work, for every route, command and format. Nothing in it quotes the reference.
 *
 * @param summary what cost the most, short enough for a cell of a grade sheet
 * @param checks what the score is the sum of
 * @param parts how each part of the drawing did. They explain the drawing's check, and are not added to it
 * @param feedback what differs and where, a sentence each
 * @param warnings about the grading itself, for whoever set it up
 * @param findings the submission's own diagnostics
 * @param overlay a PNG of matched, missing and stray ink
 * @param measures how closely a drawing matches
 * @param project how an interpreter was built and seen, if that is what was handed in
 * @param tests how each test of a question went. Each has a check too
 * @param questions the grade of each question, if this is the total of an assignment. Each has a check too
 * @param adjusted how the instructor changed it, if they did
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
public record Grade(
        Verdict verdict,
        BigDecimal maxScore,
        Message summary,
        List<Check> checks,
        List<Part> parts,
        List<NamedMistake> mistakes,
        List<Message> feedback,
        List<Warning> warnings,
        Findings findings,
        byte @Nullable [] overlay,
        @Nullable Measures measures,
        @Nullable Project project,
        List<Test> tests,
        List<Question> questions,
        @Nullable Adjusted adjusted) {
    /** A part of the score. */
    public record Check(String name, BigDecimal score, BigDecimal maxScore, Message message) {
        /** For work that earned a share, from 0 to 1, of what this part is worth. */
        public static Check of(String name, BigDecimal worth, double share, Message message) {
            return new Check(name, Points.share(worth, share), worth, message);
        }

        public boolean passed() {
            return score.compareTo(maxScore) >= 0;
        }
    }

    /** A part of the drawing. {@code score} is from 0 to 1, before any mistake that runs through the whole drawing. */
    public record Part(Message name, double weight, double score, Message message) {}

    public record NamedMistake(Mistake code, Message message) {}

    public record Warning(String code, Message message) {
        public static Warning of(String code, String key, Object... args) {
            return new Warning(code, Message.of(key, args));
        }
    }

    /** {@code log} is the output of its build. */
    public record Project(List<Message> guesses, String log, List<SideBySide> pictures) {}

    /** Two PNGs: what a program should draw, and what an interpreter drew for it. */
    public record SideBySide(Message title, String program, byte[] expected, byte[] drawn) {}

    /** {@code text} is what the test runs. It and the overlay are null for a hidden test. */
    public record Test(
            String name, @Nullable String text, boolean passed, Message message, byte @Nullable [] overlay) {}

    /**
     * The grade of one question of an assignment.
     *
     * @param file the one that answers it, or null if none does
     * @param parameters the values of the variant that it was graded against
     */
    public record Question(String name, @Nullable String file, Map<String, String> parameters, Grade grade) {
        public Question with(Grade other) {
            return new Question(name, file, parameters, other);
        }
    }

    /** The instructor's change, and the grade as it was before. */
    public record Adjusted(Adjustment adjustment, Grade automatic) {}

    public static Builder of(Verdict verdict, BigDecimal maxScore, Message summary) {
        return new Builder(verdict, maxScore, summary);
    }

    /** For work that a person must look at. */
    public static Grade inconclusive(BigDecimal maxScore, Message why) {
        return of(Verdict.INCONCLUSIVE, maxScore, why).build();
    }

    /** The sum of the checks. It is null if a person must decide, or if nothing was handed in. */
    public @Nullable BigDecimal score() {
        return verdict.hasScore() ? Points.sum(checks.stream().map(Check::score)) : null;
    }

    /** The summary as a gradebook shows it to the student, who must not take a missing score for a zero. */
    public Message comment() {
        return verdict == Verdict.INCONCLUSIVE && score() == null
                ? Message.sentences(List.of(Message.of("sheet.needs.person"), summary))
                : summary;
    }

    /** The grade that Locus gave, before any adjustment. */
    public Grade automatic() {
        return adjusted == null ? this : adjusted.automatic();
    }

    public @Nullable Adjustment adjustment() {
        return adjusted == null ? null : adjusted.adjustment();
    }

    /** The instructor's changes to the whole and then to each question, which are empty where there is none. */
    public List<Optional<Adjustment>> adjustments() {
        return Stream.concat(Stream.of(this), questions.stream().map(Question::grade))
                .map(grade -> Optional.ofNullable(grade.adjustment()))
                .toList();
    }

    public Builder toBuilder() {
        return toBuilder(verdict, summary);
    }

    public Builder toBuilder(Verdict newVerdict, Message newSummary) {
        return toBuilder(newVerdict, maxScore, newSummary);
    }

    public Builder toBuilder(Verdict newVerdict, BigDecimal newMaxScore, Message newSummary) {
        return of(newVerdict, newMaxScore, newSummary)
                .tests(tests)
                .questions(questions)
                .adjusted(adjusted)
                .checks(checks)
                .parts(parts)
                .mistakes(mistakes)
                .feedback(feedback)
                .warnings(warnings)
                .findings(findings)
                .overlay(overlay)
                .project(project)
                .measures(measures);
    }

    /** Whatever is not given is empty. */
    public static final class Builder {
        private final Verdict verdict;
        private final BigDecimal maxScore;
        private final Message summary;
        private List<Check> checks = List.of();
        private List<Part> parts = List.of();
        private List<NamedMistake> mistakes = List.of();
        private List<Message> feedback = List.of();
        private List<Warning> warnings = List.of();
        private Findings findings = Findings.NONE;
        private byte @Nullable [] overlay;
        private @Nullable Measures measures;
        private @Nullable Project project;
        private List<Test> tests = List.of();
        private List<Question> questions = List.of();
        private @Nullable Adjusted adjusted;

        private Builder(Verdict verdict, BigDecimal maxScore, Message summary) {
            this.verdict = verdict;
            this.maxScore = maxScore;
            this.summary = summary;
        }

        public Builder checks(List<Check> given) {
            checks = List.copyOf(given);
            return this;
        }

        public Builder parts(List<Part> given) {
            parts = List.copyOf(given);
            return this;
        }

        public Builder mistakes(List<NamedMistake> given) {
            mistakes = List.copyOf(given);
            return this;
        }

        public Builder feedback(List<Message> given) {
            feedback = List.copyOf(given);
            return this;
        }

        public Builder warnings(List<Warning> given) {
            warnings = List.copyOf(given);
            return this;
        }

        public Builder findings(Findings given) {
            findings = given;
            return this;
        }

        public Builder overlay(byte @Nullable [] given) {
            overlay = given;
            return this;
        }

        public Builder measurement(@Nullable Measurement given) {
            return measures(Measures.of(given));
        }

        public Builder measures(@Nullable Measures given) {
            measures = given;
            return this;
        }

        public Builder project(@Nullable Project given) {
            project = given;
            return this;
        }

        public Builder tests(List<Test> given) {
            tests = List.copyOf(given);
            return this;
        }

        public Builder questions(List<Question> given) {
            questions = List.copyOf(given);
            return this;
        }

        Builder adjusted(@Nullable Adjusted given) {
            adjusted = given;
            return this;
        }

        public Grade build() {
            return new Grade(
                    verdict, maxScore, summary, checks, parts, mistakes, feedback, warnings, findings, overlay,
                    measures, project, tests, questions, adjusted);
        }
    }
}
