package dev.locus.service.similarity;

import static java.util.stream.Collectors.joining;

import dev.locus.Interpreter;
import dev.locus.Job;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * One student's answer to one question.
 *
 * @param withoutValues the fingerprint without the values of the student's variant, which they were given and did not choose
 * @param variant identifies the student's variant
 * @param right whether it was accepted
 */
public record Answer(Fingerprint fingerprint, Fingerprint withoutValues, String variant, boolean right) {
    public static Answer of(Interpreter interpreter, Job job, Map<String, String> values, boolean right) {
        Fingerprint whole = Fingerprint.of(interpreter, job);
        if (values.isEmpty()) {
            return new Answer(whole, whole, "", right);
        }
        // Each value that is assigned to a name becomes a 1, in as many characters, so that spans stay right.
        Pattern assigned = Pattern.compile(values.values().stream()
                .map(Pattern::quote)
                .collect(joining("|", "(?<=[^=<>!]=\\s{0,9})(?:", ")(?=\\s*+;)")));
        String blind = assigned.matcher(job.source().text())
                .replaceAll(value -> StringUtils.rightPad("1", value.group().length()));
        return new Answer(
                whole, Fingerprint.of(interpreter, Job.of(blind).with(job.limits())), values.toString(), right);
    }
}
