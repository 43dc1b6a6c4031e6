package dev.locus.service.classroom;

import dev.locus.service.archive.ArchiveLimits;
import dev.locus.service.archive.ArchiveNames;
import dev.locus.service.archive.Archives;
import dev.locus.service.archive.Entry;
import dev.locus.service.archive.Folder;
import dev.locus.service.archive.InnerArchives;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Skipped;
import dev.locus.service.grading.model.Student;
import dev.locus.service.messages.Message;
import dev.locus.service.options.AttemptChoice;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Owner;
import dev.locus.service.platform.Owners;
import dev.locus.service.platform.PageNames;
import dev.locus.service.platform.Platform;
import dev.locus.service.platform.Platforms;
import dev.locus.service.platform.QuestionNames;
import dev.locus.service.platform.Receipt;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a class handed in, sorted by student. It keeps the format of each file, and reads the file again to grade it. */
public final class Submissions {
    public static final int MAX_ZIP_BYTES = 64 << 20;
    static final int MAX_UNPACKED_BYTES = 256 << 20;
    static final int MAX_FILES = 25_000;
    static final int MAX_STUDENTS = 10_000;
    private static final int MANY_FILES = 10;

    /**
     * @param files the files that could count, at least one. A file with a fault must be reviewed by a person.
     * @param all those, and whatever else the student handed in
     * @param times when each was handed in, by its path, if the platform says so
     */
    record Work(Student student, List<Entry> files, List<Entry> all, Map<String, LocalDateTime> times) {}

    /** A file, or one of those inside it, with what its name says. */
    private record Owned(Owner owner, Entry file) {}

    final List<Work> works = new ArrayList<>();
    final List<Skipped> skipped = new ArrayList<>();
    private final List<Grade.Warning> warnings = new ArrayList<>();
    private final ArchiveLimits limits = new ArchiveLimits(MAX_FILES, MAX_UNPACKED_BYTES);
    private final PageNames pages = new PageNames();
    private final ArchiveNames names;
    private final Options options;
    private Platform platform = Platforms.PLAIN;
    private QuestionNames questions = QuestionNames.NONE;

    private Submissions(Options options) {
        this.options = options;
        names = new ArchiveNames(options.get(Option.NAME_CHARSET).orElse(null));
    }

