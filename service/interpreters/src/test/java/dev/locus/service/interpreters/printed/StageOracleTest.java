package dev.locus.service.interpreters.printed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.Corpus;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Messages;
import dev.locus.source.Dialect;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StageOracleTest {
    private static final String PAIR = "origin is (-2.50, sin(Pi)); -- note\n";
    private static final String TURNED =
            "origin is (100, 50); scale is (30, 10); rot is 0.5;\nfor T from 0 to 2 step 1 draw (T + 1, 3 - T*T);";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ROT rot\nIS is\nNUM 2.\nCOMMA ,\nSEMICOLON ;",
                "\uFEFF记号类别  字符串\r\n________\r\n  ROT,   ROT, 0.0\r\nIS,IS,0\r\nCONST_ID,2.,2.000000\r\nCOMMA,,,0\r\nSEMICO,;,0\r\nNONTOKEN,,0\r\nbye",
                "Kind\tText\n1\tTokenType.ROT\t'rot'\n2\tTokenType.IS\t'is'\n3\tnumber\t'2.0'\n4\tcomma\t','\n5\tsemi\t';'\n\n",
                "<ROT, rot>\n<IS, is>\n<CONST_ID, 2.>\n<COMMA, ,>\nCOMMENT --x\n<SEMICO, ;>"
            })
    void tokensMayBePrintedInManyWays(String printed) {
        assertThat(compare("rot is 2., ; --x", PrintedStage.TOKENS, printed).equal())
                .isTrue();
    }

    @Test
    void oneSlipCostsOneTokenAndIsPlaced() {
        Comparison lost = compare("rot\nis 2**3;", PrintedStage.TOKENS, "ROT rot\nNUM 2\nPOWER **\nNUM 3\nSEMICO ;");
        assertThat(lost.share()).isEqualTo(1 - 1.0 / 6);
        assertThat(said(lost)).startsWith("Line 2: expected IS is");
        assertThat(said(compare("2**3", PrintedStage.TOKENS, "NUM 2\nMUL *\nMUL *\nNUM 3")))
                .isEqualTo("Line 1: expected POWER **, but it printed MUL *");
        assertThat(compare("*", PrintedStage.TOKENS, "MUL **").equal()).isFalse();
        assertThat(said(compare("rot", PrintedStage.TOKENS, "2, 0.0"))).contains("no printed line starts");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(- 2.5)\n(sin PI)",
                "(- 0 2.5)\r\n(SIN\r\n  3.14)",
                "-2.5\n(sin (pi))",
                "enter in Expression\nmatchtoken T\n\t-\n\t\t0.000000\n\t\t2.500000\nexit\n\t4010a0\n\t\t3.141593\n",
                "MINUS -\n├─ 0\n└─ CONST_ID 2.5\nFUNC: sin\n└─ 3.141592653589793"
            })
    void treesMayBePrintedInManyWays(String printed) {
        assertThat(said(compare(PAIR, PrintedStage.TREES, printed))).isEqualTo("All 2 trees are right.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(- 2)\n(sin PI)",
                "(- 2.5)\n(cos PI)",
                "(- 2.5)\n(sin 3.15)",
                "(- 2.5)",
                "2.5\n(sin PI)",
                "-\n 2.5\n 0\nsin\n PI",
                "(- 2.5 (sin PI))"
            })
    void treesMustMeanTheSame(String printed) {
        assertThat(compare(PAIR, PrintedStage.TREES, printed).equal()).isFalse();
    }

    @Test
    void aLongSumNeedsNoDeepStack() {
        String source = "rot is 1" + "-1".repeat(50_000) + ";";
        assertThat(compare(source, PrintedStage.TREES, dump(source, PrintedStage.TREES))
                        .equal())
                .isTrue();
        assertThat(dump("rot is 1-2-3*-T**2;", PrintedStage.TREES)).isEqualTo("(- (- 1 2) (* 3 (- (** T 2))))\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "TREES|rot is 2**3**2;|(** (** 2 3) 2)|POWER_LEFT_ASSOCIATIVE",
                "TREES|rot is -2**2;|(** (- 0 2) 2)|UNARY_BINDS_TIGHTER",
                "POINTS|for T from 1 to 1 step 1 draw (2**3**2, 0);|64 0|POWER_LEFT_ASSOCIATIVE",
                "POINTS|for T from 1 to 1 step 1 draw (-2**2, 0);|4 0|UNARY_BINDS_TIGHTER",
                "POINTS|for T from 0 to 20 step 10 draw (T, 0);|0 0/10 0|LOOP_END_EXCLUSIVE",
                "POINTS|origin is (0, 50); for T from 0 to 20 step 10 draw (T, T);|0 50/10 40|Y_AXIS_FLIPPED LOOP_END_EXCLUSIVE",
                "POINTS|for T from 0 to 20 step 10 draw (T, T);|0 600/10 590/20 580|Y_AXIS_FLIPPED",
                "POINTS|rot is PI/2; for T from 9 to 9 step 1 draw (T, 20);|(-20, 9)|ROT_REVERSED",
                "POINTS|rot is PI/2; scale is (2, 5); for T from 9 to 9 step 1 draw (T, 20);|40, -45|ROTATE_BEFORE_SCALE",
                "POINTS|for T from 9 to 9 step 1 draw (T, 20);|9 77|"
            })
    void aKnownMistakeIsNamed(PrintedStage stage, String source, String printed, String codes) {
        Comparison comparison =
                compare(source, stage, stage == PrintedStage.POINTS ? printed.replace('/', '\n') : printed);
        assertThat(comparison.equal()).isFalse();
        assertThat(comparison.mistakes().stream().map(Grade.NamedMistake::code).collect(joining(" ")))
                .isEqualTo(codes == null ? "" : codes);
        comparison
                .mistakes()
                .forEach(mistake ->
                        assertThat(Messages.ENGLISH.say(mistake.message())).isNotBlank());
    }

    @Test
    void aLastPointIsFreeOnlyWhereRoundingDecidesIt() {
        String lost = "for T from 0 to 0.3 step 0.1 draw (100*T, 0);";
        String kept = "for T from 0 to PI step PI/2 draw (0, 10*T);";
        for (String first : List.of("0 0\n10 0\n20 0\n", "0 0\n10 0\n20 0\n30 0\n")) {
            for (String second : List.of("0 0\n0 15\n", "0 0\n0 15\n0 31\n")) {
                assertThat(compare(lost + kept, PrintedStage.POINTS, first + second)
                                .equal())
                        .isTrue();
            }
        }
        assertThat(dump(lost, PrintedStage.POINTS)).hasLineCount(3);
        assertThat(compare(lost, PrintedStage.POINTS, "0 0\n10 0").equal()).isFalse();
        assertThat(compare(lost.replace("0.3", "0.29"), PrintedStage.POINTS, "0 0\n10 0\n20 0\n30 0")
                        .equal())
                .isFalse();
    }

    @Test
    void aPointTwoPixelsOffIsNamedWithItsLine() {
        List<String> lines = dump(TURNED, PrintedStage.POINTS).lines().toList();
        assertThat(said(compare(TURNED, PrintedStage.POINTS, lines.get(0) + "\n164 39\n" + lines.get(2))))
                .isEqualTo("Line 2: expected (162.24, 38.79), but it printed (164, 39)");
    }

    @Test
    void locusAgreesWithItselfOnTheCorpus() throws IOException {
        assumeTrue(Corpus.exists(), "there is no corpus");
        for (Corpus.Entry entry : Corpus.entries()) {
            IsolatePool.runAlone(interpreter -> {
                StageOracle oracle = new StageOracle(interpreter, Job.of(entry.text()));
                for (PrintedStage stage : PrintedStage.values()) {
                    if (oracle.has(stage)
                            && (stage != PrintedStage.POINTS || Long.parseLong(entry.points()) < 50_000)) {
                        assertThat(said(oracle.compare(stage, oracle.dump(stage))))
                                .as(entry.file())
                                .startsWith("All ");
                    }
                }
                return oracle;
            });
        }
    }

    private static Comparison compare(String source, PrintedStage stage, String printed) {
        return IsolatePool.runAlone(interpreter ->
                new StageOracle(interpreter, Job.of(source).with(Dialect.COURSE)).compare(stage, printed));
    }

    private static String dump(String source, PrintedStage stage) {
        return IsolatePool.runAlone(
                interpreter -> new StageOracle(interpreter, Job.of(source).with(Dialect.COURSE)).dump(stage));
    }

    private static String said(Comparison comparison) {
        return Messages.ENGLISH.say(comparison.message());
    }
}
