package dev.locus.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CheckIT {
    @Test
    @Tag("slow")
    void locusDumpGetsFullMarks(@TempDir Path folder) throws Exception {
        // The check starts the jar for every program, and an archive of its classes halves each start.
        String list = folder.resolve("classes.txt").toString();
        String archive = "-XX:SharedArchiveFile=" + folder.resolve("classes.jsa");
        String jar = Jar.FILE.toString();
        java("-XX:DumpLoadedClassList=" + list, "-jar", jar, "dump", "points", "../docs/sample-class/reference.fml");
        java("-Xshare:dump", "-XX:SharedClassListFile=" + list, archive, "-cp", jar);
        ProcessBuilder check = Jar.command("128m", "check", "--timeout-ms", "60000", "--");
        check.command()
                .addAll(List.of(Jar.JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", archive, "-jar", jar, "dump"));
        Process process = check.redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).startsWith("100 / 100");
        assertThat(process.waitFor()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anInterruptedCheckLeavesNothingAndGivesNoGrade(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        String script = "(sleep 60 & echo $! $2 >$0.new); mv $0.new $0; sleep 60";
        Process process = Jar.command("128m", "check", "--", "sh", "-c", script, log.toString())
                .redirectErrorStream(true)
                .start();
        while (process.isAlive() && !Files.exists(log)) {
            Thread.sleep(20);
        }
        process.toHandle().destroy();
        assertThat(process.getInputStream().readAllBytes()).isEmpty();
        process.waitFor();
        String[] orphanAndFile = Files.readString(log).strip().split(" ", 2);
        assertThat(ProcessHandle.of(Long.parseLong(orphanAndFile[0]))
                        .flatMap(it -> it.info().command()))
                .isEmpty();
        assertThat(Path.of(orphanAndFile[1])).doesNotExist();
    }

    private static void java(String... args) throws IOException, InterruptedException {
        new ProcessBuilder(ArrayUtils.addFirst(args, Jar.JAVA))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }
}
