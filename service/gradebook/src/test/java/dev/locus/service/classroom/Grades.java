package dev.locus.service.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Attachment;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.results.ClassResults;
import dev.locus.service.sheet.Cells;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** Grading with no drawing in it: a file holds its own score. */
final class Grades {
    private Grades() {}

    static Grade of(double score, String summary, byte[] overlay, Grade.NamedMistake... mistakes) {
        Message said = Message.of("as.is", summary);
        return Grade.of(score == 100 ? Verdict.ACCEPTED : Verdict.PARTIAL, Points.HUNDRED, said)
                .checks(List.of(new Grade.Check("drawing", BigDecimal.valueOf(score), Points.HUNDRED, said)))
                .mistakes(List.of(mistakes))
                .attachments(Stream.ofNullable(overlay).map(Attachment::overlay).toList())
                .build();
    }

    static Grade stated(byte[] file) {
        return of(Double.parseDouble(Text.decode(file, UTF_8).replaceAll("rot is |;|GIF89a", "")), "ok", null);
    }

    static ClassResults graded(byte[] zip) {
        return graded(PlainQuestion.sorter().sortArchive(zip));
    }

    static ClassResults graded(Submissions submissions) {
        return PlainQuestion.grade(submissions, Grades::stated);
    }

    /** Each student with a score, or else with why there is none. */
    static List<String> outcomes(ClassResults results) {
        return results.results().stream()
                .map(it -> it.student().id() + " "
                        + (it.grade().score() == null
                                ? it.grade().summary().key()
                                : Cells.score(it.grade().score())))
                .toList();
    }

    static List<String> warnings(ClassResults results) {
        // Saying each one proves that it has words.
        results.warnings()
                .forEach(warning ->
                        assertThat(Messages.ENGLISH.say(warning.message())).isNotBlank());
        return results.warnings().stream().map(Grade.Warning::code).toList();
    }

    static void assertRefused(Runnable action, int status, String words) {
        assertThatThrownBy(action::run).isInstanceOfSatisfying(Rejection.class, rejection -> {
            assertThat(Messages.ENGLISH.say(rejection.detail())).contains(words);
            assertThat(rejection.status()).isEqualTo(status);
        });
    }
}
