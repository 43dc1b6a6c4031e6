package dev.locus.service.released;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.Coursework;
import dev.locus.service.Jar;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a jar offers to programs, as one fact a line: its flags, variables, exit statuses and metrics,
 * and the shape of each reply. A later release must have every fact of an earlier one.
 */
public final class Surface {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern SETTING = Pattern.compile("(?<![\\w-])--?[a-zA-Z][\\w-]*(?=[,=\\[]|  )|LOCUS_\\w+");
    private static final Pattern METRIC = Pattern.compile("(?m)^locus_\\w+(\\{\\w+)?");
    private static final String SAMPLE = "../docs/sample-class/";
    private static final String FAILING = "def f(n) = f(n + 1); rot is f(1);";
    private static final String MISSPELT = "for T fom 0 to 1 step 1 draw (T, T);";

    private final Path jar;
    private final Release release;
    private final Set<String> facts = new TreeSet<>();

    private Surface(Path jar, Release release) {
        this.jar = jar;
        this.release = release;
    }

    /** Records the surface of a release. The arguments are its jar and its folder. */
    public static void main(String[] args) throws Exception {
        Release release = new Release(Path.of(args[1]));
        Files.write(release.file("surface.txt"), of(Path.of(args[0]), release));
    }

    static Set<String> of(Path jar, Release release) throws Exception {
        Surface surface = new Surface(jar, release);
        surface.addCommands();
        try (Jar.Served served = Jar.serve(jar, "512m", Map.of(), Path.of("target/served.log"))) {
            surface.addRoutes(() -> RestAssured.given().port(served.port()));
        }
        return surface.facts;
    }

    private void addCommands() throws IOException, InterruptedException {
        for (String command : List.of(
                "serve", "render", "analyze", "grade", "check", "dump", "trace", "validate", "handout", "invite")) {
            SETTING.matcher(run(command + " --help"))
                    .results()
                    .forEach(found -> facts.add("locus " + command + ": " + found.group()));
        }
        run("render PROGRAM -o -");
        run("render RUBRIC -o -");
        run("render missing.fml");
        run("dump points PROGRAM --dialect standard");
        for (String command : List.of(
                "analyze PROGRAM",
                "grade PROGRAM PROGRAM --format json",
                "grade PROGRAM PROGRAM --format gradescope",
                "grade PROGRAM PROGRAM --format prairielearn",
                "check --stages tokens --format json -- true")) {
            addShape("locus " + command, "", JSON.readTree(run(command)));
        }
    }

    private String run(String command) throws IOException, InterruptedException {
        String[] words = Stream.of(command.split(" ", -1))
                .map(word -> word.replace("PROGRAM", release.file("program.fml").toString())
                        .replace("RUBRIC", release.file("rubric.json").toString()))
                .toArray(String[]::new);
        Process process = Jar.command(jar, "512m", words)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        facts.add("locus " + command + ": exits with " + process.waitFor());
        return printed;
    }

    private void addRoutes(Supplier<RequestSpecification> client) throws IOException {
        String program = release.text("program.fml");
        String shifted = program.replace("(120, 120)", "(150, 120)");
        String reference = Files.readString(Path.of(SAMPLE + "reference.fml"));
        byte[] zip = Coursework.zip(Map.of(
                "S01_101_assignsubmission_file/a.fml", Coursework.bytes(reference),
                "S02_102_assignsubmission_file/a.fml",
                        Coursework.bytes(reference.replaceFirst("(?i)origin is \\(", "origin is (40 + ")),
                "X_999_assignsubmission_file/a.fml", Coursework.bytes(MISSPELT),
                "Thumbs.db", new byte[1]));
        Supplier<RequestSpecification> batch =
                () -> client.get().multiPart("reference", reference).multiPart("submissions", "a.zip", zip);
        Supplier<RequestSpecification> json = () -> client.get().contentType("application/json");

        addReply(
                "render",
                client.get().body(Coursework.bytes(program + "draw (1/0, 1);")).post("/render"));
        addReply(
                "render as SVG",
                client.get()
                        .accept("image/svg+xml")
                        .body(Coursework.bytes(program))
                        .post("/render"));
        addReply("render with an error", client.get().body(MISSPELT).post("/render"));
        addReply("render with a bad option", client.get().body("").post("/render?width=0"));
        addReply(
                "render, unchanged",
                client.get().header("If-None-Match", "*").body("").post("/render"));
        addReply(
                "analyze",
                client.get()
                        .body(Coursework.bytes(program))
                        .post("/analyze?optimize=true&limit=20&stages=tokens,ast,parseTree,operations"));
        addReply("analyze with an error", client.get().body(FAILING).post("/analyze"));
        addReply(
                "grade",
                json.get()
                        .body(Map.of("reference", program, "submission", shifted))
                        .post("/grade"));
        addReply(
                "grade with an error",
                json.get()
                        .body(Map.of("reference", program, "submission", MISSPELT))
                        .post("/grade"));
        addReply(
                "grade stages",
                json.get()
                        .body(Map.of("source", "rot is 2**3**2;", "trees", "(** (** 2 3) 2)"))
                        .post("/grade/stages"));
        addReply(
                "batch",
                batch.get().multiPart("sheet", new File(SAMPLE + "grades.csv")).post("/grade/batch?files=true"));
        addReply("batch as a zip", batch.get().accept("application/zip").post("/grade/batch"));
        Response csv = batch.get().accept("text/csv").post("/grade/batch");
        addReply("batch as CSV", csv);
        List<String> columns = List.of(csv.asString()
                .lines()
                .findFirst()
                .orElseThrow()
                .replace("\uFEFF", "")
                .split(",", -1));
        columns.forEach(column -> facts.add("batch as CSV: column " + columns.indexOf(column) + " is " + column));
        for (String path : List.of("/health", "/ready", "/nothing", "/render")) {
            addReply("GET " + path, client.get().get(path));
        }
        METRIC.matcher(client.get().get("/metrics").asString())
                .results()
                .forEach(metric -> facts.add("metric: " + metric.group()));
    }

    private void addReply(String name, Response reply) throws IOException {
        facts.add(name + ": status " + reply.statusCode() + ", " + reply.contentType());
        reply.headers().asList().stream()
                .map(header -> header.getName().toLowerCase(Locale.ROOT))
                .filter(header -> !header.matches("content-(length|encoding)|transfer-encoding"))
                .forEach(header -> facts.add(name + ": header " + header));
        if (reply.contentType().contains("json")) {
            addShape(name, "", JSON.readTree(reply.asByteArray()));
        }
    }

    private void addShape(String name, String path, JsonNode value) {
        // A node of the syntax tree has the same fields wherever it stands.
        String here = value.has("type") && value.has("line") ? value.get("type").asText() : path;
        facts.add(name + ": ." + here + " is " + value.getNodeType().toString().toLowerCase(Locale.ROOT));
        if (value.isArray()) {
            value.forEach(item -> addShape(name, here + "[]", item));
        } else if (!here.equals("stats.tiers")) { // Documented as free to change.
            value.properties()
                    .forEach(field ->
                            addShape(name, (here.isEmpty() ? "" : here + ".") + field.getKey(), field.getValue()));
        }
    }
}
