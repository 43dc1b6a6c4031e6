package dev.locus.service.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Assumptions;

/** Debian's PostgreSQL, with a cluster of its own. Without it a test is skipped, unless {@code -Dlocus.postgres=required}. */
public final class Postgres implements AutoCloseable {
    private static final String PASSWORD = "p@ss:w/rd";

    private final Path programs;
    private final Path folder = Files.createTempDirectory("locus-postgres");
    private final int port;

    public Postgres() throws IOException {
        File[] versions = new File("/usr/lib/postgresql").listFiles();
        if (versions == null) {
            assertThat(System.getProperty("locus.postgres"))
                    .as("PostgreSQL is needed")
                    .isNotEqualTo("required");
            Assumptions.abort("PostgreSQL is not installed");
        }
        programs = Collections.max(List.of(versions)).toPath().resolve("bin");
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
        Files.writeString(folder.resolve("password"), PASSWORD);
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        Files.setPosixFilePermissions(folder.resolve("password"), PosixFilePermissions.fromString("r--r--r--"));
        run("initdb", "--username=locus", "--auth=scram-sha-256", "--pwfile=password", "--encoding=UTF8", "--no-sync");
        start();
    }

    public String url() {
        return "postgresql://locus:p%40ss%3Aw%2Frd@127.0.0.1:" + port + "/postgres";
    }

    /** Gives it the tables of a SQLite database of any release, at that one's version, and all their rows. */
    public void fillFrom(Path sqlite) {
        String address = "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
        Jdbi.create("jdbc:sqlite:" + sqlite).useHandle(from -> {
            String version = from.select(
                            "SELECT version FROM flyway_schema_history ORDER BY installed_rank DESC LIMIT 1")
                    .mapTo(String.class)
                    .one();
            Flyway.configure()
                    .dataSource(address, "locus", PASSWORD)
                    .locations("classpath:dev/locus/service/store/migrations")
                    .placeholders(Map.of("now", "0"))
                    .target(version)
                    .load()
                    .migrate();
            // SQLite lists its tables in the order in which they were made, so each comes after those that it refers
            // to.
            for (String table : from.select(
                            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'flyway%'")
                    .mapTo(String.class)
                    .list()) {
                List<Map<String, Object>> rows =
                        from.select("SELECT * FROM " + table).mapToMap().list();
                Jdbi.create(address, "locus", PASSWORD)
                        .useHandle(to -> rows.forEach(row -> {
                            row.values().removeIf(Objects::isNull);
                            to.execute(
                                    "INSERT INTO %s (%s) VALUES (%s)"
                                            .formatted(
                                                    table,
                                                    String.join(", ", row.keySet()),
                                                    String.join(", ", Collections.nCopies(row.size(), "?"))),
                                    row.values().toArray());
                        }));
            }
        });
    }

    public void start() throws IOException {
        run("pg_ctl", "start", "--log=log", "--options=-p " + port + " -h 127.0.0.1 -k " + folder);
    }

    /** As in a crash: it has to recover when it starts again. */
    public void stop() throws IOException {
        run("pg_ctl", "stop", "--mode=immediate");
    }

    @Override
    public void close() throws IOException {
        stop();
        FileUtils.deleteDirectory(folder.toFile());
    }

    private void run(String program, String... args) throws IOException {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(
                System.getProperty("user.name").equals("root")
                        ? List.of("/usr/sbin/runuser", "-u", "postgres", "--")
                        : List.of());
        command.addAll(List.of(programs.resolve(program).toString(), "--pgdata=" + folder.resolve("data")));
        command.addAll(List.of(args));
        File output = folder.resolve("output").toFile();
        int status = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output)
                .start()
                .onExit()
                .join()
                .exitValue();
        assertThat(status).as(Files.readString(output.toPath())).isZero();
    }
}
