package dev.locus.tier.vm;

import static java.util.Objects.requireNonNull;

import dev.locus.operation.Op;
import dev.locus.semantic.Action;
import dev.locus.semantic.CheckedProgram;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Value;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Formats an instruction's operands. A variable is shown by its name, a loop's state as $loop, and a temporary as $.
 */
final class Disassembler {
    private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");
    private static final Map<Integer, Field> OPCODES = opcodes();
    private static final List<String> LOOP_STATE = List.of("", ".to", ".step", ".colour");

    private final CheckedProgram program;
    private final Routine routine;
    private final DoubleFunction<String> numbers;

    Disassembler(CheckedProgram program, Routine routine, DoubleFunction<String> numbers) {
        this.program = program;
        this.routine = routine;
        this.numbers = numbers;
    }

    Listing.Line line(int address, Instruction i) {
        Field opcode = requireNonNull(OPCODES.get(i.op));
        String operands = BLANK.matcher(opcode.getAnnotation(Opcode.Form.class).value())
                .replaceAll(blank -> Matcher.quoteReplacement(operand(blank.group(1), i)));
        return new Listing.Line(address, opcode.getName(), operands, i.cost, i.span);
    }

    private String operand(String blank, Instruction i) {
        Routine callee = program.routines().get(i.routine);
        return switch (blank) {
            case "A" -> slot(i.a);
            case "B" -> slot(i.b);
            case "C" -> slot(i.c);
            case "K" -> numbers.apply(i.k);
            case "N" -> Integer.toString(i.n);
            case "TARGET" -> Integer.toString(i.target);
            case "IF" -> i.when ? "if" : "unless";
            case "GLOBAL" -> program.topLevel().variables().get(i.n);
            case "PRIMITIVE" -> call(i.primitive.text(), i.primitive.arity(), n -> slot(n == 0 ? i.b : i.c));
            case "CALL" ->
                call(callee.name(), callee.parameters(), n -> n > 1 ? "value " + n : slot(n == 0 ? i.b : i.c));
            case "GENERATOR" -> call(callee.name(), callee.parameters(), n -> slot(i.b + n)) + "; go to " + i.target;
            case "PRINT" -> call(Value.Print.NAME, i.n, n -> slot(i.b + n));
            case "SETTING" -> {
                Op op = ((Action.Setting) requireNonNull(i.action)).op();
                yield call(op.name(), op.arity(), n -> slot(i.b + n));
            }
            default -> throw new IllegalArgumentException(blank);
        };
    }

    private String slot(int index) {
        int state = index - routine.variables().size();
        if (state < 0) {
            return routine.variables().get(index);
        }
        return index >= routine.firstTemporary()
                ? "$" + (index - routine.firstTemporary())
                : "$loop" + state / LOOP_STATE.size() + LOOP_STATE.get(state % LOOP_STATE.size());
    }

    private static String call(String name, int arity, IntFunction<String> argument) {
        return IntStream.range(0, arity).mapToObj(argument).collect(Collectors.joining(", ", name + "(", ")"));
    }

    private static Map<Integer, Field> opcodes() {
        Map<Integer, Field> opcodes = new HashMap<>();
        try {
            for (Field field : Opcode.class.getDeclaredFields()) {
                if (field.isAnnotationPresent(Opcode.Form.class)) {
                    opcodes.put(field.getInt(null), field);
                }
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("the opcodes are in this package", e);
        }
        return Map.copyOf(opcodes);
    }
}
