package dev.locus.service.released;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import org.yaml.snakeyaml.Yaml;

/** An OpenAPI document as one fact a line. References are followed, so that moving a schema changes no fact. */
final class ApiDescription {
    private static final Set<String> PROSE = Set.of("description", "summary", "example", "examples", "tags");

    private final JsonNode root;
    private final Set<String> facts = new TreeSet<>();
    private final Set<String> open = new HashSet<>();

    private ApiDescription(String yaml) {
        // Jackson's own reader of YAML does not resolve anchors.
        root = new ObjectMapper().valueToTree(new Yaml().load(yaml));
    }

    static Set<String> facts(String yaml) {
        ApiDescription description = new ApiDescription(yaml);
        description.add("", description.root.get("paths"));
        return description.facts;
    }

    private void add(String path, JsonNode value) {
        if (value.has("$ref")) {
            String reference = value.get("$ref").asText();
            if (open.add(reference)) {
                add(path, root.at(reference.substring(1)));
                open.remove(reference);
            }
        } else if (value.isArray()) {
            value.forEach(item -> add(path, item));
        } else if (value.isObject()) {
            String here = value.has("in") ? path + " " + value.get("name").asText() : path;
            value.properties().stream()
                    .filter(field -> path.endsWith(" properties") || !PROSE.contains(field.getKey()))
                    .forEach(field -> add(here + " " + field.getKey(), field.getValue()));
        } else {
            facts.add(path + " = " + value.asText());
        }
    }
}
