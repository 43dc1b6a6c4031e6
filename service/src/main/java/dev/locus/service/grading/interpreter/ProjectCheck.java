package dev.locus.service.grading.interpreter;

import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Points;
import dev.locus.service.messages.Message;
import dev.locus.service.project.ProjectFiles;
import dev.locus.service.project.ProjectSettings;
import dev.locus.service.project.Projects;
import dev.locus.service.project.Unmarkable;
import dev.locus.service.sandbox.Host;
import dev.locus.service.sandbox.Sandbox;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Marks projects as they were handed in, each in a sandbox of its own, and as many at once as there are cores. */
public record ProjectCheck(CheckPlan plan, Host host, ProjectSettings settings) {
    public Grade one(Projects projects, Projects.Member member, InterpreterCheck.Progress progress) {
        try (Sandbox sandbox = new Sandbox(host)) {
            ProjectFiles files = projects.read(member);
            return new ProjectMarker(plan, sandbox, progress).mark(files, settings.of(member.student(), files));
        } catch (Unmarkable e) {
            return Grade.inconclusive(Points.HUNDRED, e.reason());
        } catch (Rejection ownSettings) {
            return Grade.inconclusive(Points.HUNDRED, ownSettings.detail());
        } catch (Sandbox.Broken e) {
            return Grade.inconclusive(Points.HUNDRED, Message.of("sandbox.ended", e.reason()));
        } catch (RuntimeException | StackOverflowError e) {
            // One strange project must not cost the rest of the class its marks.
            return Grade.inconclusive(Points.HUNDRED, Message.of("check.failed", new Message.Whole(e.toString())));
        }
    }

    /** {@code onMarked} is told of each result as soon as it is ready, on any thread. */
    public ClassResults each(Projects projects, Consumer<ClassResults.Result> onMarked) {
        ExecutorService threads =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<ClassResults.Result>> results = projects.members().stream()
                    .map(member -> CompletableFuture.supplyAsync(
                            () -> {
                                Grade grade = one(projects, member, (done, programs) -> {});
                                ClassResults.Result result =
                                        new ClassResults.Result(member.student(), member.name(), List.of(), grade);
                                onMarked.accept(result);
                                return result;
                            },
                            threads))
                    .toList();
            List<String> strangers = settings.strangers(projects.students());
            return new ClassResults(
                    Points.HUNDRED,
                    results.stream().map(CompletableFuture::join).toList(),
                    projects.skipped(),
                    strangers.isEmpty() || projects.members().size() == 1
                            ? List.of()
                            : List.of(Grade.Warning.of("UNKNOWN_STUDENT", "settings.strangers", strangers)));
        } finally {
            threads.shutdownNow();
        }
    }
}
