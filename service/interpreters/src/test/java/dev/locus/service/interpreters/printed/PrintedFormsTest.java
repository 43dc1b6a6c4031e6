package dev.locus.service.interpreters.printed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.source.Dialect;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each form of printing is read, and is still wrong when it says the wrong thing. A tilde stands for a line end. */
class PrintedFormsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            true  ! 2 ** 3 * @  ! 7 2~4 *~7 3~5 *~-1~0
            true  ! 2 ** 3      ! 1: 20 2~2: 18 **~3: 20 3
            true  ! sin cos pi  ! 30 sin~31 cos~32 pi
            true  ! rot ;       ! lexeme: rot, type: 4, val: 0.0, fn: (nil)~lexeme: ;, type: 12, val: 0.0, fn: (nil)
            true  ! rot +       ! TOKEN_TYPE: ROT | TEXT: rot | VALUE: 0~TOKEN_TYPE: + | TEXT: + | VALUE: 0
            true  ! rot +       ! [{"Type":"Rot","Value":"rot"},{"Type":"Plus","Value":"\\u002B"}]
            true  ! rot )       ! Token(ROT, 'rot')~enter in scanner~Token(R_BRACKET, ))
            true  ! rot ;       ! ROT rot 0.0~; ; 0.0
            false ! 2 ** 3 * 4  ! 7 2~5 *~7 3~5 *~7 4
            false ! 2 ** 3      ! 7 2~5 *~5 *~7 3
            false ! rot is      ! 9 rot~9 is
            false ! rot is rot  ! 1 rot~2 is~3 rot
            false ! sin cos ln  ! 19 sin~19 cos~22 ln
            false ! pie 2       ! 20 pie~20 2
            false ! rot         ! 2 rot~2
            false ! foo         ! ERRTOKEN
            false ! @           ! ERRTOKEN $
            false ! **          ! MUL *
            false ! rot         ! {"type": "IS", "text": "rot"}
            false ! rot         ! Token{type=ROT, lexeme='ro'}
            """)
    void tokens(boolean right, String source, String printed) {
        assertThat(isRight(source, PrintedStage.TOKENS, printed)).isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            true  ! 5*(6-7)     ! (- 6 7)~(* 5 (- 6 7))
            true  ! ((5))*ln(T) ! 5~5~T~(* 5 (ln T))
            true  ! (1+2)+3     ! (+ 1 2)~(+ (+ 1 2) 3)
            true  ! 5*ln(T)     ! ('*', 5.0, ('ln', 'T'))
            true  ! 5*ln(T)     ! [info] parsing~["*", 5, ["ln", "T"]]
            true  ! 5*ln(T)     ! >> *~  >> 5.0~  >> <built-in function log>~    >> T
            true  ! 5*ln(T)     ! OpCode: Kind.MUL~Left:~ OpCode: Kind.CONST_ID~ Value: 5.0~Right:~ OpCode: Kind.FUNC~ Function: <built-in function log>~  OpCode: Kind.T~  Parameter: 0.0
            true  ! ln(5)       ! Opcode: Kind.FUNC~Child:~|  Opcode: Kind.CONST_ID~|  CaseConst: 5~MathFuncPtr: <ufunc 'log'>
            false ! ln(5)       ! OpCode: Kind.FUNC~Function: <built-in function sin>~ OpCode: Kind.CONST_ID~ Value: 5
            false ! 5*6-7       ! (* 5 6)~(- (* 5 6) 7)
            false ! 5*(6-7)     ! (+ 6 7)~(* 5 (- 6 7))
            false ! 5*(6-7)     ! (- 6 7)~(- (* 5 6) 7)
            """)
    void trees(boolean right, String expression, String printed) {
        assertThat(isRight("rot is " + expression + ";", PrintedStage.TREES, printed))
                .isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            true  ! 10 20~11 20~10 21~11 21
            true  ! 9 19~9 20~9 21~10 19~10 20~10 21~11 19~11 20~11 21
            true  ! {"x": 10, "y": 20}
            true  ! java.awt.Point[x=10,y=20]
            false ! 10 20~10 20~10 20~10 20
            false ! 13 20~14 20~13 21~14 21
            false ! 10 20~11 20~10 21~15 21
            """)
    void points(boolean right, String printed) {
        assertThat(isRight("for T from 10 to 10 step 1 draw (T, 20);", PrintedStage.POINTS, printed))
                .isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            true  ! Line No     3: unexpected 4
            true  ! Error at [3:5]: bad token
            true  ! 出错行号： 3 记号错误
            true  ! 第 3 行第 1 列有错
            true  ! 1.000000~2~4~3,unexpected token
            true  ! error in line 3~error in line 4~error in line 5
            true  ! Line 1 :~Line 2 :~Line 3 :~bad token
            true  ! Traceback:~  File "p.py", line 1, in f~    raise E(2)~  File "p.py", line 2, in g~E: 3: bad token
            false ! error 1 2 3 4 5
            false ! Error on line 3, 1, 2, 4, 5
            false ! line 1 line 2 line 3 line 4
            false ! error at line 1~error at line 2~error at line 3
            false ! 1~2~3~4~5
            false ! Error at line 1, column 3
            false ! program.fml:1:3: error
            false ! Traceback:~  File "p.py", line 3, in f~    exit(3)~SyntaxError: bad token
            false ! Exception in thread "main" Bad: token~  at Parser.atom(Parser.java:3)
            """)
    void errors(boolean namesLine, String printed) {
        String source = "rot is 1;\nrot is 2;\nrot 4;\nrot is 4;\nrot is 5;";
        assertThat(ask(source, oracle -> oracle.namesErrorLine(printed.replace('~', '\n'), line -> true)))
                .isEqualTo(namesLine);
    }

    private static boolean isRight(String source, PrintedStage stage, String printed) {
        return ask(
                source,
                oracle -> oracle.compare(stage, printed.replace('~', '\n')).equal());
    }

    private static boolean ask(String source, Function<StageOracle, Boolean> question) {
        return IsolatePool.runAlone(interpreter ->
                question.apply(new StageOracle(interpreter, Job.of(source).with(Dialect.COURSE))));
    }
}
