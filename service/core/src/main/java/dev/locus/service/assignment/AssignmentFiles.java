package dev.locus.service.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.archive.ArchiveLimits;
import dev.locus.service.archive.ArchiveNames;
import dev.locus.service.archive.Archives;
import dev.locus.service.archive.Entry;
import dev.locus.service.archive.Folder;
import dev.locus.service.archive.InnerArchives;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import dev.locus.service.settings.FieldPlace;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** The files of an assignment's folder, or of its zip. No name can lead outside it, because names are only looked up in a list. */
public final class AssignmentFiles {
    public static final int MAX_BYTES = 16 << 20;

    private static final int MAX_FILE_BYTES = 2 << 20;
    private static final Pattern MAIN = Pattern.compile("(?i)assignment\\.ya?ml");

    // An instructor may keep the class's work in the folder too, so the listing has room for that.
    private static final int MAX_LISTED = 25_000;
    private static final int MAX_LISTED_BYTES = 256 << 20;

    private final InnerArchives reader = new InnerArchives(new ArchiveNames(null), UTF_8);
    private final MessageDigest digest = DigestUtils.getSha256Digest();
    private final Map<String, Entry> byName = new HashMap<>();
    private final Map<String, byte[]> used = new TreeMap<>();
    private final Entry main;
    private long bytesRead;

    private AssignmentFiles(List<Entry> all) {
        List<Entry> files = all.stream()
                .filter(file -> !file.isFolder() && !file.isClutter())
                .toList();
        main = main(files);
        List<String> folder = main.steps().subList(0, main.steps().size() - 1);
        for (Entry file : files) {
            List<String> steps = file.steps();
            if (steps.size() > folder.size() && steps.subList(0, folder.size()).equals(folder)) {
                String name = String.join("/", steps.subList(folder.size(), steps.size()));
                byName.put(name, file);
                byName.putIfAbsent(folded(name), file);
            }
        }
    }

    public static boolean isAssignment(Path folder) {
        String[] names = folder.toFile().list();
        return names != null && Stream.of(names).anyMatch(AssignmentFiles::isMain);
    }

    public static boolean isMain(String fileName) {
        return MAIN.matcher(fileName).matches();
    }

    public static AssignmentFiles ofFolder(Path folder) throws IOException {
        return new AssignmentFiles(Folder.list(folder, new ArchiveLimits(MAX_LISTED, MAX_LISTED_BYTES)));
    }

    public static AssignmentFiles ofArchive(byte[] archive) {
        FileFormat format = FileFormat.of(archive);
        if (archive.length > MAX_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "assignment.too.large", MAX_BYTES >> 20);
        } else if (!format.is(FileFormat.Kind.ARCHIVE)) {
            throw new Rejection(Problem.INVALID_ASSIGNMENT, "assignment.not.archive", format.describe());
        }
        return new AssignmentFiles(
                Archives.list(archive, format, new ArchiveNames(null), new ArchiveLimits(MAX_LISTED, 4L * MAX_BYTES)));
    }

    String mainText() {
        return text(main, FieldPlace.start(main.path(), Problem.INVALID_ASSIGNMENT));
    }

    /** The text of the file that a field names. */
    String text(String name, FieldPlace place) {
        return text(find(name, place), place);
    }

    byte[] bytes(String name, FieldPlace place) {
        byte[] bytes = read(find(name, place), place);
        digest.update(DigestUtils.sha256(bytes));
        return bytes;
    }

    /** A zip of what has been read, which {@link #ofArchive} reads as the same assignment. */
    public byte[] archive() {
        return Archives.zip(used);
    }

    /** A hash of what has been read. */
    String version() {
        return HexFormat.of().formatHex(digest.digest(), 0, 6);
    }

    // Line ends are made alike, so that a checkout on Windows is the same version.
    private String text(Entry file, FieldPlace place) {
        String text = Text.decode(read(file, place), UTF_8).replaceAll("\\r\\n?", "\n");
        digest.update(DigestUtils.sha256(text));
        return text;
    }

    private byte[] read(Entry file, FieldPlace place) {
        bytesRead += file.size();
        if (file.fault() != null) {
            throw place.refusal("assignment.file.fault", file.path(), file.fault());
        } else if (file.size() > MAX_FILE_BYTES || bytesRead > MAX_BYTES) {
            throw place.refusal("assignment.file.large", file.path(), MAX_FILE_BYTES >> 20, MAX_BYTES >> 20);
        }
        try {
            byte[] content = file.content().read(reader);
            used.put(file.path(), content);
            return content;
        } catch (IOException e) {
            throw place.refusal("assignment.file.fault", file.path(), Message.of("entry.damaged"));
        }
    }

    // A folder that was made on Windows or a Mac may name its files in another case, or with backslashes.
    private Entry find(String given, FieldPlace place) {
        String name = given.strip().replace('\\', '/').replaceFirst("^(\\./)+", "");
        Entry file = byName.getOrDefault(name, byName.get(folded(name)));
        if (file == null) {
            // A value that is not like a file's name may be the reference's own text.
            throw name.matches("[^;(){}\\n]{1,200}")
                    ? place.refusal("assignment.file.missing", name)
                    : place.refusal("settings.expected", Message.of("assignment.expected.file"));
        }
        return file;
    }

    private static String folded(String name) {
        return Text.caseless(Text.normalized(name, Normalizer.Form.NFC));
    }

    // A zip usually has the folder itself at its top.
    private static Entry main(List<Entry> files) {
        List<Entry> found = files.stream()
                .filter(file -> isMain(file.steps().get(file.steps().size() - 1)))
                .sorted(Comparator.comparingInt(file -> file.steps().size()))
                .toList();
        if (found.isEmpty()) {
            throw new Rejection(Problem.INVALID_ASSIGNMENT, "assignment.none");
        } else if (found.size() > 1
                && found.get(0).steps().size() == found.get(1).steps().size()) {
            throw new Rejection(
                    Problem.INVALID_ASSIGNMENT,
                    "assignment.several",
                    found.get(0).path(),
                    found.get(1).path());
        }
        return found.get(0);
    }
}
