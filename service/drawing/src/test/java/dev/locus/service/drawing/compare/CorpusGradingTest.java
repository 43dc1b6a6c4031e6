package dev.locus.service.drawing.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.locus.Job;
import dev.locus.actuator.Box;
import dev.locus.mistake.Mistake;
import dev.locus.service.Corpus;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every real program that can be a reference, against right, cheating and mistaken submissions. */
@Tag("slow")
class CorpusGradingTest {
    private static final String X = "tx_(x*sx_, y*sy_)";
    private static final String Y = "ty_(x*sx_, y*sy_)";
    private static final List<Case> CASES = new ArrayList<>();

    private record Case(String file, String text, Grading grading) {}

    private record Slip(Mistake code, UnaryOperator<String> rewrite) {
        Slip(Mistake code, String px, String py, String angle) {
            this(code, text -> Rewrite.transform(text, px, py, angle));
        }
    }

    @BeforeAll
    static void prepare() throws IOException {
        assumeTrue(Corpus.exists(), "there is no corpus");
        for (Corpus.Entry entry : Corpus.entries()) {
            try {
                if (entry.draws()) {
                    CASES.add(new Case(entry.file(), entry.text(), Grading.against(entry.text())));
                }
            } catch (Rejection refused) {
                assertThat(refused.detail().key()).isIn("reference.small", "reference.empty");
            }
        }
        assertThat(CASES).hasSizeGreaterThan(45);
    }

    @Test
    void theSameDrawingIsAcceptedHoweverItIsWritten() {
        SoftAssertions softly = new SoftAssertions();
        for (Case each : CASES) {
            Map.of(
                            "itself",
                            each.text,
                            "half step",
                            Rewrite.finer(each.text, 2),
                            "third step",
                            Rewrite.finer(each.text, 3),
                            "course PI",
                            Rewrite.withCoursePi(each.text),
                            "scale inside",
                            Rewrite.transform(each.text, X + " + ox_", Y + " + oy_", "1"))
                    .forEach((how, text) -> {
                        Grade grade = each.grading.grade(text);
                        softly.assertThat(grade.score().doubleValue())
                                .as("%s, %s: %s", each.file, how, grade.summary())
                                .isEqualTo(100);
                        softly.assertThat(grade.mistakes())
                                .as("%s, %s", each.file, how)
                                .isEmpty();
                    });
        }
        softly.assertAll();
    }

    @Test
    void scatteredInkEarnsUnderATenth() {
        SoftAssertions softly = new SoftAssertions();
        for (Case each : CASES) {
            Reference reference = Grading.on(interpreter ->
                    Reference.ofProgram(interpreter, Job.of(each.text).with(Grading.LIMITS), 2));
            Box box = reference.plain.ink.bounds();
            String frame =
                    "l = %d; r = %d; u = %d; d = %d;".formatted(box.left(), box.right(), box.top(), box.bottom());
            String rows = "for y from u to d step %d { for x from l to r step 1 draw (x, y); }";
            // A part may be no larger than a dot, so the dot is put on the largest.
            Landmarks.Sample dot = Collections.max(
                            reference.plain.pieces,
                            Comparator.comparingInt(piece -> piece.runs().size()))
                    .landmarks()
                    .samples
                    .get(0);
            Map.of(
                            "flood",
                            "size is 16; for y from u to d step 8 { for x from l to r step 8 draw (x, y); }",
                            "stripes",
                            rows.formatted(5),
                            "grid",
                            rows.formatted(10) + "for x from l to r step 10 { for y from u to d step 1 draw (x, y); }",
                            "noise",
                            "def h(n) = mod(sin(n) * 43758.5453, 1); for T from 1 to min(400000, (r-l)*(d-u)/12) step 1 draw (l + h(T)*(r-l), u + h(T+0.3)*(d-u));",
                            "dot",
                            "draw (%s, %s);".formatted(dot.x(), dot.y()))
                    .forEach((how, text) -> {
                        if (each.grading.grader().warnings().isEmpty()) {
                            softly.assertThat(each.grading
                                            .grade(frame + text)
                                            .score()
                                            .doubleValue())
                                    .as("%s, %s", each.file, how)
                                    .isLessThan(10);
                        }
                    });
        }
        softly.assertAll();
    }

    @Test
    void eachMistakeIsNamedForNineReferencesInTen() {
        SoftAssertions softly = new SoftAssertions();
        for (Slip slip : List.of(
                new Slip(Mistake.Y_AXIS_FLIPPED, X + " + ox_", "oy_ - " + Y, "1"),
                new Slip(Mistake.Y_AXIS_FLIPPED, X + " + ox_", "600 - oy_ - " + Y, "1"),
                new Slip(Mistake.ROT_REVERSED, X + " + ox_", Y + " + oy_", "-1"),
                new Slip(Mistake.ROT_IN_DEGREES, X + " + ox_", Y + " + oy_", "180 / PI"),
                new Slip(Mistake.ROT_IN_DEGREES, X + " + ox_", Y + " + oy_", "PI / 180"),
                new Slip(Mistake.ROTATE_BEFORE_SCALE, "tx_(x, y)*sx_ + ox_", "ty_(x, y)*sy_ + oy_", "1"),
                new Slip(
                        Mistake.TRANSLATE_FIRST, "tx_((x+ox_)*sx_, (y+oy_)*sy_)", "ty_((x+ox_)*sx_, (y+oy_)*sy_)", "1"),
                new Slip(Mistake.SHIFTED, X + " + ox_ + 37", Y + " + oy_ - 23", "1"),
                new Slip(Mistake.SCALED, "1.5 * " + X + " + ox_", "1.5 * " + Y + " + oy_", "1"),
                new Slip(Mistake.SCALED, "0.7 * (" + X + " + ox_)", "0.7 * (" + Y + " + oy_)", "1"),
                new Slip(Mistake.WRONG_COLOUR, Rewrite::recoloured))) {
            Map<String, List<String>> files = new TreeMap<>();
            for (Case each : CASES) {
                Grade grade = each.grading.grade(slip.rewrite.apply(each.text));
                List<Mistake> codes = Grading.codes(grade);
                // Within a tenth of full marks the picture has hardly changed, and nothing may be named.
                String outcome = codes.contains(slip.code)
                        ? "named"
                        : !codes.isEmpty()
                                ? "as " + codes.get(0)
                                : grade.score().doubleValue() > 89 ? "unchanged" : "missed";
                if (outcome.startsWith("as ")) {
                    softly.assertThat(grade.score().doubleValue())
                            .as("%s %s", each.file, outcome)
                            .isGreaterThanOrEqualTo(49);
                }
                files.computeIfAbsent(outcome, key -> new ArrayList<>()).add(each.file);
            }
            int named = files.getOrDefault("named", List.of()).size();
            files.remove("named");
            files.remove("unchanged");
            System.out.println(slip.code + " named " + named + ", " + files);
            // Another name is no miss, as the score above shows that its variant gives the same picture.
            softly.assertThat(named)
                    .as("%s: %s", slip.code, files)
                    .isPositive()
                    .isGreaterThanOrEqualTo(
                            9 * files.getOrDefault("missed", List.of()).size());
        }
        softly.assertAll();
    }
}
