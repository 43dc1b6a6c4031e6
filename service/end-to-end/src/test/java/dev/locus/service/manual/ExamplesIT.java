package dev.locus.service.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.fail;

import dev.locus.service.Jar;
import dev.locus.service.course.Web;
import dev.locus.service.manual.Page.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The first promise: a program that follows the user docs keeps working. This runs the manual's own examples against the
 * packaged jar. The words after an example's opening fence say how, as {@link #check} lists.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The examples are for a Unix shell")
class ExamplesIT {
    private static final Pattern USER_PAGE = Pattern.compile("(docs/)?README.*|docs/(student|instructor|operator)/.*");
    private static final Pattern COMMAND =
            Pattern.compile("locus(?:\\.jar)? (\\w+)(.*?)(?: -- .*)?$", Pattern.MULTILINE);
    private static final Pattern FLAG = Pattern.compile("(?<= )--?[a-z][\\w-]*");
    private static final Pattern OUTPUT = Pattern.compile("(?:-o|--reports|Path\\.of\\(\")\\s*([\\w./-]+)");
    private static final String SAMPLE = "docs/sample-class/";
    private static final String STAFF_KEY = "staff";
    private static final Map<String, String> HELP = new HashMap<>();

    @TempDir
    static Path dir;

    private static Jar.Served served;

