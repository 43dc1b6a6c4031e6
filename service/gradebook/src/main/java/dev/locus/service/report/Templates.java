package dev.locus.service.report;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.util.Map;

/** The pages' templates. Every value is escaped, and {@code say.no_mistakes} is the message {@code report.no.mistakes}. */
final class Templates {
    private static final Mustache.Compiler COMPILER =
            Mustache.compiler().emptyStringIsFalse(true).withLoader(Templates::open);

    static final Templates STUDENT = new Templates("student.html");
    static final Templates INDEX = new Templates("index.html");

    static final Templates CODERUNNER = new Templates("coderunner.html");
    static final Templates HANDOUT = new Templates("handout.html");

    private final Template template;

    private Templates(String name) {
        template = COMPILER.compile(open(name));
    }

    void write(Map<String, Object> model, Messages messages, Writer out) {
        Mustache.CustomContext words = name -> messages.say("report." + name.replace('_', '.'));
        template.execute(model, Map.of("say", words), out);
    }

    /** A CSS length for a bar. */
    static String percent(double part, double whole) {
        return (whole <= 0 ? 0 : Math.round(100 * part / whole)) + "%";
    }

    private static Reader open(String name) {
        return new StringReader(Text.resource("/dev/locus/service/report/" + name));
    }
}
