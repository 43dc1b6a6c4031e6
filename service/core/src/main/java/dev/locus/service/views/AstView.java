package dev.locus.service.views;

import dev.locus.lexer.TokenKind;
import dev.locus.parser.Name;
import dev.locus.parser.Node;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A node of the syntax tree as it is shown, in JSON and in text alike. A node is a record, and is shown under its own
 * name with its own components, so a new kind of node needs nothing here.
 *
 * @param fields each is a node, a text, a number, or a list of those
 */
public record AstView(String type, Map<String, Object> fields) {
    private static final Map<String, String> SHOWN_AS =
            Map.of("Literal", "Number", "Named", "NamedColor", "colour", "color");
    private static final Set<String> HIDDEN = Set.of("span", "ends", "doubtfulNames", "rgb");
    private static final Map<Class<?>, List<Method>> ACCESSORS = new ConcurrentHashMap<>();

    /** The nodes just below one. */
    public static List<Node> children(Node node) {
        return of(node).fields.values().stream()
                .<Object>flatMap(field -> field instanceof List<?> list ? list.stream() : Stream.of(field))
                .filter(Node.class::isInstance)
                .map(Node.class::cast)
                .toList();
    }

    static AstView of(Node node) {
        Map<String, Object> fields = new LinkedHashMap<>();
        try {
            for (Method accessor : ACCESSORS.computeIfAbsent(node.getClass(), AstView::accessors)) {
                Object value = accessor.invoke(node);
                if (value != null) {
                    fields.put(shownAs(accessor.getName()), shown(value));
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("every node is a public record", e);
        }
        return new AstView(typeOf(node.getClass()), fields);
    }

    public static String typeOf(Class<?> node) {
        return shownAs(node.getSimpleName());
    }

    private static List<Method> accessors(Class<?> type) {
        return Stream.of(type.getRecordComponents())
                .filter(component -> !HIDDEN.contains(component.getName()))
                .map(RecordComponent::getAccessor)
                .toList();
    }

    private static String shownAs(String name) {
        return SHOWN_AS.getOrDefault(name, name);
    }

    private static Object shown(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(AstView::shown).toList();
        }
        return value instanceof Name name ? name.text() : value instanceof TokenKind operator ? operator.text() : value;
    }
}
