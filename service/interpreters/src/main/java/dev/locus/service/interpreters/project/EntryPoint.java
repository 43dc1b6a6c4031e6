package dev.locus.service.interpreters.project;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file at which a project may start.
 *
 * @param sources that file, and then those that it uses directly or through others
 */
public record EntryPoint(List<SourceFile> sources) {
    public String path() {
        return file().path();
    }

    SourceFile file() {
        return sources.get(0);
    }

    boolean mentions(Pattern pattern) {
        return sources.stream().anyMatch(source -> source.has(pattern));
    }

    Stream<String> strings() {
        return sources.stream().flatMap(SourceFile::strings);
    }
}
