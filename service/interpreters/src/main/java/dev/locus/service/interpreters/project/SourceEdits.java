package dev.locus.service.interpreters.project;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Edits to a copy of a source file that its author's compiler accepted and this machine's would not. */
final class SourceEdits {
    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid(\\s+main\\s*\\()");
    private static final Pattern THROWN_TEXT =
            Pattern.compile("\\bthrow\\s++(new\\s++)?(?:std::)?exception\\s*+\\((?!\\s*\\))");
    // The braces may be nested three deep, as in a node that holds a union of structures.
    private static final Pattern STRUCTURE = Pattern.compile(
            "(?m)^typedef\\s++struct\\s++(\\w++)[^{};]*+\\{(?:[^{}]++|\\{(?:[^{}]++|\\{[^{}]*+})*+})*+}([\\w\\s,*]++);");
    private static final Pattern PROTOTYPE =
            Pattern.compile("(?m)^(?!static\\b|return\\b)\\w[\\w \\t*]{0,99}?\\b(\\w++)\\s*+\\([^;{}]*+;");
    private static final Pattern STATIC_FUNCTION =
            Pattern.compile("(?m)^static\\b([\\w \\t*]{0,99}?\\b(\\w++)\\s*+\\()");
    private static final Pattern IMPORT = Pattern.compile("(?m)^[ \\t]*import\\s+[\\w.]+\\.(\\w+)\\s*;");
    private static final Pattern WORD = Pattern.compile("\\w+");

    private SourceEdits() {}

    /** Microsoft's compiler allows a void main, and a message in a plain {@code std::exception}. */
    static String standard(String text) {
        return THROWN_TEXT
                .matcher(VOID_MAIN.matcher(text).replaceAll("int$1"))
                .replaceAll("throw $1std::runtime_error(");
    }

    /** In C it also allows two headers to define the same structure. Here only the first definition is kept. */
    static String withStructuresOnce(String text) {
        return STRUCTURE.matcher(text).replaceAll(found -> {
            int line = 1
                    + (int) text.substring(0, found.start())
                            .chars()
                            .filter(c -> c == '\n')
                            .count();
            int lastLine =
                    line + (int) found.group().chars().filter(c -> c == '\n').count();
            String guard = "LOCUS_" + found.group(1) + found.group(2).replaceAll("\\W", "_");
            return Matcher.quoteReplacement("#ifndef %1$s\n#define %1$s\n#line %2$d\n%3$s\n#endif\n#line %4$d\n"
                    .formatted(guard, line, found.group(), lastLine));
        });
    }

    /** In C it also allows a function to be made static after a declaration that is not. */
    static String withoutLateStatic(String text, String declarations) {
        Set<String> declared = PROTOTYPE
                .matcher(declarations)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
        return STATIC_FUNCTION.matcher(text).replaceAll(found -> declared.contains(found.group(2)) ? "$1" : "$0");
    }

    /** An IDE often adds an import by accident, of a class that only the author's JDK had. */
    static String withoutUnusedImports(SourceFile file) {
        Set<String> used = WORD.matcher(IMPORT.matcher(file.code()).replaceAll(""))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        return IMPORT.matcher(file.text()).replaceAll(found -> used.contains(found.group(1)) ? "$0" : "");
    }
}
