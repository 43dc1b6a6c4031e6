package dev.locus.service.platform;

import dev.locus.service.archive.Entry;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Whose each file of an archive is. {@code owner} gives none for a file that lies beside the students' work. */
public record Owners(Platform platform, Function<Entry, Optional<Owner>> owner) {
    /** For a class. Its platform is the one that most of the names fit. */
    public static Owners of(List<Entry> files) {
        Function<Entry, Optional<Owner>> plain = Platforms.PLAIN.owners(files);
        Owners best = new Owners(Platforms.PLAIN, plain);
        long most = 0;
        for (Platform platform : Platforms.BY_FILE_NAMES) {
            Function<Entry, Optional<Owner>> named = platform.owners(files);
            long count =
                    files.stream().filter(file -> named.apply(file).isPresent()).count();
            if (count > most) {
                most = count;
                // Work that the instructor added by hand has no name of the platform's, and is still graded.
                best = new Owners(
                        platform,
                        file -> named.apply(file)
                                .or(() -> file.kind() == Entry.Kind.PROGRAM || file.kind() == Entry.Kind.ARCHIVE
                                        ? plain.apply(file)
                                        : Optional.empty()));
            }
        }
        return best;
    }

    /** For an autograder, whose folder holds the files of one student. */
    public static Owners one(String name) {
        return new Owners(Platforms.PLAIN, file -> Optional.of(new Owner(Platforms.PLAIN, name, name)));
    }
}
