package dev.locus.service.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.archive.ArchiveNames;
import dev.locus.service.archive.Entry;
import dev.locus.service.archive.InnerArchives;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Ungradable;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * What one student gives as the answer to one question: a file or, for a project, all their files.
 *
 * @param name the path of the file, or of the folder that holds the files
 * @param reader belongs to the thread that grades
 * @param student their identifier and their name, as far as they are known
 */
public record Answer(String name, List<Entry> files, InnerArchives reader, List<String> student) {
    /** For work that came by itself, in a request or from the store. */
    public static Answer of(byte[] content) {
        return of(Map.of("answer", content));
    }

    /** The same for several files, by their names. */
    public static Answer of(Map<String, byte[]> files) {
        return new Answer(
                "answer",
                files.entrySet().stream()
                        .map(file -> Entry.of(file.getKey(), file.getValue()))
                        .toList(),
                new InnerArchives(new ArchiveNames(null), UTF_8),
                List.of());
    }

    /** Of its only file. */
    public byte[] bytes() {
        return bytes(files.get(0));
    }

    /** Throws {@link Ungradable} if the file cannot be read. */
    public byte[] bytes(Entry file) {
        if (file.fault() != null) {
            throw new Ungradable(file.fault());
        }
        try {
            return file.content().read(reader);
        } catch (IOException e) {
            throw new Ungradable("entry.damaged");
        }
    }

    /** Of its only file. Throws {@link Ungradable} if that is not text. */
    public String text() {
        byte[] bytes = bytes();
        FileFormat format = FileFormat.of(bytes, reader.sourceCharset());
        if (!format.isText()) {
            throw new Ungradable("summary.other.format", format.describe());
        }
        return format.text(bytes, reader.sourceCharset());
    }
}
