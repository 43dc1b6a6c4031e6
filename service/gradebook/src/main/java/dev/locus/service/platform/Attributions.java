package dev.locus.service.platform;

import dev.locus.service.archive.Entry;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Finds the owner of each file of an archive. {@code owner} returns empty for a file that is not any student's work. */
public record Attributions(Platform platform, Function<Entry, Optional<Attribution>> owner) {
    /**
     * The owners for a class. The platform is the one whose naming scheme matches the most files.
     *
     * @param isAnswer whether a file could answer one of the questions
     * @param mayBeWrapped whether a folder that holds all the files is only a wrapper, and not one student's
     */
    public static Attributions of(
            List<Entry> files, QuestionNames questions, Predicate<Entry> isAnswer, boolean mayBeWrapped) {
        UnaryOperator<Entry> renamed = questions.isEmpty() ? file -> file : questions.removing(files, isAnswer);
        Function<Entry, Optional<Attribution>> plain = renamed.andThen(Platforms.PLAIN.owners(
                mayBeWrapped ? files.stream().map(renamed).toList() : List.of()));
        Attributions best = new Attributions(Platforms.PLAIN, plain);
        long most = 0;
        for (Platform platform : Platforms.BY_FILE_NAMES) {
            Function<Entry, Optional<Attribution>> named = platform.owners(files);
            long count =
                    files.stream().filter(file -> named.apply(file).isPresent()).count();
            if (count > most) {
                most = count;
                // Files that the instructor added by hand do not have the platform's names, but are still graded.
                best = new Attributions(
                        platform,
                        file -> named.apply(file)
                                .or(() -> isAnswer.test(file) || file.kind() == Entry.Kind.ARCHIVE
                                        ? plain.apply(file)
                                        : Optional.empty()));
            }
        }
        return best;
    }

    /** For an autograder, whose folder holds the files of one student. */
    public static Attributions one(String name) {
        return new Attributions(Platforms.PLAIN, file -> Optional.of(Attribution.plain(name)));
    }
}
