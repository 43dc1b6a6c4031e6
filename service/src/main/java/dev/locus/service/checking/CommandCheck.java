package dev.locus.service.checking;

import dev.locus.service.classroom.ClassResults;
import dev.locus.service.classroom.StudentFolders;
import dev.locus.service.grading.Grade;
import dev.locus.service.grading.Verdict;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import dev.locus.service.stages.PrintedStage;
import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;

/** Checks the interpreter that a command starts, in one folder or in each of a class. */
public record CommandCheck(
        List<String> command, CommandCandidate.RunLimits limits, long seed, Set<PrintedStage> stages) {

    /** Throws a {@link Rejection} if the command cannot be started. */
    public Grade one(Path folder, Checker.Progress progress) {
        try (CommandCandidate candidate = new CommandCandidate(command, folder, limits)) {
            return Checker.check(candidate, seed, stages, progress);
        } catch (Candidate.CannotStart e) {
            throw new Rejection(
                    Problem.INVALID_REQUEST, "check.cannot.start", command.get(0), String.valueOf(e.getMessage()));
        }
    }

    /**
     * One student at a time, so that nobody's time limit depends on a neighbour.
     *
     * @throws Rejection if the command starts for nobody
     */
    public ClassResults each(StudentFolders students, Checker.Progress progress) {
        List<StudentFolders.Member> members = students.members();
        // In "python3 main.py" the program is an argument. It is known by being a file that some student has.
        List<String> handedIn = command.stream()
                .skip(1)
                .filter(word -> members.stream()
                        .anyMatch(member -> new File(member.folder().toFile(), word).isFile()))
                .toList();
        List<ClassResults.Result> results = new ArrayList<>();
        for (StudentFolders.Member member : members) {
            Grade grade = member(
                    member.folder(),
                    handedIn,
                    (done, programs) -> progress.checked(results.size() * programs + done, members.size() * programs));
            results.add(new ClassResults.Result(
                    member.student(), member.folder().toFile().getName(), List.of(), grade));
        }
        if (results.stream().allMatch(result -> result.grade().score() == null)) {
            throw new Rejection(
                    Problem.INVALID_REQUEST,
                    "check.nobody",
                    results.get(0).grade().summary());
        }
        return new ClassResults(Checker.MAX_SCORE, List.copyOf(results), students.skipped(), List.of());
    }

    private Grade member(Path folder, List<String> handedIn, Checker.Progress progress) {
        for (String file : handedIn) {
            if (!new File(folder.toFile(), file).exists()) {
                return inconclusive(Phrase.of("check.file.missing", file));
            }
        }
        try {
            return one(folder, progress);
        } catch (Rejection rejection) {
            return inconclusive(rejection.detail());
        } catch (UncheckedIOException | CompletionException e) {
            return inconclusive(Phrase.of("check.failed", String.valueOf(e.getCause())));
        }
    }

    private static Grade inconclusive(Phrase why) {
        return Grade.unscored(Verdict.INCONCLUSIVE, Checker.MAX_SCORE, why);
    }
}
