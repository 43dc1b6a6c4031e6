package dev.locus.service.project;

import dev.locus.service.archive.ArchiveLimits;
import dev.locus.service.archive.ArchiveNames;
import dev.locus.service.archive.Archives;
import dev.locus.service.archive.Entry;
import dev.locus.service.archive.Folder;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grading.model.Skipped;
import dev.locus.service.grading.model.Student;
import dev.locus.service.messages.Message;
import dev.locus.service.platform.Owner;
import dev.locus.service.platform.Owners;
import dev.locus.service.platform.PageNames;
import dev.locus.service.platform.Platform;
import dev.locus.service.platform.Platforms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The projects of a class, or one student's. Each is read only when it is marked. */
public record Projects(Platform platform, List<Member> members, List<Skipped> skipped, ArchiveNames names) {
    private static final int MAX_ARCHIVE_MIB = 512;
    private static final Pattern PROJECT_PART =
            Pattern.compile("(?i)src|.*(main|lex|scan|pars|semantic|interpret).*\\.\\w+");
    private static final int MAX_FILES = 500_000;
    private static final long MAX_BYTES = 64L << 30;

    /** {@code name} is that of the file or folder that was handed in. */
    public record Member(Student student, String name, List<Entry> entries) {}

    /** A folder, an archive or a single source file. */
    public static Projects one(Path path, ArchiveNames names) throws IOException {
        String name = String.valueOf(path.toRealPath().getFileName());
        Entry whole = new Entry(name, Files.size(path), reader -> Files.readAllBytes(path), null);
        boolean folder = Files.isDirectory(path);
        // A platform's name for a folder says whose it is, as that of a file does.
        Entry named = folder ? new Entry(name + ".zip", 0, whole.content(), null) : whole;
        Owner plain = new Owner(Platforms.PLAIN, name, name);
        Owner owner = named.isClutter()
                ? plain
                : Owners.of(List.of(named)).owner().apply(named).orElse(plain);
        Member member = new Member(new PageNames().student(owner), name, folder ? list(path, names) : List.of(whole));
        return new Projects(owner.platform(), List.of(member), List.of(), names);
    }

    /** A folder or an archive, laid out as a platform's download or with a folder or a file for each student. */
    public static Projects ofClass(Path path, ArchiveNames names) throws IOException {
        List<Entry> files = list(path, names).stream()
                .filter(entry -> !entry.isFolder() && !entry.isClutter())
                .toList();
        Owners owners = Owners.of(withOneStudentKept(files));
        Map<List<Object>, List<Entry>> byStudent = new LinkedHashMap<>();
        List<Skipped> skipped = new ArrayList<>();
        for (Entry file : files) {
            owners.owner()
                    .apply(file)
                    .filter(owner -> !owner.receipt())
                    .ifPresentOrElse(
                            owner -> byStudent
                                    .computeIfAbsent(List.of(owner.platform(), owner.id()), key -> new ArrayList<>())
                                    .add(file),
                            () -> skipped.add(new Skipped(file.path(), Message.of("entry.no.student"))));
        }
        PageNames pages = new PageNames();
        List<Member> members = new ArrayList<>();
        for (List<Entry> all : byStudent.values()) {
            List<Entry> theirs = latestAttempt(all, owners);
            Entry first = theirs.get(0);
            Owner owner = owners.owner().apply(first).orElseThrow();
            if (owner.platform().equals(Platforms.PLAIN) && isNote(theirs, owner)) {
                skipped.add(new Skipped(first.path(), Message.of("entry.no.student")));
            } else {
                String shared = theirs.stream()
                        .map(Entry::path)
                        .reduce(ProjectPaths::common)
                        .orElseThrow();
                members.add(new Member(
                        pages.student(owner), shared.isEmpty() ? first.path() : shared.replaceFirst("/$", ""), theirs));
            }
        }
        return new Projects(owners.platform(), members, skipped, names);
    }

    public List<Student> students() {
        return members.stream().map(Member::student).toList();
    }

    /** Several threads may call this, although one archive can be read by only one at a time. */
    public synchronized ProjectFiles read(Member member) {
        return ProjectFiles.read(member.entries(), names);
    }

    private static List<Entry> list(Path path, ArchiveNames names) throws IOException {
        ArchiveLimits limits = new ArchiveLimits(MAX_FILES, MAX_BYTES);
        if (Files.isDirectory(path)) {
            return Folder.list(path, limits);
        } else if (Files.size(path) > (long) MAX_ARCHIVE_MIB << 20) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "project.class.too.large", MAX_ARCHIVE_MIB);
        }
        byte[] bytes = Files.readAllBytes(path);
        return Archives.list(bytes, FileFormat.of(bytes), names, limits);
    }

    /**
     * A lone folder is usually one that wraps the class. If it looks like a project it is a student's, so a file is added
     * beside it to keep it from being unwrapped.
     */
    private static List<Entry> withOneStudentKept(List<Entry> files) {
        List<List<String>> work = files.stream()
                .filter(file -> ProjectFiles.isSource(file) || file.kind() == Entry.Kind.ARCHIVE)
                .map(Entry::steps)
                .toList();
        boolean flat = work.stream()
                .allMatch(steps ->
                        steps.size() == 2 && ProjectLanguage.of(steps.get(1)).isPresent());
        boolean isProject = flat
                || work.stream()
                        .anyMatch(steps -> steps.size() > 1
                                && PROJECT_PART.matcher(steps.get(1)).matches()
                                && (steps.size() > 2
                                        || ProjectLanguage.of(steps.get(1)).isPresent()));
        Entry beside = new Entry("beside", 0, reader -> new byte[0], null);
        return isProject ? Stream.concat(files.stream(), Stream.of(beside)).toList() : files;
    }

    /** Whether it is a loose file that is no project, such as the instructor's own notes. */
    private static boolean isNote(List<Entry> files, Owner owner) {
        return files.stream()
                .allMatch(file -> !ProjectFiles.isSource(file)
                        && file.kind() != Entry.Kind.ARCHIVE
                        && !ProjectPaths.folder("/" + file.path()).contains("/" + owner.id() + "/"));
    }

    private static List<Entry> latestAttempt(List<Entry> files, Owners owners) {
        Function<Entry, LocalDateTime> time =
                file -> owners.owner().apply(file).map(Owner::attempt).orElse(LocalDateTime.MIN);
        LocalDateTime latest =
                files.stream().map(time).max(Comparator.naturalOrder()).orElseThrow();
        return files.stream().filter(file -> time.apply(file).equals(latest)).toList();
    }
}
