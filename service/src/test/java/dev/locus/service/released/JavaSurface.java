package dev.locus.service.released;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The signatures of a jar's public Java API: a few classes, and every type that their signatures lead to. */
final class JavaSurface {
    private static final List<String> ROOTS = List.of(
            "dev.locus.Interpreter", "dev.locus.Job", "dev.locus.IsolatePool", "dev.locus.operation.OperationPage");
    // A checked program can be held and passed on, but its routines are the engine's own form of the code.
    private static final String INTERNAL = "dev.locus.semantic.Routine";
    private static final Pattern OUR_TYPE = Pattern.compile("dev\\.locus\\.(?:[a-z]+\\.)*[A-Z][\\w$]*");

    private JavaSurface() {}

    static Set<String> of(Path jar) throws IOException, ClassNotFoundException {
        Set<String> signatures = new TreeSet<>();
        Set<String> seen = new HashSet<>(Set.of(INTERNAL));
        Deque<String> waiting = new ArrayDeque<>(ROOTS);
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            while (!waiting.isEmpty()) {
                String name = waiting.remove();
                if (seen.add(name)) {
                    for (String signature : signatures(Class.forName(name, false, loader))) {
                        OUR_TYPE.matcher(signature).results().forEach(type -> waiting.add(type.group()));
                        signatures.add(
                                signature.replaceAll("\\b(public|final|java\\.lang|java\\.util|dev\\.locus)[ .]", ""));
                    }
                }
            }
        }
        return signatures;
    }

    private static List<String> signatures(Class<?> type) {
        Stream<String> members = Stream.of(
                        Stream.of(type.getDeclaredFields()).map(Field::toGenericString),
                        Stream.of(type.getDeclaredConstructors()).map(Constructor::toGenericString),
                        Stream.of(type.getDeclaredMethods())
                                .filter(method -> !method.isSynthetic())
                                .map(Method::toGenericString))
                .flatMap(some -> some)
                .filter(member -> member.startsWith("public ")
                        && !member.matches(".*\\.(equals|hashCode|toString|values|valueOf)\\(.*"));
        Stream<String> nested = Stream.of(type.getDeclaredClasses())
                .filter(inner -> Modifier.isPublic(inner.getModifiers()))
                .map(inner -> "type " + inner.getName());
        Stream<String> supertypes = supertypes(type).map(parent -> type.getName() + " is a " + parent.getName());
        return Stream.of(members, nested, supertypes).flatMap(some -> some).toList();
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.of(type.getInterfaces())
                .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)))
                .filter(parent -> Modifier.isPublic(parent.getModifiers()));
    }
}
