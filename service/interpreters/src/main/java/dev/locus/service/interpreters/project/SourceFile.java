package dev.locus.service.interpreters.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.messages.Text;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file of a project's source.
 *
 * @param code its text without the comments, which often hold earlier attempts
 */
record SourceFile(String path, ProjectLanguage language, String text, String code) {
    private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final Pattern STRINGS = Pattern.compile(STRING);
    private static final Pattern C_COMMENT = Pattern.compile("(" + STRING + ")|//.*|/\\*(?s:.*?)(?:\\*/|\\z)");
    private static final Pattern PYTHON_COMMENT = Pattern.compile("(" + STRING + ")|#.*");
    private static final Pattern STALE = Pattern.compile("(?i)(?<!la)test|(?<![a-z])(old|bak|tmp|temp|copy)(?![a-z])"
            + "|(?-i:Old|Bak|Copy)|backup|trash|draft|unused|deprecated|example|副本|备份|测试|旧");

    static SourceFile of(String path, ProjectLanguage language, byte[] content) {
        String text = Text.decode(content, UTF_8);
        Pattern comment = language == ProjectLanguage.PYTHON ? PYTHON_COMMENT : C_COMMENT;
        return new SourceFile(path, language, text, comment.matcher(text).replaceAll("$1"));
    }

    String folder() {
        return ProjectPaths.folder(path);
    }

    /** The name by which other files refer to it. */
    String moduleName() {
        String stem = ProjectPaths.stem(path);
        return stem.equals("__init__") ? ProjectPaths.name(folder().replaceFirst("/$", "")) : stem;
    }

    boolean isHeader() {
        return ProjectPaths.extension(path).startsWith("h");
    }

    boolean hasMain() {
        return !isHeader() && has(language.main);
    }

    /** Whether its path says that it is a test driver or an earlier version. */
    boolean looksStale() {
        return STALE.matcher(path).find();
    }

    boolean has(Pattern pattern) {
        return pattern.matcher(code).find();
    }

    /** What is between the quotes of each string, as it is written. */
    Stream<String> strings() {
        return STRINGS.matcher(code).results().map(found -> code.substring(found.start() + 1, found.end() - 1));
    }
}
