package dev.locus.service.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.messages.Language;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells a comment that Locus wrote from a person's. Fixed sentences are known by their words. Any other comment ends in a short
 * checksum, such as {@code [Locus 3f9a]}, so that a person who changes even one number makes it theirs.
 */
final class OwnComments {
    private static final int LONGEST_COMMENT = 2_000;
    // A message with fewer bytes of its own, such as "It {0}.", could be anybody's. Bytes are counted, because a
    // Chinese character says about as much as three letters.
    private static final int FEWEST_OWN_BYTES = 18;
    private static final Pattern SIGNED = Pattern.compile("(?s)(.*) \\[Locus (\\p{XDigit}{4})]");
    private static final String FRAME = "frame.";
    private static final String BLANK = "\\{\\d}";
    private static final Pattern BLANKS = Pattern.compile(BLANK);
    private static final Pattern NEVER_ALONE =
            Pattern.compile("(?:code|hint|help|frame|rubric|form|report|stage)\\..*");
    // A quotation may hold a full stop.
    private static final Pattern QUOTED = Pattern.compile("(?<!\\w)'[^']{1,201}'(?!\\w)|“[^”]{1,201}”");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.?]) |(?<=[。？])");

    /**
     * A short message whose blank always holds another message, whose key starts with {@code filling}. A bundle states one as
     * {@code frame.KEY=BLANK FILLING}. With an empty value, the message is Locus's although it is short or is no sentence.
     */
    private record Frame(String key, String blank, String filling) {
        static Frame of(String key, String value) {
            return new Frame(
                    key.substring(FRAME.length()),
                    StringUtils.substringBefore(value, " "),
                    StringUtils.substringAfter(value, " "));
        }
    }

    private static final List<Frame> FRAMES = Messages.ENGLISH.templates().entrySet().stream()
            .filter(entry -> entry.getKey().startsWith(FRAME))
            .map(entry -> Frame.of(entry.getKey(), entry.getValue()))
            .toList();

    /** Each message as its sentences, and each sentence as the texts between its blanks. */
    private static final List<List<List<String>>> MESSAGES = Stream.concat(
                    Arrays.stream(Language.values())
                            .flatMap(language -> wordings(Messages.in(language).templates())),
                    released())
            .distinct()
            .map(wording -> sentences(wording).stream()
                    .filter(sentence -> !sentence.matches(BLANK))
                    .map(sentence -> List.of(BLANKS.split(sentence.replaceFirst("^(" + BLANK + ") ", "$1"), -1)))
                    .toList())
            .toList();

    private static final List<List<List<String>>> FIXED = MESSAGES.stream()
            .filter(message -> message.stream().allMatch(texts -> texts.size() == 1))
            .toList();

    private OwnComments() {}

    /** The comment as it goes into a sheet. */
    static String signed(String comment) {
        return isFixed(comment) ? comment : comment + " [Locus " + checksum(comment) + "]";
    }

    static boolean isOwn(String comment) {
        Matcher signed = SIGNED.matcher(comment);
        return signed.matches() ? signed.group(2).equals(checksum(signed.group(1))) : isFixed(comment);
    }

    /** Whether it has the words of Locus's messages, with anything in their blanks. Sheets hold such comments from before checksums. */
    static boolean mayBeUnsigned(String comment) {
        return !SIGNED.matcher(comment).matches() && isRunOf(MESSAGES, comment);
    }

    private static boolean isFixed(String comment) {
        return !QUOTED.matcher(comment).find() && isRunOf(FIXED, comment);
    }

    // A platform's editor may change the spaces.
    private static String checksum(String comment) {
        return DigestUtils.sha256Hex(comment.replaceAll("[\\s\\p{Z}]", "")).substring(0, 4);
    }

    private static boolean isRunOf(List<List<List<String>>> messages, String comment) {
        if (comment.length() > LONGEST_COMMENT) {
            return false;
        }
        List<String> sentences = sentences(comment);
        // Whether the sentences before each index are whole messages.
        boolean[] reached = new boolean[sentences.size() + 1];
        reached[0] = true;
        for (int start = 0; start < sentences.size(); start++) {
            for (int i = 0; reached[start] && i < messages.size(); i++) {
                if (standsAt(messages.get(i), sentences, start)) {
                    reached[start + messages.get(i).size()] = true;
                }
            }
        }
        return reached[sentences.size()];
    }

    private static boolean standsAt(List<List<String>> message, List<String> sentences, int start) {
        for (int i = 0; i < message.size(); i++) {
            if (start + i >= sentences.size() || !fits(message.get(i), sentences.get(start + i))) {
                return false;
            }
        }
        return true;
    }

    // A regular expression would do the same, but can take very long on a sentence that nearly fits.
    private static boolean fits(List<String> texts, String sentence) {
        String first = texts.get(0);
        String last = texts.get(texts.size() - 1);
        if (texts.size() == 1 || !sentence.startsWith(first) || !sentence.endsWith(last)) {
            return texts.size() == 1 && sentence.equals(first);
        }
        int end = first.length();
        for (String text : texts.subList(1, texts.size() - 1)) {
            int at = sentence.indexOf(text, end);
            if (at < 0) {
                return false;
            }
            end = at + text.length();
        }
        return end <= sentence.length() - last.length();
    }

    private static List<String> sentences(String text) {
        return SENTENCE_END
                .splitAsStream(QUOTED.matcher(text).replaceAll("''"))
                .map(String::strip)
                .toList();
    }

    private static Stream<String> wordings(Map<String, String> templates) {
        List<String> wordings = new ArrayList<>();
        templates.forEach((key, template) -> {
            if (!NEVER_ALONE.matcher(key).matches() && isDistinctive(template)) {
                wordings.add(template);
            }
            FRAMES.stream()
                    .filter(frame -> !frame.blank().isEmpty() && key.startsWith(frame.filling()))
                    .forEach(frame -> wordings.add(
                            Objects.requireNonNull(templates.get(frame.key())).replace(frame.blank(), template)));
        });
        FRAMES.stream()
                .filter(frame -> frame.blank().isEmpty())
                .map(frame -> templates.get(frame.key()))
                .forEach(wordings::add);
        return wordings.stream();
    }

    private static boolean isDistinctive(String template) {
        return template.matches(".*[.。?？](?: ?" + BLANK + ")?")
                && BLANKS.matcher(template).replaceAll("").getBytes(UTF_8).length >= FEWEST_OWN_BYTES;
    }

    private static Stream<String> released() {
        return Text.resource("/dev/locus/service/sheet/released-comments.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"));
    }
}
