package dev.locus.service.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** A reader's terminal: a folder with a copy of {@code docs}, in which {@code ./locus} runs the packaged jar. */
record Shell(Path folder, Map<String, String> variables) {
    /** Makes curl fail on an error's status, which it otherwise prints like any other reply. */
    private static final String PRELUDE = """
            set -euo pipefail
            curl() { command curl --silent --show-error --fail-with-body --noproxy '*' "$@"; }
            """;

    /** {@code printed} has both streams. */
    record Result(int status, String printed) {
        String ok() {
            assertThat(status).as(printed).isZero();
            return printed;
        }
    }

    static Shell in(Path parent, Map<String, String> variables) throws IOException {
        Path folder = Files.createTempDirectory(parent, "reader");
        FileUtils.copyDirectory(
                Page.ROOT.resolve("docs").toFile(), folder.resolve("docs").toFile());
        Path locus = Files.writeString(
                folder.resolve("locus"),
                "#!/bin/sh\nexec java -XX:TieredStopAtLevel=1 -jar '" + Jar.FILE + "' \"$@\"\n");
        assertThat(locus.toFile().setExecutable(true)).isTrue();
        return new Shell(folder, variables);
    }

    Result run(String script) throws IOException, InterruptedException {
        Path printed = folder.resolve("printed.txt");
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", PRELUDE + script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile());
        Map<String, String> environment = builder.environment();
        // The developer's own settings could name a real course's database.
        environment.keySet().removeIf(name -> name.startsWith("LOCUS_"));
        environment.putAll(variables);
        environment.put("PATH", Path.of(Jar.JAVA).getParent() + ":" + environment.get("PATH"));
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("it ends").isTrue();
            return new Result(process.exitValue(), Files.readString(printed));
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }

    void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }
}