    @BeforeAll
    static void serveTheSampleCourse() throws Exception {
        FileUtils.copyDirectory(
                Page.ROOT.resolve("docs/sample-course").toFile(),
                dir.resolve("course").toFile());
        served = Jar.serve(
                "512m",
                Map.of(
                        "LOCUS_COURSE", dir.resolve("course").toString(),
                        "LOCUS_DATA", dir.resolve("data").toString(),
                        "LOCUS_STAFF_KEYS", STAFF_KEY));
        // The operator's guide deletes this student.
        shell().run("./locus invite --student bo").ok();
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    @ParameterizedTest
    @MethodSource
    @Tag("slow")
    void programsAndRequestsWork(Example example) throws Exception {
        check(example);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource
    void commandsAndTheirFilesWork(Example example) throws Exception {
        check(example);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "fml # rot is;",
                "fml # rot is 1;",
                "sh # curl localhost:8080/nothing",
                "sh # curl -d 'rot is;' localhost:8080/analyze",
                "sh # curl localhost:8080/health -o a.png",
                "console # $ echo other words",
                "sh not-run # ./locus serve --cours x",
                "python # print(1)"
            })
    void aWrongExampleFails(String kind, String text) {
        Example wrong = new Example(new Page(Page.ROOT.resolve("README.md")), kind, text + "\n");
        assertThatThrownBy(() -> check(wrong)).isInstanceOf(AssertionError.class);
    }

    static Stream<Example> programsAndRequestsWork() throws IOException {
        return examples().filter(example -> !startsLocus(example));
    }

    static Stream<Example> commandsAndTheirFilesWork() throws IOException {
        return examples().filter(ExamplesIT::startsLocus);
    }

    /** The contributor's pages show pieces of code, so only their commands can be run. */
    private static Stream<Example> examples() throws IOException {
        return Page.all().stream()
                .flatMap(page -> page.examples().stream())
                .filter(example -> USER_PAGE.matcher(example.page().toString()).matches()
                        || (example.page().toString().startsWith("docs/contributor/")
                                && example.text().startsWith("./locus ")));
    }

    private static boolean startsLocus(Example example) {
        return example.kind().matches("(yaml|json) .*|csv|sh not-run")
                || COMMAND.matcher(example.text()).find();
    }

    private static void check(Example example) throws Exception {
        Shell shell = shell();
        String text = example.text();
        switch (example.kind()) {
            case "sh" -> runScript(shell, text);
            case "console" -> compareOutput(shell, text);
            case "sh not-run" -> findFlags(shell, text);
            case "java" -> runJava(shell, text);
            case "fml" -> render(shell, text);
            case "yaml assignment.yaml" -> {
                shell.write("docs/sample-course/functions/assignment.yaml", text);
                shell.run("./locus validate docs/sample-course/functions").ok();
            }
            case "json rubric.json" ->
                assertThat(gradeTheSample(shell, "--rubric", text)).contains("\"accepted\"");
            case "csv" ->
                assertThat(gradeTheSample(shell, "--adjustments", text))
                        .contains("automaticScore")
                        .doesNotContain("ADJUSTMENT_UNUSED");
            case "yaml settings.yaml" -> {
                shell.write("settings.yaml", text);
                // The project has no source, so nothing runs outside a sandbox.
                shell.run("mkdir empty; echo > empty/notes.txt;"
                                + " ./locus check --project empty --settings settings.yaml --no-sandbox")
                        .ok();
            }
            case "yaml platforms.yaml" -> startALogin(text);
            case "text", "ebnf" -> {}
            default -> fail("No check is known for an example of the kind '" + example.kind() + "'");
        }
    }

    private static void runScript(Shell shell, String text) throws Exception {
        String script = text.replace("localhost:8080", served.uri("").getAuthority());
        if (text.contains("locus.jar grade")) {
            script = script.replaceAll(" /(autograder|grade)/", " " + shell.folder() + "/$1/")
                    .replace("locus.jar", "'" + Jar.FILE + "'");
            layOutAutograders(shell);
        }
        assertThat(shell.run(script).ok()).doesNotContain("\"ok\":false");
        assertOutputs(shell, text);
    }

    private static void layOutAutograders(Shell shell) throws Exception {
        shell.run("""
                mkdir -p autograder/{source,submission,results} grade/{tests,student}
                for place in autograder/{source,submission} grade/{tests,student}; do cp %sreference.fml $place; done
                """.formatted(SAMPLE)).ok();
    }

    private static void compareOutput(Shell shell, String text) throws Exception {
        assertThat(text).startsWith("$ ");
        for (String exchange : text.substring(2).split("(?m)^\\$ ", -1)) {
            String[] commandAndOutput = exchange.split("\n", 2);
            assertThat(shell.run(commandAndOutput[0]).printed()).isEqualTo(commandAndOutput[1]);
        }
    }

    /** For commands that never end, or that need Docker or a student's interpreter. */
    private static void findFlags(Shell shell, String text) throws Exception {
        for (MatchResult command : COMMAND.matcher(text).results().toList()) {
            String name = command.group(1);
            if (!HELP.containsKey(name)) {
                HELP.put(name, shell.run("./locus " + name + " --help").ok());
            }
            assertThat(flags(HELP.get(name))).containsAll(flags(command.group(2)));
        }
    }

    private static List<String> flags(String text) {
        return FLAG.matcher(text).results().map(MatchResult::group).toList();
    }

    private static void runJava(Shell shell, String text) throws Exception {
        shell.write("Example.java", text);
        shell.run("java -cp '" + Jar.FILE + "' Example.java").ok();
        assertOutputs(shell, text);
    }

    private static void render(Shell shell, String text) throws Exception {
        shell.write("a.fml", text);
        String headers = shell.run("curl -D - --data-binary @a.fml " + served.uri("/render") + " -o a.png")
                .ok();
        assertThat(headers).containsPattern("(?i)X-Locus-Points: [1-9]").doesNotContainIgnoringCase("X-Locus-Warnings");
    }

    private static String gradeTheSample(Shell shell, String flag, String text) throws Exception {
        shell.write("given", text);
        return shell.run("./locus grade %1$sreference.fml %1$ssubmissions --format json %2$s given"
                        .formatted(SAMPLE, flag))
                .ok();
    }

    /** A login only gives the browser the platform's address, so no platform is called. */
    private static void startALogin(String platforms) throws IOException {
        Files.writeString(dir.resolve("course/platforms.yaml"), platforms);
        Web web = new Web(served.uri("").toString());
        Map<String, String> login = Map.of(
                "iss",
                setting(platforms, "issuer"),
                "client_id",
                setting(platforms, "clientId"),
                "login_hint",
                "57",
                "target_link_uri",
                web.base() + "/lti/launch");
        Web.until(
                "the platform to be known", () -> web.form("/lti/login", login).status() == 200);
        assertThat(web.form("/lti/login", login).text()).contains(setting(platforms, "authUrl"));
    }

    private static String setting(String yaml, String name) {
        return yaml.replaceFirst("(?s).*" + name + ": (\\S+).*", "$1");
    }

    /** Each file that the example writes is there, and is what its name says. */
    private static void assertOutputs(Shell shell, String text) throws IOException {
        for (MatchResult output : OUTPUT.matcher(text).results().toList()) {
            String name = Path.of(output.group(1)).getFileName().toString();
            Path file;
            try (Stream<Path> found = Files.find(shell.folder(), 4, (path, attributes) -> path.endsWith(name))) {
                file = found.findFirst().orElseGet(() -> fail(name + " was not written"));
            }
            if (name.endsWith(".png")) {
                assertThat(ImageIO.read(file.toFile())).as(name).isNotNull();
            } else if (name.endsWith(".zip")) {
                try (ZipFile zip = new ZipFile(file.toFile())) {
                    assertThat(zip.getEntry("index.html")).as(name).isNotNull();
                }
            } else if (name.endsWith(".json")) {
                assertThat(file).content().contains("\"score\"");
            } else {
                assertThat(FileUtils.sizeOf(file.toFile())).as(name).isPositive();
            }
        }
    }

    private static Shell shell() throws IOException {
        return Shell.in(
                dir, Map.of("KEY", STAFF_KEY, "LOCUS_DATA", dir.resolve("data").toString()));
    }
}
