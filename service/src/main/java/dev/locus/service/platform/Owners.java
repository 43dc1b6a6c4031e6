package dev.locus.service.platform;

import dev.locus.service.archive.Entry;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds the owner of each file of an archive. {@code owner} returns empty for a file that is not any student's work.
 */
public record Owners(Platform platform, Function<Entry, Optional<Owner>> owner) {
    /** The owners for a class. The platform is the one whose naming scheme matches the most files. */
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
                // Files that the instructor added by hand do not follow the platform's naming scheme, but are still
                // graded.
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
