package dev.locus.service.platform;

import dev.locus.service.sheet.Cells;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the times in Moodle's worksheet, which are written in the language of whoever downloaded it. */
final class MoodleTimes {
    private static final List<DateTimeFormatter> FORMS = Stream.of(
                    "EEEE, d MMMM uuuu, h:mm a",
                    "EEEE, d MMMM uuuu, H:mm",
                    "EEEE, MMMM d, uuuu, h:mm a",
                    "uuuu年M月d日 H:mm",
                    "uuuu-MM-dd H:mm[:ss]")
            .map(pattern -> new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.US))
            .toList();

    private MoodleTimes() {}

    static Optional<LocalDateTime> read(String cell) {
        // A Chinese date has its weekday in the middle, and may have spaces around its numbers.
        String text = Cells.folded(cell).replaceAll(" ?([年月]) ?", "$1").replaceFirst("日\\D*", "日 ");
        for (DateTimeFormatter form : FORMS) {
            try {
                return Optional.of(LocalDateTime.parse(text, form));
            } catch (DateTimeParseException otherForm) {
                // The next form may fit.
            }
        }
        return Optional.empty();
    }
}
