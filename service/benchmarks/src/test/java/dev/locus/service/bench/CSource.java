package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.locus.actuator.Box;
import dev.locus.math.Primitive;
import dev.locus.operation.Op;
import dev.locus.semantic.Action;
import dev.locus.semantic.CheckedProgram;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Value;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/**
 * Writes the C that draws one program's picture and nothing else. It knows the picture's size and colours, has no limits
 * to check, leaves out the settings that the program never makes, and inlines generators.
 */
final class CSource {
    private final CheckedProgram program;
    private final StringBuilder code = new StringBuilder();
    private final Set<Op> used = EnumSet.noneOf(Op.class);
    private int names;

    /** A frame's variables start with {@code prefix}. A generator has the loop that it yields to, and a label after it. */
    private record Scope(String prefix, Action.ForIn loop, Scope receiver, String end) {}

    private CSource(CheckedProgram program) {
        this.program = program;
    }

    static String of(CheckedProgram program, Box frame, int[] palette) throws IOException {
        CSource source = new CSource(program);
        source.routines();
        String colours =
                IntStream.of(palette).mapToObj(rgb -> "" + (rgb & 0xFFFFFF)).collect(joining(","));
        return "#define LEFT %d\n#define TOP %d\n#define WIDTH %d\n#define HEIGHT %d\n#define COLOURS %d\n#define PALETTE %s\n"
                        .formatted(frame.left(), frame.top(), frame.width(), frame.height(), palette.length, colours)
                + source.used.stream().map(op -> "#define HAS_" + op + "\n").collect(joining())
                + IOUtils.resourceToString("/bench/picture.c", UTF_8)
                + source.code;
    }

    private void routines() {
        code.append("static double ")
                .append(variables("g", program.topLevel(), 0))
                .append(";\n");
        List<Routine> functions = program.routines().stream()
                .filter(routine -> !routine.isTopLevel() && !routine.generator())
                .toList();
        functions.forEach(function -> code.append(signature(function)).append(";\n"));
        for (Routine function : functions) {
            code.append(signature(function))
                    .append(" { double ")
                    .append(variables("v", function, function.parameters()))
                    .append(";\n");
            actions(function.body(), new Scope("v", null, null, null), "");
            code.append("return 0; }\n");
        }
        code.append("static void run(void) { ")
                .append(variables("g", program.topLevel(), 0))
                .append(";\n");
        actions(program.topLevel().body(), new Scope("g", null, null, null), "");
        code.append("}\n");
    }

    private static String signature(Routine function) {
        return IntStream.range(0, function.parameters())
                .mapToObj(i -> "double v" + i)
                .collect(joining(", ", "static double f" + function.index() + "(", ")"));
    }

    private static String variables(String prefix, Routine routine, int from) {
        return IntStream.rangeClosed(from, routine.variables().size())
                .mapToObj(i -> prefix + i + " = 0")
                .collect(joining(", "));
    }

    private void actions(List<Action> actions, Scope scope, String onBreak) {
        for (Action action : actions) {
            if (action instanceof Action.Assign assign) {
                line("%s%d = %s;", scope.prefix(), assign.slot(), value(assign.value(), scope));
            } else if (action instanceof Action.Evaluate call) {
                line("%s;", value(call.value(), scope));
            } else if (action instanceof Action.Setting setting) {
                used.add(setting.op());
                line("%s(%s);", setting.op(), values(setting.arguments(), scope));
            } else if (action instanceof Action.Draw draw) {
                tinted(draw.tint(), scope, () -> line("draw(%s);", values(List.of(draw.x(), draw.y()), scope)));
            } else if (action instanceof Action.Break) {
                line("%s;", onBreak);
            } else if (action instanceof Action.Return exit) {
                line(scope.end() == null ? "return " + value(exit.value(), scope) + ";" : "goto " + scope.end() + ";");
            } else if (action instanceof Action.If choice) {
                for (int i = 0; i < choice.conditions().size(); i++) {
                    line("if (%s) {", value(choice.conditions().get(i), scope));
                    actions(choice.bodies().get(i), scope, onBreak);
                    line("} else");
                }
                block(choice.otherwise(), scope, onBreak);
            } else if (action instanceof Action.Yield pause) {
                for (int i = 0; i < pause.values().size(); i++) {
                    line(
                            "%s%d = %s;",
                            scope.receiver().prefix(),
                            scope.loop().slots().get(i),
                            value(pause.values().get(i), scope));
                }
                block(scope.loop().body(), scope.receiver(), "goto " + scope.end());
            } else {
                loop((Action.Loop) action, scope);
            }
        }
    }