    /** Throws a {@link Rejection} if it is no archive, is broken or encrypted, or is past a limit. */
    public static Submissions ofArchive(byte[] archive, Options options, Function<List<Entry>, Owners> owners) {
        if (archive.length > MAX_ZIP_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "zip.too.large", MAX_ZIP_BYTES >> 20);
        }
        Submissions all = new Submissions(options);
        return all.sorted(Archives.listVerified(archive, all.names, all.limits), owners);
    }

    /** Throws a {@link Rejection} if it is past a limit. */
    public static Submissions ofFolder(Path folder, Options options, Function<List<Entry>, Owners> owners)
            throws IOException {
        Submissions all = new Submissions(options);
        return all.sorted(Folder.list(folder, all.limits), owners);
    }

    /** A class of one. The file is graded even if it has the name of a hidden one. */
    public static Submissions ofFile(
            String name, byte[] content, Options options, Function<List<Entry>, Owners> ownersOf) {
        Submissions one = new Submissions(options);
        Entry file = new Entry(name, content.length, archives -> content, null).examined(one.newReader());
        Owners owners = ownersOf.apply(file.isClutter() ? List.of() : List.of(file));
        one.questions = owners.questions();
        one.platform = owners.platform();
        Owner owner = Optional.of(file)
                .filter(it -> !it.isClutter())
                .flatMap(owners.owner())
                .orElse(new Owner(Platforms.PLAIN, name, name));
        one.add(List.of(new Owned(owner, file)));
        return one;
    }

    /** Throws a {@link Rejection} if nobody handed in anything. */
    public Submissions requireWork() {
        if (works.isEmpty()) {
            throw new Rejection(Problem.INVALID_ARCHIVE, "zip.empty");
        }
        return this;
    }

    public Platform platform() {
        return platform;
    }

    public List<Student> students() {
        return works.stream().map(Work::student).toList();
    }

    List<Grade.Warning> warnings() {
        return Stream.concat(names.doubt().stream(), warnings.stream()).toList();
    }

    List<String> questionsNamedBy(Entry file, String student) {
        return questions.in(platform, file, student);
    }

    InnerArchives newReader() {
        return new InnerArchives(names, options.sourceCharset());
    }

    private Submissions sorted(List<Entry> entries, Function<List<Entry>, Owners> ownersOf) {
        InnerArchives archives = newReader();
        List<Entry> files =
                files(entries).stream().map(file -> file.examined(archives)).toList();
        Owners owners = ownersOf.apply(files);
        platform = owners.platform();
        questions = owners.questions();
        Map<List<Object>, List<Owned>> byStudent = new LinkedHashMap<>();
        for (Entry file : files) {
            Owner owner = owners.owner().apply(file).orElse(null);
            Entry work = owner != null && owner.receipt() ? typedInto(file, archives) : file;
            if (owner == null || work == null) {
                skipped.add(new Skipped(file.path(), Message.of(owner == null ? "entry.no.student" : "entry.receipt")));
            } else {
                List<Owned> theirs =
                        byStudent.computeIfAbsent(List.of(owner.platform(), owner.id()), key -> new ArrayList<>());
                unpacked(work, archives).forEach(inside -> theirs.add(new Owned(owner, inside)));
            }
        }
        if (byStudent.size() > MAX_STUDENTS) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "class.too.many", MAX_STUDENTS);
        }
        byStudent.values().forEach(this::add);
        return this;
    }

    /** The text that a student typed into the platform, as a file with the receipt's name. Null if there is none. */
    private static @Nullable Entry typedInto(Entry receipt, InnerArchives archives) {
        Entry.Content typed = reader -> Receipt.typed(receipt.content().read(reader));
        Entry work = new Entry(receipt.path(), receipt.size(), typed, receipt.fault()).examined(archives);
        FileFormat format = work.format();
        return format != null && format.is(FileFormat.Kind.EMPTY) ? null : work;
    }

    private List<Entry> unpacked(Entry file, InnerArchives archives) {
        return InnerArchives.isOpenable(file) ? files(archives.expand(file, limits)) : List.of(file);
    }

    /** The files of the attempts that count. A file that the platform did not date always counts. */
    private List<Owned> ofChosenAttempts(List<Owned> theirs) {
        Optional<LocalDateTime> latest = theirs.stream()
                .flatMap(owned -> Stream.ofNullable(owned.owner().attempt()))
                .max(Comparator.naturalOrder());
        if (latest.isEmpty() || options.get(Option.ATTEMPT).orElse(AttemptChoice.BEST) == AttemptChoice.BEST) {
            return theirs;
        }
        List<Owned> chosen = new ArrayList<>();
        for (Owned owned : theirs) {
            LocalDateTime attempt = owned.owner().attempt();
            if (attempt != null && attempt.isBefore(latest.get())) {
                skipped.add(new Skipped(owned.file().path(), Message.of("entry.earlier")));
            } else {
                chosen.add(owned);
            }
        }
        return chosen;
    }

    private void add(List<Owned> theirs) {
        List<Owned> chosen = ofChosenAttempts(theirs);
        Owner owner = chosen.get(0).owner();
        List<Entry> files = CountingFile.candidates(
                chosen.stream().map(Owned::file).toList(), file -> questionsNamedBy(file, owner.name()), skipped::add);
        Map<String, LocalDateTime> times = new HashMap<>();
        chosen.forEach(owned -> Optional.ofNullable(owned.owner().attempt())
                .ifPresent(time -> times.put(owned.file().path(), time)));
        works.add(new Work(
                pages.student(owner), files, theirs.stream().map(Owned::file).toList(), times));
        if (!owner.platform().equals(platform)) {
            warnings.add(Grade.Warning.of(
                    "OUTSIDE_LAYOUT", "class.outside.layout", files.get(0).path()));
        } else if (platform.equals(Platforms.PLAIN)
                && files.stream()
                                .filter(file ->
                                        questionsNamedBy(file, owner.name()).isEmpty())
                                .count()
                        > MANY_FILES) {
            warnings.add(Grade.Warning.of("MANY_FILES", "class.many.files", owner.id(), files.size()));
        }
    }

    /** Skips system files and empty folders. Other folders need no entry, because the files inside them are listed. */
    private List<Entry> files(List<Entry> entries) {
        NavigableSet<String> paths = entries.stream().map(Entry::path).collect(Collectors.toCollection(TreeSet::new));
        List<Entry> files = new ArrayList<>();
        for (Entry entry : entries) {
            String next = paths.higher(entry.path());
            if (entry.isFolder() && next != null && next.startsWith(entry.path())) {
                continue;
            }
            if (entry.isClutter() || entry.isFolder()) {
                skipped.add(new Skipped(
                        entry.path(), Message.of(entry.isClutter() ? "entry.clutter" : "entry.empty.folder")));
            } else {
                files.add(entry);
            }
        }
        return files;
    }
}
