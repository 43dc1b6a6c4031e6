package dev.locus.service.platform;

import static java.util.stream.Collectors.joining;

import dev.locus.service.archive.Entry;
import dev.locus.service.messages.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the names of an assignment's questions in the names of files. */
public final class QuestionNames {

    /** Who is taken to have handed in files that are named only after their questions. */
    public static final String UNNAMED = "unnamed";

    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final String NEW_CAPITAL = "(?-i:(?<=\\p{Ll})(?=\\p{Lu}))";
    private static final Pattern NUMBERING = Pattern.compile("(?i)(q|question|part|ex)?[\\s._-]*\\d*");
    private static final Pattern REVISION = Pattern.compile("(?i)[\\s._-]*(v\\d+|final|\\(\\d+\\))");
    private static final String SEPARATORS = "[\\s._-]*+";
    private static final String LETTER = "\\p{IsLatin}";
    // A shorter name would be found inside ordinary words.
    private static final int SHORTEST_INSIDE_WORDS = 3;
    private static final Pattern EXTENSION = Pattern.compile("(?i)(\\.fml)?\\.[a-z]\\w{0,4}$");

    private record Name(String question, Pattern asWord, Pattern anywhere) {}

    private final List<Name> longestFirst;

    public QuestionNames(List<String> questions) {
        longestFirst = questions.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(QuestionNames::name)
                .toList();
    }

    // "Question 1" is also found as question_1 and question1, but not in question12.
    private static Name name(String question) {
        String plain = composed(question);
        String words = Stream.of(plain.split("[\\s._-]+|(?<=\\D)(?=\\d)"))
                .map(Pattern::quote)
                .collect(joining(SEPARATORS));
        boolean digitFirst = Character.isDigit(plain.charAt(0));
        boolean digitLast = Character.isDigit(plain.charAt(plain.length() - 1));
        String anywhere = (digitFirst ? "(?<!\\d)" : "") + words + (digitLast ? "(?!\\d)" : "");
        String asWord = (digitFirst ? "" : "(?:(?<!" + LETTER + ")|" + NEW_CAPITAL + ")")
                + anywhere
                + (digitLast ? "" : "(?:(?!" + LETTER + ")|" + NEW_CAPITAL + ")");

        return new Name(
                question,
                Pattern.compile(asWord, FLAGS),
                Pattern.compile(plain.length() < SHORTEST_INSIDE_WORDS ? asWord : anywhere, FLAGS));
    }

    /** The questions that a file's own name mentions. A name that is only part of a longer one, or of the student's, does not count. */
    public List<String> in(Platform platform, Entry file, String student) {
        List<String> steps = file.steps();
        String rest = steps.isEmpty() ? "" : stem(platform.ownName(steps.get(steps.size() - 1)));
        // Ambrose's files are not all about the rose.
        for (String word : composed(student).split("[^\\p{L}]+", -1)) {
            if (!isName(word)
                    && longestFirst.stream()
                            .anyMatch(name -> name.anywhere().matcher(word).find())) {
                rest = Pattern.compile(Pattern.quote(word), FLAGS).matcher(rest).replaceFirst("/");
            }
        }
        List<String> found = new ArrayList<>();
        for (Name name : longestFirst) {
            Matcher mention = name.anywhere().matcher(rest);
            if (mention.find()) {
                found.add(name.question());
                rest = mention.replaceAll("/");
            }
        }
        return found;
    }

    /**
     * Where no platform names the files, one student's may be {@code ann_clock.fml} and {@code ann_koch.fml}, or lie in a
     * folder for each question. This gives each file the path that it would have if there were only one question.
     */
    UnaryOperator<Entry> removing(List<Entry> files, Predicate<Entry> isAnswer) {
        List<Entry> answers = files.stream().filter(isAnswer).toList();
        boolean byFolder = 2
                        * answers.stream()
                                .filter(file -> folders(file).stream().anyMatch(this::isQuestionFolder))
                                .count()
                > answers.size();
        return file -> {
            List<String> path = new ArrayList<>(folders(file));
            boolean wasInOne = byFolder && path.removeIf(this::isQuestionFolder);
            String last = file.steps().get(file.steps().size() - 1);
            String rest = wasInOne && !isName(stem(last)) ? stem(last) : withoutName(stem(last));
            if (rest.equals(stem(last))) {
                path.add(last);
            } else if (rest.isEmpty()) {
                path.add((path.isEmpty() ? UNNAMED : path.remove(path.size() - 1)) + ".fml");
            } else {
                path.add(rest + ".fml");
            }
            return new Entry(String.join("/", path), file.size(), file.content(), file.fault(), file.format());
        };
    }

    boolean isEmpty() {
        return longestFirst.isEmpty();
    }

    // Only the last mention goes, because a student may be called Rose or Koch too.
    private String withoutName(String stem) {
        return longestFirst.stream()
                .flatMap(name -> name.asWord().matcher(stem).results())
                .max(Comparator.comparingInt(MatchResult::end))
                .map(found -> StringUtils.strip(
                        stem.substring(0, found.start()) + after(stem.substring(found.end())), " ._-"))
                .orElse(stem);
    }

    private static String after(String name) {
        return REVISION.matcher(name).matches() ? "" : name.replaceFirst("^" + SEPARATORS, "");
    }

    /** Such as {@code koch} or {@code 2-koch}. */
    private boolean isQuestionFolder(String folder) {
        String rest = withoutName(composed(folder));
        return !rest.equals(composed(folder)) && NUMBERING.matcher(rest).matches();
    }

    private boolean isName(String step) {
        return longestFirst.stream()
                .anyMatch(name -> name.asWord().matcher(composed(step)).matches());
    }

    private static List<String> folders(Entry file) {
        return file.steps().subList(0, file.steps().size() - 1);
    }

    private static String stem(String fileName) {
        return EXTENSION.matcher(composed(fileName)).replaceFirst("");
    }

    private static String composed(String text) {
        return Text.normalized(text, Normalizer.Form.NFC);
    }
}