    private void loop(Action.Loop any, Scope scope) {
        String name = "n" + names++ + "_";
        if (any instanceof Action.While loop) {
            line("while (%s)", value(loop.condition(), scope));
            block(loop.body(), scope, "break");
        } else if (any instanceof Action.For loop) {
            tinted(loop.tint(), scope, () -> {
                line(
                        "for (double %1$s = %2$s, %1$sto = %3$s, %1$sby = %4$s; %5$s%6$d = %1$s, %1$sby > 0 ? %1$s <= %1$sto : %1$s >= %1$sto; %1$s += %1$sby) {",
                        name,
                        value(loop.from(), scope),
                        value(loop.to(), scope),
                        value(loop.step(), scope),
                        scope.prefix(),
                        loop.slot());
                actions(loop.body(), scope, "break");
                line("if (%sby == 0) break; }", name);
            });
        } else if (any instanceof Action.ForIn loop) {
            Routine generator = program.routines().get(loop.generator().routine());
            for (Scope open = scope; open.loop() != null; open = open.receiver()) {
                if (open.loop().generator().routine() == generator.index()) {
                    throw new IllegalArgumentException("A generator that calls itself cannot be inlined in C.");
                }
            }
            line("{ double %s;", variables(name, generator, 0));
            for (int i = 0; i < generator.parameters(); i++) {
                line("%s%d = %s;", name, i, value(loop.generator().arguments().get(i), scope));
            }
            tinted(loop.tint(), scope, () -> {
                actions(generator.body(), new Scope(name, loop, scope, name), "");
                line("%s:;", name);
            });
            line("}");
        }
    }

    private void tinted(List<Value> tint, Scope scope, Runnable body) {
        line(tint.isEmpty() ? "{" : "{ int before = ink; SET_COLOR(" + values(tint, scope) + ");");
        body.run();
        line(tint.isEmpty() ? "}" : "ink = before; }");
    }

    private void block(List<Action> actions, Scope scope, String onBreak) {
        line("{");
        actions(actions, scope, onBreak);
        line("}");
    }

    private String values(List<Value> values, Scope scope) {
        return values.stream().map(value -> value(value, scope)).collect(joining(", "));
    }

    private String value(Value value, Scope scope) {
        if (value instanceof Value.Constant constant) {
            return "(" + Double.toHexString(constant.value()) + ")";
        } else if (value instanceof Value.Slot slot) {
            return scope.prefix() + slot.index();
        } else if (value instanceof Value.Global global) {
            return "g" + global.index();
        } else if (value instanceof Value.Unary unary) {
            return name(unary.primitive()) + "(" + value(unary.operand(), scope) + ")";
        } else if (value instanceof Value.Call call) {
            return "f" + call.routine() + "(" + values(call.arguments(), scope) + ")";
        } else if (value instanceof Value.Logic logic) {
            return logic.operands().stream()
                    .map(operand -> value(operand, scope))
                    .collect(joining(logic.decisive() ? " || " : " && ", "(", ")"));
        } else if (value instanceof Value.Choice choice) {
            return IntStream.range(0, choice.conditions().size())
                    .mapToObj(i -> value(choice.conditions().get(i), scope) + " ? "
                            + value(choice.results().get(i), scope) + " : ")
                    .collect(joining("", "(", value(choice.otherwise(), scope) + ")"));
        }
        Value.Chain chain = (Value.Chain) value;
        String text = value(chain.first(), scope);
        for (Value.Link link : chain.links()) {
            String name = name(link.primitive());
            text = Character.isLetter(name.charAt(0))
                    ? name + "(" + text + ", " + value(link.operand(), scope) + ")"
                    : "((double) " + text + " " + name + " " + value(link.operand(), scope) + ")";
        }
        return text;
    }

    private static String name(Primitive primitive) {
        return switch (primitive) {
            case POWER -> "pow";
            case LN -> "log";
            case ABS, MIN, MAX -> "f" + primitive.text();
            case ROUND -> "halves_up";
            default -> primitive.text();
        };
    }

    @SuppressWarnings("AnnotateFormatMethod") // Some lines are built before they get here, and have no blanks.
    private void line(String format, Object... args) {
        code.append(format.formatted(args)).append('\n');
    }
}
