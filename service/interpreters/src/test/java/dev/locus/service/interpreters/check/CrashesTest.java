package dev.locus.service.interpreters.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrashesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | 139 | Error at line 3
            true  | 134 | main: parser.c:3: Assertion failed.
            true  | 134 | terminate called after throwing an instance of 'std::out_of_range'~  what():  __n (which is 3)
            true  | -1073741819 | line 3
            true  | 1   | Exception in thread "main" java.lang.NullPointerException~ at Parser.atom(Parser.java:3)
            true  | 1   | java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3
            true  | 1   | Traceback:~  File "p.py", line 3, in atom~    tokens[i]~IndexError: list index out of range
            true  | 1   | Traceback:~  File "p.py", line 3, in atom~AttributeError: 'NoneType' object has no attribute 'kind'
            false | 255 | Error at line 3
            false | 1   | SyntaxError: line 3
            false | 134 | terminate called after throwing an instance of 'std::runtime_error'~  what():  line 3: bad token
            false | 134 | terminate called after throwing an instance of 'std::invalid_argument'~  what():  line 3
            false | 1   | Exception in thread "main" fml.ParseException: line 3~Caused by: java.lang.NumberFormatException
            false | 1   | KeyError: 'FOO'~During handling of the above exception:~lexer.LexError: 3: unknown word
            false | 1   | Traceback:~    raise ValueError(f"{n}: bad token")~ValueError: 3: bad token
            false | 1   | TypeError: 第 3 行有错
            """)
    void aCrashIsASignalOrAnExceptionThatNobodyMeant(boolean crash, int status, String err) {
        assertThat(Crashes.isCrash(StudentInterpreter.Output.exited(status, "", err.replace('~', '\n'))))
                .isEqualTo(crash);
    }
}
