package dev.locus.service.fuzz;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.interpreters.printed.Comparison;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.printed.StageOracle;
import dev.locus.service.messages.Messages;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import dev.locus.source.Quirk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A program, then a zero byte, then what a student's interpreter printed for it. */
final class StagesTarget implements Target {
    private static final Limits SMALL = Seeds.limits(2_000);
    private static final List<String> PROGRAMS = List.of(
            "origin is (10, -2**2);\nrot is PI/2**3**2; -- turn\nfor T from 0 to 1 step 0.2 draw (cos(T), -T+e);",
            "scale is (2, 1/3);\nfor T from 0 to 2*PI step PI/4 draw (sin(T), +T*1.5);",
            "def f(a) = if a < 1 then min(a, 2) else -a;\nx = f(3);\ndraw (x, 1);",
            "rot is 1\nrot is @;");
    private static final List<String> OTHER_FORMS = List.of(
            "Kind Text\n----\n1: <TokenType.ORIGIN, \"origin\">\n[TK_IS 'is']\nLPAREN,(\nCONST_ID 10.0 10\nEOF",
            "enter in Expression\n10.000000\n-\n\t0\n\tPOWER **\n\t\t2\n\t\t2.0\n0x401a2b\n|-- T\n└─ FUNC: sin",
            "x y\nx=10, y=-4\n（1.5e1，.5）\n[3 4];",
            "Error in line 2");

    @Override
    public List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        for (String program : PROGRAMS) {
            for (Dialect dialect : Dialect.values()) {
                for (PrintedStage stage : PrintedStage.values()) {
                    Job job = Job.of(program).with(dialect);
                    List<String> outputs = new ArrayList<>(List.of(OTHER_FORMS.get(stage.ordinal())));
                    for (Set<Quirk> quirks : List.of(Set.<Quirk>of(), Set.of(Quirk.values()))) {
                        StageOracle oracle = new StageOracle(new Interpreter(), job.with(quirks));
                        outputs.add(oracle.has(stage) ? oracle.dump(stage) : OTHER_FORMS.get(3));
                    }
                    String right = outputs.get(1);
                    outputs.addAll(List.of(right + right, right.substring(0, right.length() / 2)));
                    outputs.forEach(
                            output -> seeds.add(Input.of(program + "\0" + output, dialect.ordinal(), stage.ordinal())));
                }
            }
        }
        return seeds;
    }

    @Override
    public boolean check(Input input) {
        String[] parts = input.text().split("\0", 2);
        Job job = Job.of(parts.length == 2 ? parts[0] : PROGRAMS.get(0))
                .with(input.pick(Dialect.values()))
                .with(SMALL);
        PrintedStage stage = input.pick(PrintedStage.values());
        return IsolatePool.runAlone(interpreter -> {
            try {
                return check(interpreter, job, stage, parts[parts.length - 1]);
            } catch (Rejection rejection) {
                Printed.checkRefusal(rejection);
                return false;
            }
        });
    }

    private static boolean check(Interpreter interpreter, Job job, PrintedStage stage, String printed) {
        Grade grade = Printed.grade(interpreter, job, Map.of(stage, printed));
        Printed.checkGrade(grade);
        StageOracle oracle = new StageOracle(interpreter, job);
        if (!oracle.has(stage)) {
            return false;
        }
        String savedOnWindows = printed.lines().map(line -> line + "\r\n").collect(joining());
        assertEquals(
                oracle.compare(stage, printed).share(),
                oracle.compare(stage, savedOnWindows).share(),
                "line ends make no difference");
        String right = oracle.dump(stage);
        Comparison own = oracle.compare(stage, right);
        assertTrue(
                own.equal(),
                () -> "Locus's own output is wrong: " + Messages.ENGLISH.say(own.message()) + "\n"
                        + job.source().text());
        return true;
    }
}
