package dev.locus.service.released;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.Jar;
import dev.locus.service.course.Postgres;
import dev.locus.service.course.SmallCourse;
import dev.locus.service.course.SmallPlatform;
import dev.locus.service.course.Web;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A server of a stored course, and the platform that its {@code platforms.yaml} names. */
record StoredCourse(StoredFiles files, Jar.Served served, SmallPlatform platform) implements AutoCloseable {
    static final String STAFF = "staff";
    static final String SUBMISSIONS = "/assignments/hw/submissions";

    /** Stands for the platform's address in the stored files, because its port differs in each run. */
    static final String STORED_PLATFORM = "http://127.0.0.1:1";

    static StoredCourse serve(StoredFiles files) throws IOException, SQLException {
        return serve(files, null);
    }

    /** With PostgreSQL, if one is given. It gets the release's tables and the rows of the stored file. */
    static StoredCourse serve(StoredFiles files, Postgres postgres) throws IOException, SQLException {
        SmallPlatform platform = new SmallPlatform();
        Path folder = files.folder().resolve("course");
        String platforms = files.text("course/platforms.yaml").replace(STORED_PLATFORM, platform.url());
        Files.writeString(folder.resolve("platforms.yaml"), platforms);
        if (Files.exists(files.folder().resolve("locus.db"))) {
            movePlatform(files, STORED_PLATFORM, platform.url());
        }
        Map<String, String> variables = new HashMap<>(Map.of(
                "LOCUS_COURSE", folder.toString(), "LOCUS_DATA", files.folder().toString(), "LOCUS_STAFF_KEYS", STAFF));
        if (postgres != null) {
            postgres.fillFrom(files.folder().resolve("locus.db"));
            variables.put("LOCUS_DATABASE_URL", postgres.url());
        }
        Jar.Served served =
                Jar.serve(files.jar(), "512m", variables, files.folder().resolve("served.log"));
        StoredCourse course = new StoredCourse(files, served, platform);
        // Registering also writes a platforms.yaml, which must not replace the stored one.
        platform.register(new SmallCourse(files.folder()), course::web);
        return course;
    }

    static void movePlatform(StoredFiles files, String from, String to) throws SQLException {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + files.folder().resolve("locus.db"));
                PreparedStatement update =
                        database.prepareStatement("UPDATE outbox SET line_item = replace(line_item, ?, ?)")) {
            update.setString(1, from);
            update.setString(2, to);
            update.executeUpdate();
        }
    }

    Web web() {
        return new Web(served.uri("").toString());
    }

    /** The pass of a student who comes from the platform. */
    String launch(String user) {
        return SmallPlatform.pass(platform.launch(web(), web().base(), user, UnaryOperator.identity()));
    }

    /** Stored grades must keep their words and their pictures, so those replies are kept whole. */
    Map<String, JsonNode> replies() throws IOException {
        Web web = web();
        String ann = files.text("ann.pass");
        return Map.of(
                "submissions-en", web.get(STAFF, SUBMISSIONS + "?lang=en").ok(),
                "submissions-zh", web.get(STAFF, SUBMISSIONS + "?lang=zh").ok(),
                "students", web.get(STAFF, "/students").ok(),
                "signing-keys", web.get("", "/lti/keys").ok(),
                "results",
                        StoredFiles.marksOf(
                                web.get(STAFF, "/assignments/hw/results").ok()),
                "anns-submissions",
                        StoredFiles.marksOf(web.get(ann, SUBMISSIONS).ok()),
                "anns-variant",
                        StoredFiles.marksOf(web.get(ann, "/assignments/hw").ok()));
    }

    @Override
    public void close() {
        served.close();
        platform.close();
    }
}
