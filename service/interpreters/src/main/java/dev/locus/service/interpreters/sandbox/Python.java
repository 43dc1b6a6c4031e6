package dev.locus.service.interpreters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An installation of Python 3.
 *
 * @param userPackages where {@code pip install --user} puts packages
 * @param prefixes the installation's folder, and that of the one that a virtual environment is made from
 */
public record Python(String executable, String userPackages, List<Path> prefixes) {
    private static final String DESCRIBE =
            "import site, sys; print(sys.executable, site.getusersitepackages(), sys.prefix, sys.base_prefix, sep='\\n')";

    /** The one on the user's path, and then the system's. Each may have packages that the other lacks. */
    static List<Python> installed() {
        return Stream.of("python3", "/usr/bin/python3")
                .flatMap(command -> describe(command).stream())
                .distinct()
                .toList();
    }

    private static Optional<Python> describe(String command) {
        try {
            // The current folder may be a student's, so Python must take no module or setting from it.
            Process process = new ProcessBuilder(command, "-I", "-c", DESCRIBE)
                    .directory(new File("/"))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            List<String> lines = new String(process.getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .toList();
            return lines.size() == 4
                    ? Optional.of(new Python(
                            lines.get(0), lines.get(1), List.of(Path.of(lines.get(2)), Path.of(lines.get(3)))))
                    : Optional.empty();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }

    Stream<Path> folders() {
        return Stream.concat(
                Stream.of(Path.of(userPackages)),
                prefixes.stream()
                        .flatMap(prefix ->
                                Stream.of("bin", "lib", "lib64", "pyvenv.cfg").map(prefix::resolve)));
    }
}
