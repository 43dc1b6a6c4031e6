package dev.locus.service.interpreters.project;

import static java.util.stream.Collectors.joining;

import dev.locus.service.interpreters.sandbox.Sandbox;
import dev.locus.service.interpreters.sandbox.SandboxFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds C and C++ with GCC, although it was usually written for Windows. */
final class CBuild {
    private static final Pattern INCLUDE =
            Pattern.compile("(?m)^([ \\t]*#[ \\t]*include[ \\t]*)([<\"])([^>\"\\n]+)[>\"]");
    private static final Pattern WINDOW = Pattern.compile("include\\s*[<\"](X11/|SDL|GL/|GLFW/|opencv)");
    private static final Map<String, String> LIBRARIES = new TreeMap<>(Map.of(
            "X11/",
            "x11",
            "SDL",
            "sdl2",
            "GL/",
            "glut glu gl",
            "GLFW/",
            "glfw3 gl",
            "opencv",
            "opencv4",
            "png.h",
            "libpng",
            "cairo",
            "cairo"));
    // Each file is tried in turn as standard code, with Microsoft's additions, and as an older and a newer standard.
    // The log gets the messages of the second attempt. From version 13, GCC would make a program crash at the end of a
    // function that lacks its return statement.
    private static final String COMPILE = """
            common="-w -O0 -fms-extensions -fdiagnostics-plain-output -fmax-errors=5 -idirafter $kit/include $flags $macros"
            gcc -fno-unreachable-traps -E - </dev/null >/dev/null 2>&1 && common="$common -fno-unreachable-traps"
            compile() {
                case $2 in
                    *.c) cc="gcc -fcommon -std=gnu17" older="gcc -fcommon -std=gnu89" newer="g++ -fpermissive" ;;
                    *) cc="g++ -fpermissive -std=gnu++17" older="$cc -std=gnu++14" newer="$cc -std=gnu++20" ;;
                esac
                more="-include $kit/include/microsoft.h"
                echo "compile $2"
                $cc $common -Werror=implicit-function-declaration -c "./$2" -o "$out/$1.o" 2>/dev/null ||
                    $cc $common $more -c "./$2" -o "$out/$1.o" 2>"$out/log" ||
                    $older $common $more -c "./$2" -o "$out/$1.o" 2>/dev/null ||
                    { $newer $common $more -c "./$2" -o "$out/$1.o" 2>/dev/null && cat "$out/log" >>"$out/doubts"; } ||
                    { cat "$out/log"; false; }
            }
            """;
    // The linker takes from an archive only what is needed, and the nearest file first. So stale files do no harm.
    // A C file that compiles only as C++ does not link with the others, and then its errors as C are the real cause.
    private static final String LINK = """
            gcc -w -c "$kit/include/windows.c" -o "$out/windows.o"
            ar qcs "$out/rest.a" $objects "$out/windows.o"
            echo link
            g++ -Wl,--allow-multiple-definition,--wrap=fopen,--wrap=fclose "$out/0.o" "$out/rest.a" -o "$out/interpreter" $libraries -lm -pthread 2>"$out/log" ||
                { cat "$out/doubts" "$out/log" 2>/dev/null; false; }
            """;

    private CBuild() {}

    /** The entry point, and then the files that may belong with it, the nearest first. */
    static List<SourceFile> sourcesFor(SourceFile main, ProjectFiles files) {
        List<SourceFile> all = files.sources().stream()
                .filter(file -> file.language() == ProjectLanguage.C)
                .toList();
        List<String> otherPrograms = all.stream()
                .filter(file -> file.hasMain() && !main.path().startsWith(file.folder()))
                .map(SourceFile::folder)
                .toList();
        Set<String> included =
                includedFrom(main, all).stream().map(SourceFile::folder).collect(Collectors.toSet());
        return Stream.concat(
                        Stream.of(main),
                        all.stream()
                                .filter(file -> !file.hasMain())
                                .filter(file -> included.contains(file.folder())
                                        || otherPrograms.stream().noneMatch(file.path()::startsWith))
                                .sorted(Comparator.comparing(SourceFile::looksStale)
                                        .thenComparing(SourceFile::path, ProjectPaths.nearestTo(main.path()))))
                .toList();
    }

