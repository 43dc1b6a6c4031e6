package dev.locus.service.bench;

import dev.locus.service.Jar;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/** From source text to PNG bytes as a running server reports it, beside C that was written for the one picture. */
final class ServedBench {
    private static final Pattern DURATION = Pattern.compile("dur=([\\d.]+)");
    private static final int WARM_UP_SECONDS = 12;
    private static final int PASSES_OF_SMALL = 9;
    private static final int PASSES_OF_LARGE = 3;

    private ServedBench() {}

    static void run() throws Exception {
        CRace.heading();
        try (Jar.Served served = serve(1)) {
            CRace.Timed locus = source -> reportedMs(served, source);
            group("students' programs", Drawings.ofStudents(), locus, PASSES_OF_SMALL);
            group("dense", Drawings.DENSE, locus, PASSES_OF_LARGE);
            group("with functions", Drawings.withFunctions(), locus, PASSES_OF_LARGE);
            NewShapes shapes = new NewShapes();
            group("new shape", Drawings.withFunctions(), source -> locus.ms(shapes.of(source)), 1);
        }
        try (Jar.Served served = serve(2)) {
            group("dense, two isolates", Drawings.DENSE, source -> reportedMs(served, source), PASSES_OF_LARGE);
        }
    }

    private static Jar.Served serve(int isolates) throws IOException {
        return Jar.serve(
                Path.of(System.getProperty("jar", Jar.FILE.toString())),
                "512m",
                Map.of("LOCUS_CACHE_MIB", "0", "LOCUS_ISOLATES", "" + isolates),
                Path.of("target/served.log"));
    }

    private static void group(String name, Map<String, String> programs, CRace.Timed locus, int passes)
            throws Exception {
        if (!programs.isEmpty() && name.matches(System.getProperty("groups", ".*"))) {
            CRace.warmUp(programs.values(), locus, WARM_UP_SECONDS);
            CRace.run(name, programs, locus, passes);
        }
    }

    private static double reportedMs(Jar.Served served, String source) throws IOException {
        HttpURLConnection connection = RenderBench.send(served.uri("/render"), source);
        try (InputStream reply = connection.getInputStream()) {
            reply.readAllBytes();
        }
        return DURATION.matcher(connection.getHeaderField("Server-Timing"))
                .results()
                .mapToDouble(found -> Double.parseDouble(found.group(1)))
                .sum();
    }

    /** Gives a program a shape that no class of the jit has, by assignments at the start of each block and function. */
    private static final class NewShapes {
        private int made;

        String of(String source) {
            String factors = Integer.toBinaryString(++made).replace("1", "*1").replace("0", "/1");
            return source.replace("{", "{ unused = 1" + factors + ";");
        }
    }
}
