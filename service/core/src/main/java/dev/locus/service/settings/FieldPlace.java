package dev.locus.service.settings;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Where a field stands in a file of settings. A value that was built from a field keeps this, so that a fault which is
 * found later can still be reported at its line.
 *
 * @param problem the code with which this file is refused
 * @param line from 1, or 0 in JSON, whose lines are not kept
 * @param path reads like {@code questions[1].tests[0].draw}, and is empty for the whole file
 */
public record FieldPlace(Message file, Problem problem, int line, String path) {
    /** The first line of a file. */
    public static FieldPlace start(String file, Problem problem) {
        return new FieldPlace(Message.of("as.is", file), problem, 1, "");
    }

    /** The message must not quote the field's value, which may be secret. */
    public Rejection refusal(String key, Object... args) {
        return refusal(problem, Message.of(key, args));
    }

    public Rejection refusal(Problem other, Message why) {
        Message said = say(why);
        return new Rejection(other, said.key(), said.args().toArray());
    }

    public Message say(Message what) {
        String key = line == 0 ? "settings.at.path" : path.isEmpty() ? "settings.at.line" : "settings.at";
        return Message.of(key, file, line, path, what);
    }

    /** The message is given the file and the path before its other arguments. */
    Rejection refusalInJson(String key, Object... args) {
        return new Rejection(problem, key, ArrayUtils.addAll(new Object[] {file, path}, args));
    }

    FieldPlace field(String name) {
        return new FieldPlace(file, problem, line, path.isEmpty() ? name : path + "." + name);
    }

    FieldPlace item(int index) {
        return new FieldPlace(file, problem, line, path + "[" + index + "]");
    }

    FieldPlace onLine(int other) {
        return new FieldPlace(file, problem, other, path);
    }
}