    static Build of(EntryPoint entry, ProjectFiles files, Sandbox sandbox) {
        List<SourceFile> all = files.sources().stream()
                .filter(file -> file.language() == ProjectLanguage.C)
                .toList();
        List<SandboxFile> edited = Stream.concat(
                        all.stream()
                                .map(file -> SandboxFile.of(
                                        sandbox.work() + "/" + file.path(), portable(file, all, sandbox))),
                        Stream.of(SandboxFile.of(
                                sandbox.kit() + "/include/locus_constants.h", WindowsMacros.constants(entry))))
                .toList();
        String packages = LIBRARIES.entrySet().stream()
                .filter(library ->
                        entry.mentions(Pattern.compile("include\\s*[<\"]" + Pattern.quote(library.getKey()))))
                .map(Map.Entry::getValue)
                .collect(joining(" "));
        StringBuilder script = new StringBuilder("macros='%s'\n".formatted(WindowsMacros.options(entry)));
        if (!packages.isEmpty()) {
            script.append("flags=$(pkg-config --cflags %1$s) && libraries=$(pkg-config --libs %1$s) || exit\n"
                    .formatted(packages));
        }
        script.append(COMPILE).append("compile 0 %s || exit\n".formatted(ProjectPaths.quoted(entry.path())));
        for (int i = 1; i < entry.sources().size(); i++) {
            SourceFile file = entry.sources().get(i);
            if (!file.isHeader()) {
                script.append("compile %1$d %2$s && objects=\"$objects $out/%1$d.o\"\n"
                        .formatted(i, ProjectPaths.quoted(file.path())));
            }
        }
        return new Build(
                edited,
                script + LINK,
                List.of(Kit.built(sandbox) + "/interpreter"),
                entry.file().folder(),
                entry.mentions(WINDOW) ? Build.Display.WINDOW : Build.Display.NONE,
                packages.isEmpty() ? List.of("gcc", "g++") : List.of("gcc", "g++", "pkg-config"));
    }

    /** Windows ignores the case of a header's name and takes backslashes in it. */
    private static String portable(SourceFile file, List<SourceFile> all, Sandbox sandbox) {
        String text = INCLUDE.matcher(file.text()).replaceAll(found -> {
            String name = found.group(3).strip();
            Optional<String> own = resolve(name, file, all)
                    // In angle brackets, <string.h> is the system's even if the project has a String.h.
                    .filter(header ->
                            found.group(2).equals("\"") || header.path().endsWith(name))
                    .map(header -> sandbox.work() + "/" + header.path());
            return Matcher.quoteReplacement(own.or(() -> Kit.header(name, sandbox))
                    .map(path -> found.group(1) + '"' + path + '"')
                    .orElse(found.group()));
        });
        boolean onlyC =
                all.stream().allMatch(other -> other.isHeader() || other.path().endsWith(".c"));
        if (!onlyC) {
            return SourceEdits.standard(text);
        }
        String declarations = all.stream()
                .filter(other -> other.equals(file)
                        || (other.isHeader() && other.moduleName().equals(file.moduleName())))
                .map(SourceFile::code)
                .collect(joining("\n"));
        return SourceEdits.standard(SourceEdits.withStructuresOnce(SourceEdits.withoutLateStatic(text, declarations)));
    }

    /** The project's headers that a file includes, directly or through others. */
    private static List<SourceFile> includedFrom(SourceFile start, List<SourceFile> all) {
        List<SourceFile> reached = new ArrayList<>(List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            SourceFile file = reached.get(i);
            INCLUDE.matcher(file.code())
                    .results()
                    .flatMap(found -> resolve(found.group(3), file, all).stream())
                    .filter(header -> !reached.contains(header))
                    .forEach(reached::add);
        }
        return reached.subList(1, reached.size());
    }

    private static Optional<SourceFile> resolve(String name, SourceFile from, List<SourceFile> all) {
        String path = name.replaceAll("\\\\+", "/");
        String ending = "/" + path.replaceFirst("^(\\.\\.?/)+", "");
        String start = path.startsWith("../") ? ProjectPaths.parent(from.folder()) : from.folder();
        return all.stream()
                .filter(file -> ("/" + file.path())
                        .regionMatches(true, file.path().length() + 1 - ending.length(), ending, 0, ending.length()))
                .min(Comparator.comparing(SourceFile::path, ProjectPaths.nearestTo(start))
                        .thenComparing(SourceFile::looksStale));
    }
}
