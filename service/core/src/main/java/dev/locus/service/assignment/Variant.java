package dev.locus.service.assignment;

import static java.util.stream.Collectors.joining;

import dev.locus.service.messages.Text;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** A value for each parameter of a question, by the parameter's name. */
public record Variant(Map<String, String> values) {
    public static final Variant NONE = new Variant(Map.of());

    static final Pattern BLANK = Pattern.compile("\\{\\{\\s*+(\\w++)\\s*+}}");
    private static final Pattern PLAIN_NUMBER = Pattern.compile("[\\d.]+");

    /** Handouts are given out before the work is graded, so this choice must be the same in every release, and after a question is renamed. */
    static Variant of(Question question, String seed, String student) {
        return choosing(question, parameter -> {
            String key = String.join(
                    "\n", seed, studentKey(student), question.keys().get(0), Text.caseless(parameter.name()));
            BigInteger hash = new BigInteger(1, DigestUtils.sha256(key));
            return parameter
                    .values()
                    .get(hash.mod(BigInteger.valueOf(parameter.values().size())).intValue());
        });
    }

    /** The same for the ways in which sheets and file names write one identifier. Spreadsheets drop leading zeros. */
    public static String studentKey(String student) {
        return Text.caseless(Text.normalized(student, Normalizer.Form.NFKC))
                .strip()
                .replaceFirst("^(?=\\d++$)0+(?=\\d)", "");
    }

    static Variant choosing(Question question, Function<Parameter, String> choice) {
        Map<String, String> values = new LinkedHashMap<>();
        question.parameters().forEach(parameter -> values.put(parameter.name(), choice.apply(parameter)));
        return new Variant(Collections.unmodifiableMap(values));
    }

    /**
     * The values of this variant, which a student was shown, for the question as it is now. A new parameter renames one that has gone if it
     * could have its value, or stands in its place. Otherwise it has the value that the reference is written with, as it had for them so far.
     */
    public Variant keptIn(Question question) {
        Map<String, String> shown = new LinkedHashMap<>();
        values.forEach((name, value) -> shown.put(Text.caseless(name), value));
        Map<String, String> gone = new HashMap<>(shown);
        question.parameters().forEach(parameter -> gone.remove(Text.caseless(parameter.name())));
        return choosing(question, parameter -> {
            List<String> possible =
                    gone.values().stream().filter(parameter.values()::contains).toList();
            String inPlace = shown.keySet().stream()
                    .skip(question.parameters().indexOf(parameter))
                    .findFirst()
                    .map(gone::get)
                    .orElseGet(() -> question.definition().usualValue(parameter));
            return shown.getOrDefault(
                    Text.caseless(parameter.name()), possible.size() == 1 ? possible.get(0) : inPlace);
        });
    }

    /** Puts the values in place of blanks such as <code>{{hour}}</code>. */
    public String fillText(String text) {
        return fill(text, value -> value);
    }

    /** The same for FML, where {@code 2-} before {@code -3} would start a comment. */
    public String fillCode(String code) {
        return fill(code, value -> PLAIN_NUMBER.matcher(value).matches() ? value : "(" + value + ")");
    }

    private String fill(String text, UnaryOperator<String> writing) {
        return BLANK.matcher(text)
                .replaceAll(blank -> Matcher.quoteReplacement(values.entrySet().stream()
                        .filter(value -> value.getKey().equalsIgnoreCase(blank.group(1)))
                        .map(value -> writing.apply(value.getValue()))
                        .findFirst()
                        .orElse(blank.group())));
    }

    /** As in {@code hour = 3, minute = 20}. */
    @Override
    public String toString() {
        return values.entrySet().stream()
                .map(value -> value.getKey() + " = " + value.getValue())
                .collect(joining(", "));
    }
}
