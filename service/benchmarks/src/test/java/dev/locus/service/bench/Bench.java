package dev.locus.service.bench;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The benchmarks' entry point. Each prints Markdown tables of ratios to peers that it measured in the same run. */
public final class Bench {
    private Bench() {}

    public static void main(String[] args) throws Exception {
        Map<String, Stopwatch.Work> suites = new LinkedHashMap<>();
        suites.put("served", ServedBench::run);
        suites.put("uses", UsesBench::run);
        suites.put("render", RenderBench::run);
        suites.put("pictures", PictureBench::run);
        suites.put("engine", EngineBench::run);
        suites.put("trace", TraceBench::run);
        suites.put("grade", GradeBench::run);
        suites.put("assignment", AssignmentBench::run);
        suites.put("course", CourseBench::run);
        suites.put("results", ResultsBench::run);
        suites.put("screenshots", ScreenshotBench::run);
        suites.put("check", CheckBench::run);
        suites.put("projects", ProjectBench::run);
        suites.put("workers", WorkerBench::run);
        suites.put("grammars", GrammarBench::run);
        suites.put("load", LoadTrials::run);
        suites.put("campus", LoadTrials::campus);
        suites.put("throughput", ThroughputBench::run);
        List<String> names = new ArrayList<>();
        for (String arg : args) {
            String[] setting = arg.split("=", 2);
            if (arg.startsWith("-D") && setting.length == 2) {
                System.setProperty(setting[0].substring(2), setting[1]);
            } else {
                names.add(arg);
            }
        }
        if (names.isEmpty()) {
            names.addAll(suites.keySet());
        }
        if (!suites.keySet().containsAll(names)) {
            System.err.println("usage: service/bench [-Dname=value ...] " + suites.keySet());
            System.exit(2);
        }
        System.out.printf(
                "Java %s, %d cores%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
        for (String name : names) {
            suites.get(name).run();
        }
    }

    static void heading(String... columns) {
        System.out.println();
        row((Object[]) columns);
        System.out.println("|---".repeat(columns.length) + "|");
    }

    static void row(Object... cells) {
        System.out.println(Arrays.stream(cells)
                .map(cell -> cell instanceof Double number ? figure(number) : cell.toString())
                .collect(joining(" | ", "| ", " |")));
    }

    static String ratio(double a, double b) {
        return figure(a / b) + "x";
    }

    private static String figure(double value) {
        return new BigDecimal(value).round(new MathContext(3)).toPlainString();
    }
}
