package dev.locus.service.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.messages.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text file that Blackboard writes for each attempt. It has what the student typed in place of attaching a file. */
public final class Receipt {
    private static final Pattern START = Pattern.compile("(?m)^Submission Field:");
    private static final Pattern END = Pattern.compile("(?m)^(?:Comments|Files):[ \\t]*+$");
    private static final String NOTHING_TYPED = "There is no student submission text data for this assignment.";

    private Receipt() {}

    /** What the student typed, as text or HTML. It has no bytes if they typed nothing. */
    public static byte[] typed(byte[] receipt) {
        String text = Text.decode(receipt, UTF_8);
        Matcher start = START.matcher(text);
        if (!start.find()) {
            return new byte[0];
        }
        Matcher end = END.matcher(text);
        String typed = text.substring(start.end(), end.find(start.end()) ? end.start() : text.length())
                .strip();
        // The byte-order mark keeps sourceCharset, which is for the students' own files, from applying to this text.
        return typed.isEmpty() || typed.equals(NOTHING_TYPED) ? new byte[0] : ("\uFEFF" + typed).getBytes(UTF_8);
    }
}
