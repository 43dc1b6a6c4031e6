package dev.locus.service.classroom;

import dev.locus.service.grading.Grade;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a class handed in, sorted by student. Files are read only when they are graded. */
public final class Submissions {
    public static final int MAX_ZIP_BYTES = 64 << 20;
    static final int MAX_UNPACKED_BYTES = 256 << 20;
    static final int MAX_ENTRIES = 5_000;
    private static final int MANY_FILES = 10;

    /** @param files those that could count, never none. One with a fault stands for work that a person must look at. */
    record Work(Student student, List<Entry> files) {}

    private final Layout layout;
    private final ZipNames names;
    private final List<Work> works = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<Grade.Warning> warnings = new ArrayList<>();

    private Submissions(Layout layout, ZipNames names) {
        this.layout = layout;
        this.names = names;
    }

    /** Throws a {@link Rejection} if it is no zip, is broken or encrypted, holds no work, or is past a limit. */
    public static Submissions ofZip(byte[] zip, @Nullable Charset nameCharset) {
        if (zip.length > MAX_ZIP_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "zip.too.large", MAX_ZIP_BYTES >> 20);
        }
        ZipNames names = new ZipNames(nameCharset);
        Allowance allowance = new Allowance(MAX_ENTRIES, MAX_UNPACKED_BYTES);
        return of(new Zip(zip, names, allowance).verified(allowance), names, allowance);
    }

    /** Throws a {@link Rejection} if it holds no work, or is past a limit. */
    public static Submissions ofFolder(Path folder, @Nullable Charset nameCharset) throws IOException {
        Allowance allowance = new Allowance(MAX_ENTRIES, MAX_UNPACKED_BYTES);
        return of(Folder.list(folder, allowance), new ZipNames(nameCharset), allowance);
    }

    /** A class of one. The file is graded whatever its name ends in. */
    public static Submissions ofFile(String name, byte[] content) {
        Entry file = new Entry(name, content.length, zips -> content, null);
        Owners owners = new Owners(List.of(file));
        Owners.Owner owner = file.isClutter() ? null : owners.of(file);
        Submissions one = new Submissions(owners.layout(), new ZipNames(null));
        one.add(
                owner != null ? owner : new Owners.Owner(Layout.PLAIN, name, name, null, false),
                List.of(file),
                new PageNames());
        return one;
    }

    /** Whether a file starts as an archive does, and so is one for {@link #ofZip} to read or refuse. */
    public static boolean isArchive(byte[] content) {
        return Zip.isArchive(content);
    }

    public Layout layout() {
        return layout;
    }

    public List<Student> students() {
        return works.stream().map(Work::student).toList();
    }

    List<Work> works() {
        return works;
    }

    List<Skipped> skipped() {
        return List.copyOf(skipped);
    }

    List<Grade.Warning> warnings() {
        return Stream.concat(names.doubt().stream(), warnings.stream()).toList();
    }

    InnerZips newReader() {
        return new InnerZips(names);
    }

    private static Submissions of(List<Entry> entries, ZipNames names, Allowance allowance) {
        List<Skipped> clutter = new ArrayList<>();
        List<Entry> files = files(entries, clutter);
        Owners owners = new Owners(files);
        Submissions all = new Submissions(owners.layout(), names);
        all.skipped.addAll(clutter);
        all.sort(files, owners, allowance);
        if (all.works.isEmpty()) {
            throw new Rejection(Problem.INVALID_ARCHIVE, "zip.empty");
        }
        return all;
    }

    private void sort(List<Entry> files, Owners owners, Allowance allowance) {
        Map<List<Object>, Owners.Owner> firstSeen = new HashMap<>();
        Map<Owners.Owner, List<Entry>> byOwner = new LinkedHashMap<>();
        InnerZips zips = newReader();
        for (Entry file : files) {
            Owners.Owner owner = owners.of(file);
            if (owner == null || owner.receipt()) {
                skipped.add(new Skipped(file.path(), Phrase.of(owner == null ? "entry.no.student" : "entry.receipt")));
                continue;
            }
            Owners.Owner student = firstSeen.computeIfAbsent(List.of(owner.layout(), owner.id()), key -> owner);
            List<Entry> theirs = byOwner.computeIfAbsent(student, key -> new ArrayList<>());
            if (file.kind() == Entry.Kind.ARCHIVE && file.fault() == null) {
                List<Entry> inside = zips.expand(file);
                inside.stream()
                        .filter(entry -> !entry.path().equals(file.path()))
                        .forEach(allowance::take);
                theirs.addAll(files(inside, skipped));
            } else {
                theirs.add(file);
            }
        }
        PageNames pages = new PageNames();
        byOwner.forEach((owner, theirs) -> add(owner, candidates(theirs), pages));
    }

    private void add(Owners.Owner owner, List<Entry> files, PageNames pages) {
        works.add(new Work(new Student(owner.id(), owner.name(), pages.next(owner)), files));
        if (owner.layout() != layout) {
            warnings.add(new Grade.Warning(
                    "OUTSIDE_LAYOUT",
                    Phrase.of("class.outside.layout", files.get(0).path())));
        } else if (layout == Layout.PLAIN && files.size() > MANY_FILES) {
            warnings.add(new Grade.Warning("MANY_FILES", Phrase.of("class.many.files", owner.id(), files.size())));
        }
    }

    /** Programs, or else pictures: a screenshot of the right answer must not stand in for a wrong program. */
    private List<Entry> candidates(List<Entry> files) {
        boolean hasProgram = files.stream().anyMatch(file -> file.kind() == Entry.Kind.PROGRAM);
        Entry.Kind counted = hasProgram ? Entry.Kind.PROGRAM : Entry.Kind.PICTURE;
        Predicate<Entry> counts = file -> file.kind() == counted || file.kind() == Entry.Kind.ARCHIVE;
        if (files.stream().noneMatch(counts)) {
            return files.stream()
                    .map(file -> file.fault() != null ? file : file.failing(Phrase.of("entry.not.work")))
                    .toList();
        }
        for (Entry file : files) {
            if (!counts.test(file)) {
                String why = file.kind() == Entry.Kind.PICTURE ? "entry.screenshot" : "entry.not.work";
                skipped.add(new Skipped(file.path(), Phrase.of(why)));
            }
        }
        return files.stream().filter(counts).toList();
    }

    /** Sets aside clutter and empty folders. Any other folder is accounted for by what is in it. */
    private static List<Entry> files(List<Entry> entries, List<Skipped> skipped) {
        NavigableSet<String> paths = entries.stream().map(Entry::path).collect(Collectors.toCollection(TreeSet::new));
        List<Entry> files = new ArrayList<>();
        for (Entry entry : entries) {
            String next = paths.higher(entry.path());
            if (entry.isFolder() && next != null && next.startsWith(entry.path())) {
                continue;
            }
            if (entry.isClutter() || entry.isFolder()) {
                skipped.add(new Skipped(
                        entry.path(), Phrase.of(entry.isClutter() ? "entry.clutter" : "entry.empty.folder")));
            } else {
                files.add(entry);
            }
        }
        return files;
    }
}
