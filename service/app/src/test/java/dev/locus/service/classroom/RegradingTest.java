package dev.locus.service.classroom;

import static dev.locus.service.classroom.Grades.graded;
import static dev.locus.service.classroom.Grades.warnings;
import static dev.locus.service.classroom.Zips.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.IsolatePool;
import dev.locus.service.Coursework;
import dev.locus.service.drawing.ReferenceQuestion;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Language;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.platform.Platforms;
import dev.locus.service.results.ClassResults;
import dev.locus.service.sheet.Sheet;
import dev.locus.source.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of the comment that a sheet already has. */
class RegradingTest {
    private static final String HEADER = "Identifier,Full name,Grade,Feedback\n";
    private static final ClassResults FULL_MARKS = graded(zip("Al_1_assignsubmission_file/a.fml", "100"));

    private static Sheet.Filled fill(byte[] csv, ClassResults results, Messages messages) {
        Sheet sheet = Sheet.parse(csv, Platforms.BY_SHEET, null, null);
        return sheet.fill(sheet.enrol(results), messages);
    }

    private static Sheet.Filled regrade(String grade, String comment, ClassResults results) {
        String csv = HEADER + CSVFormat.RFC4180.format("Participant 1", "Al", grade, comment);
        return fill(csv.getBytes(UTF_8), results, Messages.ENGLISH);
    }

    private static String text(Sheet.Filled filled) {
        return new String(filled.download().csv(), UTF_8);
    }

