package dev.locus.service.interpreters.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The command that starts a confined process. Its only writable file system is one in memory, of a fixed size. It can
 * read the system's programs, and has no network and no view of other processes.
 */
final class Bubblewrap {
    private static final List<String> SYSTEM =
            List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/var/cache/fontconfig");
    // The rest of /etc may hold passwords and keys.
    private static final Pattern SETTINGS = Pattern.compile("alternatives|ld\\.so.*|fonts|(java|python).*");
    private static final int SHARED_MEMORY_BYTES = 16 << 20;
    private static final int FIRST_SPARE_USER = 1 << 30;

    private final List<String> words = new ArrayList<>(List.of("bwrap"));

    private Bubblewrap() {}

    /**
     * The user that the first process must change to, or 0 for no change. Linux does not limit the number of root's
     * processes, so root gives each sandbox a user of its own.
     */
    static int user() throws IOException {
        boolean root = Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
        return root ? FIRST_SPARE_USER + ThreadLocalRandom.current().nextInt(1 << 29) : 0;
    }

    static List<String> command(Host host, int user, long diskBytes) throws IOException {
        Bubblewrap command = new Bubblewrap();
        command.add("--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts", "--as-pid-1");
        command.add("--die-with-parent", "--new-session", "--cap-drop", "ALL");
        if (user == 0) {
            command.add("--unshare-user", "--disable-userns");
        } else {
            command.add("--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID");
        }
        command.add("--perms", "0777", "--size", diskBytes, "--tmpfs", "/", "--perms", "1777", "--dir", "/tmp");
        command.add("--proc", "/proc", "--dev", "/dev", "--perms", "1777", "--size", SHARED_MEMORY_BYTES);
        command.add("--tmpfs", "/dev/shm", "--remount-ro", "/dev", "--chdir", "/");
        command.mount(host);
        return command.words;
    }

    private void mount(Host host) throws IOException {
        SYSTEM.forEach(folder -> show(Path.of(folder)));
        try (Stream<Path> settings = Files.list(Path.of("/etc"))) {
            settings.filter(path -> SETTINGS.matcher(path.toFile().getName()).matches())
                    .forEach(this::show);
        }
        for (Path secret : outermost(host.secret())) {
            if (Files.isDirectory(secret)) {
                add("--perms", "0755", "--size", 1, "--tmpfs", secret);
            } else {
                add("--ro-bind", "/dev/null", secret);
            }
        }
        Stream.of(Stream.of(Host.JAVA_HOME), host.pythons().stream().flatMap(Python::folders), host.shared().stream())
                .flatMap(paths -> paths)
                .filter(path -> !isSystem(path))
                .distinct()
                .forEach(this::show);
    }

    /** Of the secrets that lie inside the system's folders. A container often has its work in /usr/src. */
    private static List<Path> outermost(List<Path> secrets) throws IOException {
        List<Path> inside = new ArrayList<>();
        for (Path secret : secrets) {
            if (Files.exists(secret)
                    && isSystem(secret.toRealPath())
                    && secret.toRealPath().getNameCount() > 2) {
                inside.add(secret.toRealPath());
            }
        }
        return inside.stream()
                .distinct()
                .filter(path -> inside.stream().noneMatch(other -> !other.equals(path) && path.startsWith(other)))
                .toList();
    }

    private static boolean isSystem(Path path) {
        return SYSTEM.stream().anyMatch(path::startsWith);
    }

    private void show(Path path) {
        // Bubblewrap would make the folders above it readable by its own user alone.
        add("--perms", "0755", "--dir", requireNonNull(path.getParent()), "--ro-bind-try", path, path);
    }

    private void add(Object... more) {
        Stream.of(more).map(Object::toString).forEach(words::add);
    }
}
