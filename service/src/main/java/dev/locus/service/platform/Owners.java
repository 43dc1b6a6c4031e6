package dev.locus.service.platform;

import dev.locus.service.archive.Entry;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Finds the owner of each file of an archive. {@code owner} returns empty for a file that is not any student's work.
 */
public record Owners(Platform platform, Function<Entry, Optional<Owner>> owner, QuestionNames questions) {
    /** The owners for a class. The platform is the one whose naming scheme matches the most files. */
    public static Owners of(List<Entry> files) {
        return of(files, QuestionNames.NONE);
    }

    /** The same for an assignment with these questions. */
    public static Owners of(List<Entry> files, QuestionNames questions) {
        UnaryOperator<Entry> renamed = questions.isEmpty() ? file -> file : questions.removing(files);
        Function<Entry, Optional<Owner>> plain = renamed.andThen(
                Platforms.PLAIN.owners(files.stream().map(renamed).toList()));
        Owners best = new Owners(Platforms.PLAIN, plain, questions);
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
                                        : Optional.empty()),
                        questions);
            }
        }
        return best;
    }

    /** For an autograder, whose folder holds the files of one student. */
    public static Owners one(String name, QuestionNames questions) {
        return new Owners(Platforms.PLAIN, file -> Optional.of(new Owner(Platforms.PLAIN, name, name)), questions);
    }
}