    private static ClassResults with(Grade grade) {
        ClassResults.Result result =
                new ClassResults.Result(FULL_MARKS.results().get(0).student(), "a.fml", List.of(), grade);
        return new ClassResults(Points.HUNDRED, Map.of(), List.of(result), List.of(), List.of());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The drawing is right.",
                "<p>The drawing is right.</p>",
                "The drawing is turned the wrong way: a positive ROT turns anticlockwise.",
                "The shape is right, but lies 30 pixels too far right, 2.5 pixels too low. Check ORIGIN. Not met: Has a comment, DEF.",
                "The drawing is partly right. 48% of the figure is missing: around pixel (120, 60) in an area of 200 x 60.",
                "Line 1: '&amp;' is not a token of the language.",
                "Line 2: Expected ';', but found '&lt;'.",
                "Line 2: Expected ';', but found '<'.",
                "Line 9: Calls nest deeper than the limit of 200. Does the recursion have a case that ends it?",
                "Not a program (.fml, .txt) or a picture (.png, .jpg, .bmp, .gif).",
                "The picture does not match. It may only be uncropped or not at 100% zoom, so a person should look at it.",
                "7 of the 9 programs of seed 1 are right. Start with Tokens: numbers."
            })
    void whatTheReleaseWroteIsReplaced(String comment) {
        Sheet.Filled filled = regrade("5", comment, FULL_MARKS);
        assertThat(text(filled)).matches("(?s).*,100,\"?ok \\[Locus \\w+]\"?");
        assertThat(warnings(filled.results())).containsExactly("GRADE_REPLACED");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Good work.",
                "Right.",
                "8",
                "It is missing.",
                "Check ORIGIN.",
                "The drawing is right. It was late.",
                "The drawing is right, and neat.",
                "See me. The drawing is right.",
                "The drawing is partly right. Not met: DEF. Come to my office.",
                "The drawing lies outside the window.",
                "The part with the hands is lovely.",
                "Line 3: use a loop here.",
                "<p>The drawing is right.</p><img src=\"mine.png\">",
                "画得不错。",
                "图形正确。但是迟交了。"
            })
    void aPersonsCommentIsKeptWithAWarningIfTheGradeChanges(String comment) {
        Sheet.Filled changed = regrade("5", comment, FULL_MARKS);
        assertThat(text(changed)).isEqualTo(HEADER + CSVFormat.RFC4180.format("Participant 1", "Al", "100", comment));
        assertThat(warnings(changed.results())).containsExactly("GRADE_REPLACED", "COMMENT_KEPT");
        assertThat(changed.results().warnings())
                .allMatch(warning -> Messages.ENGLISH.say(warning.message()).startsWith("Al (1), in row 2"));
        assertThat(warnings(regrade("100.00", comment, FULL_MARKS).results())).isEmpty();
    }

    /** The sample class and some worse work, really graded, so that a reworded or new message cannot go unnoticed. */
    @ParameterizedTest
    @EnumSource(Language.class)
    void whateverLocusWritesNowIsReplaced(Language language) throws IOException {
        Path sample = Path.of("../docs/sample-class");
        String reference = Files.readString(sample.resolve("reference.fml"));
        List<Grade> grades = new ArrayList<>();
        try (IsolatePool pool = new IsolatePool(2, 0);
                Stream<Path> files = Files.walk(sample.resolve("submissions"))) {
            Rubric rubric = RubricJson.read(Files.readAllBytes(sample.resolve("rubric.json")));
            ClassGrader assignment = ClassGrader.on(
                    pool,
                    "test",
                    isolates -> ReferenceQuestion.assignment(Coursework.bytes(reference), rubric),
                    Coursework.options(),
                    Limits.DEFAULT);
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                grades.add(assignment.grade("work.fml", Files.readAllBytes(file)));
            }
            Stream.of(
                            Coursework.RIGHT,
                            Coursework.BROKEN,
                            "rot is 0;",
                            "for T from 0 to 1 step 0 draw (T, T);",
                            reference.replace("2*PI", "PI"),
                            reference.replace("PI/300", "PI/10"),
                            reference.replace("120", "118"),
                            reference.replace("200", "230"),
                            reference + "color is red; for T from 0 to 1 step 0.001 draw (T, T);",
                            "%PDF-1.7")
                    .forEach(program -> grades.add(assignment.grade("work.fml", Coursework.bytes(program))));
        }
        Messages messages = Messages.in(language);
        assertThat(grades.stream().map(grade -> messages.say(grade.comment())).distinct())
                .hasSizeGreaterThan(12);
        for (Grade grade : grades) {
            byte[] once = fill((HEADER + "Participant 1,Al,,").getBytes(UTF_8), with(grade), messages)
                    .download()
                    .csv();
            assertThat(text(fill(once, FULL_MARKS, Messages.ENGLISH))).matches("(?s).*,100,\"?ok \\[Locus \\w+]\"?");
        }
    }

    @Test
    void workThatNeedsAPersonDoesNotReadLikeAZero() {
        ClassResults unscored = with(Grade.inconclusive(Points.HUNDRED, Message.of("entry.damaged")));
        String comment =
                "Your work could not be scored automatically, so a person will look at it. The file is damaged";
        assertThat(text(regrade("", "", unscored))).contains("Al,,\"" + comment);
        Sheet.Filled regraded = regrade("0", "The program draws no points.", unscored);
        assertThat(text(regraded)).contains("Al,0,\"" + comment);
        assertThat(warnings(regraded.results())).containsExactly("GRADE_KEPT");
    }

    @Test
    void anEditOfOneNumberMakesACommentAPersons() {
        Grade partly = Grade.of(Verdict.PARTIAL, Points.HUNDRED, Message.of("late.cost", 2, 20))
                .build();
        String written = text(regrade("", "", with(partly))).replaceFirst("(?s).*,\"(It was .*)\"", "$1");
        assertThat(written).containsPattern("costs 20% .* \\[Locus \\w{4}]$");
        assertThat(text(regrade(
                        "0",
                        "<p>" + written.replace(" ", "&nbsp;").replace("&nbsp;[Locus&nbsp;", " [Locus ") + "</p>",
                        FULL_MARKS)))
                .doesNotContain("costs");
        assertThat(text(regrade("0", written.replace("20%", "10%"), FULL_MARKS)))
                .contains("costs 10%");
        assertThat(text(regrade("0", written.replace("20%", "10%").replaceFirst(" \\[.*", ""), with(partly))))
                .contains("costs 10%");
    }
}
