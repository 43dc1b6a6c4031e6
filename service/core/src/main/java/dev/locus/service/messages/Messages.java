package dev.locus.service.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.locus.source.Diagnostic;
import dev.locus.source.Hint;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text, in one language, of every message about a request or a program. */
public final class Messages {
    /** Each module names its own bundles in a file of this name, one on each line. In the jar, those files are joined. */
    private static final String INDEX = "dev/locus/service/messages/bundles.txt";

    private static final Map<Language, Messages> LOADED = new ConcurrentHashMap<>();

    public static final Messages ENGLISH = in(Language.EN);

    private static final Pattern BLANK = Pattern.compile("\\{(\\d)}");

    private static final Pattern NUMBERED_TEST = Pattern.compile("test (\\d+)");

    // Each is read when a key is not found in those before it, because reading them all slows a short command.
    private final List<String> files = new ArrayList<>(List.of("help"));
    private final Map<String, Properties> bundles = new ConcurrentHashMap<>();

    private final Language language;

    private Messages(Language language) {
        this.language = language;
        String suffix = language == Language.EN ? "" : "_" + Text.camelCase(language);
        bundles().forEach(name -> files.add(name + suffix));
    }

    static List<String> bundles() {
        Set<String> names = new LinkedHashSet<>(List.of("messages"));
        try {
            for (URL index : Collections.list(Messages.class.getClassLoader().getResources(INDEX))) {
                try (InputStream lines = index.openStream()) {
                    Collections.addAll(
                            names,
                            new String(lines.readAllBytes(), UTF_8).strip().split("\\s+"));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(names);
    }

    public static Messages in(Language language) {
        return LOADED.computeIfAbsent(language, Messages::new);
    }

    private @Nullable String template(String key) {
        for (String file : files) {
            String template = bundle(file).getProperty(key);
            if (template != null) {
                return template;
            }
        }
        return null;
    }

    private Properties bundle(String file) {
        return bundles.computeIfAbsent(file, Messages::read);
    }

    private static Properties read(String name) {
        String resource = name + ".properties";
        try (Reader reader =
                new InputStreamReader(requireNonNull(Messages.class.getResourceAsStream(resource)), UTF_8)) {
            Properties bundle = new Properties();
            bundle.load(reader);
            return bundle;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String say(String key, Object... args) {
        return say(Message.of(key, args));
    }

    public String say(Message message) {
        String template = requireNonNull(template(message.key()), message.key());
        return BLANK.matcher(template)
                .replaceAll(blank ->
                        Matcher.quoteReplacement(argument(message.args().get(Integer.parseInt(blank.group(1))))));
    }

    /** Every message by its key, with its blanks unfilled. */
    public Map<String, String> templates() {
        return files.stream()
                .flatMap(file -> bundle(file).stringPropertyNames().stream())
                .collect(toMap(key -> key, key -> requireNonNull(template(key))));
    }

    /** The translated name of a part of a grade. Names that come from a rubric are not translated. */
    public String checkName(String name) {
        Matcher test = NUMBERED_TEST.matcher(name);
        return test.matches()
                ? say("test.name", test.group(1))
                : requireNonNullElse(template("report.check." + name), Text.printable(name));
    }

    public String message(Diagnostic diagnostic) {
        if (isWorded(diagnostic.args())) {
            return argument(diagnostic.args().get(0));
        }
        List<Object> args = new ArrayList<>(diagnostic.args());
        args.replaceAll(arg -> arg instanceof String text ? Message.of("quoted", text) : arg);
        Message message = new Message("code." + diagnostic.code(), args);
        return diagnostic.standardAccepts() ? say("standard.accepts", message) : say(message);
    }

    public @Nullable String hint(Diagnostic diagnostic) {
        Hint hint = diagnostic.hint();
        return hint == null
                ? null
                : isWorded(hint.args())
                        ? argument(hint.args().get(0))
                        : say(new Message("hint." + hint.kind(), hint.args()));
    }

    // A diagnostic that was stored has its finished words in place of its arguments.
    private static boolean isWorded(List<Object> args) {
        return !args.isEmpty() && args.get(0) instanceof Worded;
    }

    private String argument(Object arg) {
        if (arg instanceof Message message) {
            return say(message);
        } else if (arg instanceof Worded worded) {
            return worded.in(language);
        } else if (arg instanceof Message.Whole whole) {
            return Text.printable(String.join(" ", whole.text().lines().toList()));
        } else if (arg instanceof Diagnostic diagnostic) {
            return message(diagnostic);
        } else if (arg instanceof Diagnostic.Phrase phrase) {
            return say("phrase." + phrase);
        } else if (arg instanceof Double number) {
            return Text.number(number);
        } else if (arg instanceof BigDecimal number) {
            return Text.number(number);
        } else if (arg instanceof List<?> list) {
            return list.stream().map(this::argument).collect(joining(say("list.separator")));
        }
        return Text.excerpt(arg.toString());
    }
}
