package dev.locus.service.classroom;

import dev.locus.service.archive.ArchiveLimits;
import dev.locus.service.archive.Entry;
import dev.locus.service.archive.Folder;
import dev.locus.service.archive.InnerZips;
import dev.locus.service.archive.Zip;
import dev.locus.service.archive.ZipNames;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Skipped;
import dev.locus.service.grading.model.Student;
import dev.locus.service.messages.Message;
import dev.locus.service.platform.Owner;
import dev.locus.service.platform.Owners;
import dev.locus.service.platform.PageNames;
import dev.locus.service.platform.Platform;
import dev.locus.service.platform.Platforms;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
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

/** What a class handed in, sorted by student. Files are read only when they are graded. */
public final class Submissions {
    public static final int MAX_ZIP_BYTES = 64 << 20;
    static final int MAX_UNPACKED_BYTES = 256 << 20;
    static final int MAX_ENTRIES = 5_000;
    private static final int MANY_FILES = 10;

    /** @param files the files that could count, at least one. A file with a fault must be reviewed by a person. */
    record Work(Student student, List<Entry> files) {}

    final List<Work> works = new ArrayList<>();
    final List<Skipped> skipped = new ArrayList<>();

    private final List<Grade.Warning> warnings = new ArrayList<>();
    private final ArchiveLimits limits = new ArchiveLimits(MAX_ENTRIES, MAX_UNPACKED_BYTES);
    private final PageNames pages = new PageNames();
    private final ZipNames names;
    private Platform platform = Platforms.PLAIN;

    private Submissions(@Nullable Charset nameCharset) {
        names = new ZipNames(nameCharset);
    }

    /** Throws a {@link Rejection} if it is no zip, is broken or encrypted, holds no work, or is past a limit. */
    public static Submissions ofZip(byte[] zip, @Nullable Charset nameCharset, Function<List<Entry>, Owners> owners) {
        if (zip.length > MAX_ZIP_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "zip.too.large", MAX_ZIP_BYTES >> 20);
        }
        Submissions all = new Submissions(nameCharset);
        return all.sorted(new Zip(zip, all.names, all.limits).verified(all.limits), owners);
    }

    /** Throws a {@link Rejection} if it holds no work, or is past a limit. */
    public static Submissions ofFolder(Path folder, @Nullable Charset nameCharset, Function<List<Entry>, Owners> owners)
            throws IOException {
        Submissions all = new Submissions(nameCharset);
        return all.sorted(Folder.list(folder, all.limits), owners);
    }

    /** A class of one. The file is graded whatever its name ends in. */
    public static Submissions ofFile(String name, byte[] content) {
        Entry file = new Entry(name, content.length, zips -> content, null);
        Owners owners = Owners.of(List.of(file));
        Submissions one = new Submissions(null);
        one.platform = owners.platform();
        one.add(
                Optional.of(file)
                        .filter(it -> !it.isClutter())
                        .flatMap(owners.owner())
                        .orElse(new Owner(Platforms.PLAIN, name, name)),
                List.of(file));
        return one;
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

    InnerZips newReader() {
        return new InnerZips(names);
    }

    private Submissions sorted(List<Entry> entries, Function<List<Entry>, Owners> ownersOf) {
        List<Entry> files = files(entries);
        Owners owners = ownersOf.apply(files);
        platform = owners.platform();
        Map<List<Object>, Owner> firstSeen = new HashMap<>();
        Map<Owner, List<Entry>> byOwner = new LinkedHashMap<>();
        InnerZips zips = newReader();
        for (Entry file : files) {
            Owner owner = owners.owner().apply(file).orElse(null);
            if (owner == null || owner.receipt()) {
                skipped.add(new Skipped(file.path(), Message.of(owner == null ? "entry.no.student" : "entry.receipt")));
            } else {
                Owner student = firstSeen.computeIfAbsent(List.of(owner.platform(), owner.id()), key -> owner);
                byOwner.computeIfAbsent(student, key -> new ArrayList<>()).addAll(unpacked(file, zips));
            }
        }
        byOwner.forEach((owner, theirs) -> add(owner, CountingFile.candidates(theirs, skipped::add)));
        if (works.isEmpty()) {
            throw new Rejection(Problem.INVALID_ARCHIVE, "zip.empty");
        }
        return this;
    }

    private List<Entry> unpacked(Entry file, InnerZips zips) {
        if (file.kind() != Entry.Kind.ARCHIVE || file.fault() != null) {
            return List.of(file);
        }
        List<Entry> inside = zips.expand(file);
        inside.stream().filter(entry -> !entry.path().equals(file.path())).forEach(limits::take);
        return files(inside);
    }

    private void add(Owner owner, List<Entry> files) {
        works.add(new Work(pages.student(owner), files));
        if (!owner.platform().equals(platform)) {
            warnings.add(Grade.Warning.of(
                    "OUTSIDE_LAYOUT", "class.outside.layout", files.get(0).path()));
        } else if (platform.equals(Platforms.PLAIN) && files.size() > MANY_FILES) {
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
