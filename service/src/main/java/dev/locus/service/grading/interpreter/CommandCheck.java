package dev.locus.service.grading.interpreter;

import dev.locus.service.classroom.StudentFolders;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Points;
import dev.locus.service.messages.Message;
import dev.locus.service.sandbox.Host;
import dev.locus.service.sandbox.Sandbox;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Checks the interpreter that a command starts, in one folder or in each of a class. Without a host it is not confined. */
public record CommandCheck(
        List<String> command, CheckPlan plan, @Nullable Host host) {

    /** Throws a {@link Rejection} if the command cannot be started. */
    public Grade one(Path folder, InterpreterCheck.Progress progress) {
        try {
            return host == null ? unconfined(folder, progress) : confined(host, folder, progress);
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.unreadable", folder, String.valueOf(e.getMessage()));
        } catch (Sandbox.Broken e) {
            throw new Rejection(Problem.INVALID_REQUEST, "sandbox.ended", e.reason());
        } catch (Candidate.CannotStart e) {
            throw new Rejection(
                    Problem.INVALID_REQUEST, "check.cannot.start", command.get(0), String.valueOf(e.getMessage()));
        }
    }

    /**
     * Checks one student at a time, so that one student's load on the machine cannot make another student time out.
     *
     * @throws Rejection if the command starts for nobody
     */
    public ClassResults each(StudentFolders students, InterpreterCheck.Progress progress) {
        List<StudentFolders.Member> members = students.members();
        // In "python3 main.py" the student's program is an argument. An argument is taken to be such a program if at
        // least one student has a file of that name.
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
        return new ClassResults(Points.HUNDRED, List.copyOf(results), students.skipped(), List.of());
    }

    private Grade unconfined(Path folder, InterpreterCheck.Progress progress) {
        try (CommandCandidate candidate = new CommandCandidate(command, folder, plan.limits())) {
            return plan.ofPrinted(candidate, progress);
        }
    }

    private Grade confined(Host machine, Path folder, InterpreterCheck.Progress progress) throws IOException {
        try (Sandbox sandbox = new Sandbox(machine)) {
            return plan.ofPrinted(SandboxCandidate.of(command, folder, plan.limits(), sandbox), progress);
        }
    }

    private Grade member(Path folder, List<String> handedIn, InterpreterCheck.Progress progress) {
        for (String file : handedIn) {
            if (!new File(folder.toFile(), file).exists()) {
                return inconclusive(Message.of("check.file.missing", file));
            }
        }
        try {
            return one(folder, progress);
        } catch (Rejection rejection) {
            return inconclusive(rejection.detail());
        } catch (UncheckedIOException | CompletionException e) {
            return inconclusive(Message.of("check.failed", String.valueOf(e.getCause())));
        }
    }

    private static Grade inconclusive(Message why) {
        return Grade.inconclusive(Points.HUNDRED, why);
    }
}
