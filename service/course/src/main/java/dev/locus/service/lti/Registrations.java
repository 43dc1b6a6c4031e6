package dev.locus.service.lti;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.settings.Field;
import dev.locus.service.settings.Schema;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The course's {@code platforms.yaml}. An edit is taken up if it is sound. Without the file, Locus calls nobody. */
public final class Registrations {
    private static final Logger LOG = LoggerFactory.getLogger(Registrations.class);
    private static final Schema FIELDS = Schema.ofResource("/platforms.schema.json");

    private final File file;
    private long modified;
    private volatile List<Registration> all = List.of();

    /** Throws a {@link Rejection} if the file is there and is wrong. */
    public Registrations(Path course) {
        file = course.resolve("platforms.yaml").toFile();
        read();
    }

    public List<Registration> all() {
        return all;
    }

    Optional<Registration> named(String name) {
        return all.stream().filter(platform -> platform.name().equals(name)).findFirst();
    }

    public void refresh() {
        try {
            if (file.lastModified() != modified) {
                read();
            }
        } catch (Rejection refusal) {
            LOG.error("The edit was not taken up: {}", Messages.ENGLISH.say(refusal.detail()));
        }
    }

    private void read() {
        modified = file.lastModified();
        try {
            all = file.exists() ? parse(Text.decode(Files.readAllBytes(file.toPath()), UTF_8)) : List.of();
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_OPTION, "file.unreadable", file, e.toString());
        }
    }

    private List<Registration> parse(String text) {
        Field root = FIELDS.check(Field.ofYaml(file.getName(), Problem.INVALID_OPTION, text));
        Map<String, Registration> byName = new LinkedHashMap<>();
        for (Field platform : root.get("platforms").list()) {
            Field name = platform.get("name");
            if (byName.put(name.text(), registration(platform)) != null) {
                throw name.place().refusal("lti.same.name");
            }
        }
        return List.copyOf(byName.values());
    }

    private static Registration registration(Field platform) {
        return new Registration(
                platform.get("name").text(),
                platform.get("issuer").text(),
                platform.get("clientId").text(),
                platform.get("deployments").list().stream().map(Field::text).toList(),
                platform.get("contexts").list().stream().map(Field::text).toList(),
                address(platform.get("authUrl")),
                address(platform.get("tokenUrl")),
                address(platform.get("keysUrl")),
                platform.optional("tokenAudience").map(Field::text).orElse(null),
                platform.get("origins").list().stream()
                        .map(Registrations::address)
                        .toList());
    }

    private static URI address(Field field) {
        return Registration.secure(field.text()).orElseThrow(() -> field.expected("lti.expected.address"));
    }
}
