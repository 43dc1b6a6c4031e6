package dev.locus.service.http.lti;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The course's {@code platforms.yaml}. An edit is taken up if it is sound. Without the file, Locus calls nobody. */
public final class Registrations {
    private static final Logger LOG = LoggerFactory.getLogger(Registrations.class);
    private static final ObjectMapper YAML = YAMLMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    record Content(int version, List<Registration> platforms) {
        Content {
            if (version != 1 || platforms == null || platforms.contains(null)) {
                throw new IllegalArgumentException("the file needs \"version: 1\" and a list of platforms");
            } else if (platforms.stream().map(Registration::name).distinct().count() < platforms.size()) {
                throw new IllegalArgumentException("two platforms have the same name");
            }
        }
    }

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
            all = file.exists()
                    ? YAML.readValue(Text.decode(Files.readAllBytes(file.toPath()), UTF_8), Content.class)
                            .platforms()
                    : List.of();
        } catch (UnrecognizedPropertyException e) {
            throw refusal(
                    e,
                    Message.of(
                            "assignment.unknown",
                            e.getKnownPropertyIds().stream()
                                    .map(Object::toString)
                                    .sorted()
                                    .toList()));
        } catch (JsonProcessingException e) {
            throw refusal(
                    e,
                    e.getCause() instanceof IllegalArgumentException cause
                            ? String.valueOf(cause.getMessage())
                            : e.getOriginalMessage());
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_OPTION, "file.unreadable", file, e.toString());
        }
    }

    private static Rejection refusal(JsonProcessingException e, Object why) {
        return new Rejection(
                Problem.INVALID_OPTION,
                "lti.file",
                e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
                why);
    }
}
