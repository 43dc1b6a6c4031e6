package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The way through a function that calls nothing, if its first statement chooses between that and one that does. Most calls of a
 * recursion take it. It gets a method of its own, which the JVM inlines however large the rest of the function is.
 *
 * @param when the truth of the choice's condition that leads to it
 * @param actions all that follow the choice
 */
record BaseCase(Action.If choice, boolean when, List<Action> actions) {
    static Optional<BaseCase> of(Routine function) {
        List<Action> body = function.body();
        if (body.isEmpty()
                || !(body.get(0) instanceof Action.If choice)
                || choice.conditions().size() > 1
                || choice.conditions().get(0).hasCalls()) {
            return Optional.empty();
        }
        List<Action> rest = body.subList(1, body.size());
        List<Action> taken = path(choice.bodies().get(0), rest);
        List<Action> other = path(choice.otherwise(), rest);
        boolean when = isPlain(taken);
        return when == isPlain(other)
                ? Optional.empty()
                : Optional.of(new BaseCase(choice, when, when ? taken : other));
    }

    boolean draws() {
        return actions.stream().anyMatch(Action.Draw.class::isInstance);
    }

    private static List<Action> path(List<Action> branch, List<Action> rest) {
        return MethodCompiler.goesOn(branch)
                ? Stream.concat(branch.stream(), rest.stream()).toList()
                : branch;
    }

    private static boolean isPlain(List<Action> actions) {
        return actions.stream()
                .allMatch(action ->
                        (action instanceof Action.Return exit && !exit.value().hasCalls())
                                || (action instanceof Action.Draw draw
                                        && Stream.concat(Stream.of(draw.x(), draw.y()), draw.tint().stream())
                                                .noneMatch(Value::hasCalls)));
    }
}
