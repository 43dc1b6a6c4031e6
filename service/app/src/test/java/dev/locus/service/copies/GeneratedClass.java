package dev.locus.service.copies;

import dev.locus.IsolatePool;
import dev.locus.service.Coursework;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.AssignmentFiles;
import dev.locus.service.assignment.AssignmentYaml;
import dev.locus.service.runs.Isolates;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.io.function.Uncheck;

/**
 * A class for the sample course's second assignment. One student in ten hands in a disguised copy of a classmate's answer to
 * one question. Half of those who copy a clock remember to put in their own time.
 *
 * @param files by their paths, as in {@code s17/clock.fml}
 */
public record GeneratedClass(Map<String, byte[]> files, List<Planted> copies) {
    public static final Path ASSIGNMENT = Path.of("../docs/sample-course/functions");

    public record Planted(String copier, String source, String question) {}

    public static GeneratedClass of(int students, long seed) {
        Random random = new Random(seed);
        Assignment assignment = IsolatePool.runAlone(interpreter -> AssignmentYaml.read(
                Isolates.current(interpreter), Uncheck.apply(AssignmentFiles::ofFolder, ASSIGNMENT)));
        Map<String, String> texts = new LinkedHashMap<>();
        List<Planted> copies = new ArrayList<>();
        IndependentAnswers answers = new IndependentAnswers(random);
        for (int i = 0; i < students; i++) {
            String student = "s" + i;
            Map<String, String> time =
                    assignment.variant(assignment.question("clock"), student).values();
            texts.put(student + "/clock.fml", answers.clock(time.get("hour"), time.get("minute")));
            texts.put(student + "/polygon.fml", answers.polygon());
            texts.put(student + "/koch.fml", answers.koch());
            if (i % 10 == 9) {
                Planted copy = new Planted(
                        student, "s" + (i - 1 - random.nextInt(9)), random.nextBoolean() ? "clock" : "koch");
                String text = texts.get(copy.source() + "/" + copy.question() + ".fml");
                if (random.nextBoolean()) {
                    text = text.replaceFirst(
                            "^h = \\d+;\nm = \\d+;", "h = " + time.get("hour") + ";\nm = " + time.get("minute") + ";");
                }
                texts.put(student + "/" + copy.question() + ".fml", new Disguise(random).of(text));
                copies.add(copy);
            }
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        texts.forEach((path, text) -> files.put(path, Coursework.bytes(text)));
        return new GeneratedClass(files, copies);
    }
}
