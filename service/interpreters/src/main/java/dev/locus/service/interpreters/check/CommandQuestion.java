package dev.locus.service.interpreters.check;

import dev.locus.service.archive.ArchiveLimits;
import dev.locus.service.archive.Entry;
import dev.locus.service.archive.Folder;
import dev.locus.service.assignment.PreparedQuestion;
import dev.locus.service.assignment.QuestionDefinition;
import dev.locus.service.assignment.Variant;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Ungradable;
import dev.locus.service.interpreters.sandbox.Host;
import dev.locus.service.interpreters.sandbox.Invocation;
import dev.locus.service.interpreters.sandbox.Sandbox;
import dev.locus.service.interpreters.sandbox.SandboxFile;
import dev.locus.service.messages.Message;
import dev.locus.service.options.Options;
import dev.locus.service.runs.Isolates;
import dev.locus.source.Limits;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The question that {@code locus check -- COMMAND} asks: each answer is a folder in which the command starts an interpreter.
 * Grade one student at a time, so that one student's load on the machine cannot make another time out.
 *
 * @param host confines the command. It is null if the command runs with the caller's own rights
 * @param classFolder holds a folder for each student. It is null if the only answer is the current folder
 */
public record CommandQuestion(
        List<String> command,
        CheckPlan plan,
        @Nullable Host host,
        @Nullable Path classFolder,
        InterpreterCheck.Progress progress)
        implements QuestionDefinition, QuestionDefinition.FolderAnswers {
    private static final ArchiveLimits FOLDER_LIMITS = new ArchiveLimits(10_000, 128L << 20);

    @Override
    public Relevance relevance(Entry file) {
        return file.steps().size() > 1 ? Relevance.ANSWER : Relevance.NONE;
    }

    @Override
    public Optional<FolderAnswers> folders() {
        return Optional.of(this);
    }

    @Override
    public boolean isOneAnswer(List<Entry> files) {
        return true;
    }

    @Override
    public Optional<Message> whyNoAnswer(List<Entry> files, boolean isLoose) {
        return answersIn(files).isEmpty() ? Optional.of(Message.of("check.not.folder")) : Optional.empty();
    }

    /** A platform may give one student several folders, and the command may work in any of them. */
    @Override
    public Map<String, List<Entry>> answersIn(List<Entry> files) {
        return files.stream()
                .filter(file -> relevance(file) == Relevance.ANSWER)
                .collect(Collectors.groupingBy(file -> file.steps().get(0), LinkedHashMap::new, Collectors.toList()));
    }

    @Override
    public PreparedQuestion prepare(Isolates isolates, Variant variant, Options options, Limits limits) {
        // In "python3 main.py" the student's program is an argument.
        // One is taken to be so if any student has that file.
        File[] folders = classFolder == null ? null : classFolder.toFile().listFiles(File::isDirectory);
        List<String> needed = command.stream()
                .skip(1)
                .filter(word ->
                        folders != null && Stream.of(folders).anyMatch(folder -> new File(folder, word).isFile()))
                .toList();
        return (unused, answer) ->
                check(classFolder == null ? Path.of("").toAbsolutePath() : classFolder.resolve(answer.name()), needed);
    }

    private Grade check(Path folder, List<String> needed) {
        for (String file : needed) {
            if (!new File(folder.toFile(), file).exists()) {
                throw new Ungradable("check.file.missing", file);
            }
        }
        try {
            return host == null ? unconfined(folder) : confined(host, folder);
        } catch (IOException e) {
            throw new Ungradable("file.unreadable", folder, String.valueOf(e.getMessage()));
        } catch (Sandbox.Broken e) {
            throw new Ungradable("sandbox.ended", e.reason());
        } catch (StudentInterpreter.CannotStart e) {
            throw new Ungradable("check.cannot.start", command.get(0), String.valueOf(e.getMessage()));
        }
    }

    private Grade unconfined(Path folder) {
        try (CommandInterpreter student = new CommandInterpreter(command, folder, plan.limits())) {
            return plan.ofPrinted(student, progress);
        }
    }

    /** Copies the folder into a sandbox, where each run of {@code COMMAND STAGE FILE} starts from that copy. */
    private Grade confined(Host machine, Path folder) throws IOException {
        try (Sandbox sandbox = new Sandbox(machine)) {
            List<SandboxFile> files = new ArrayList<>();
            for (Entry entry : Folder.list(folder, FOLDER_LIMITS)) {
                if (entry.fault() == null && !entry.isFolder()) {
                    Path file = folder.resolve(entry.path());
                    files.add(new SandboxFile(
                            sandbox.work() + "/" + entry.path(), Files.readAllBytes(file), Files.isExecutable(file)));
                }
            }
            sandbox.keep(files);
            return plan.ofPrinted((stage, program) -> runIn(sandbox, stage.text(), program), progress);
        }
    }

    private StudentInterpreter.Output runIn(Sandbox sandbox, String stage, String program) {
        String source = sandbox.kit() + "/program.fml";
        List<String> words =
                Stream.concat(command.stream(), Stream.of(stage, source)).toList();
        Invocation invocation = new Invocation(words, sandbox.work(), plan.limits());
        return StudentInterpreter.Output.of(sandbox.run(invocation.files(List.of(SandboxFile.of(source, program)))));
    }
}
