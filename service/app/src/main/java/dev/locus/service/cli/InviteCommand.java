package dev.locus.service.cli;

import dev.locus.service.course.Invitations;
import dev.locus.service.course.Passes;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Platforms;
import dev.locus.service.results.Student;
import dev.locus.service.sheet.ResultsCsv;
import dev.locus.service.sheet.Sheet;
import dev.locus.service.store.Database;
import dev.locus.service.store.Enrolment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "invite",
        description =
                "Prints a personal link to a course for each student, as CSV. A student's link stays the same until it is withdrawn.")
final class InviteCommand extends Subcommand {
    private static final String USUAL_URL = "http://127.0.0.1:8080";

    private final Map<String, String> environment;

    @Mixin
    private CourseFlags courseFlags = new CourseFlags();

    @CommandLine.Option(
            names = "--sheet",
            paramLabel = "FILE",
            description = "A grade sheet or a list of the class (CSV or .xlsx).")
    private @Nullable String sheet;

    @CommandLine.Option(
            names = "--student",
            paramLabel = "ID",
            description = "One more student. It may be given several times.")
    private List<String> ids = new ArrayList<>();

    @CommandLine.Option(
            names = "--withdraw",
            paramLabel = "ID",
            description = "Ends this student's link. Inviting them again gives a new one.")
    private List<String> withdrawn = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where the links go. Default: standard output.")
    private String output = Terminal.STREAM;

    InviteCommand(Terminal terminal, Map<String, String> environment) {
        super(terminal, List.of(Option.LANG, Option.SHEET_CHARSET));
        this.environment = environment;
    }

    @Override
    public Integer call() throws IOException {
        List<Student> listed = listed(options());
        String url = courseFlags.publicUrl().orElse(USUAL_URL);
        Terminal.checkOutput(output);
        if (sheet != null) {
            require(!Terminal.isSameFile(sheet, output), "grade.same.file", sheet);
        }
        try (Database database =
                courseFlags.open(environment, store -> note("invite.where", new Message.Whole(store)))) {
            Passes passes = new Passes(database);
            List<List<String>> rows = new ArrayList<>();
            rows.add(Stream.of("student", "name", "link")
                    .map(column -> messages().say("column." + column))
                    .toList());
            database.change(tables -> {
                for (String id : withdrawn) {
                    if (!tables.students().withdraw(id)) {
                        throw new Rejection(Problem.NOT_FOUND, "course.unknown.student", id);
                    }
                }
                Invitations invitations = new Invitations(tables);
                for (Enrolment invited : Stream.concat(
                                listed.stream().map(invitations::invite),
                                ids.stream().map(id -> tables.students().enrol(Text.excerpt(id.strip()), "")))
                        .toList()) {
                    Student student = invited.student();
                    // A browser never sends what follows the #, so the pass reaches no log.
                    rows.add(List.of(
                            student.id(),
                            student.hasName() ? student.name() : "",
                            url + "/course#pass=" + passes.invitation(invited)));
                }
                invitations.notes().forEach(note -> note("as.is", note));
            });
            if (rows.size() > 1) {
                terminal.write(output, ResultsCsv.of(rows).csv());
            }
        }
        return Main.DONE;
    }

    private List<Student> listed(Options options) {
        require(sheet != null || !ids.isEmpty() || !withdrawn.isEmpty(), "invite.whose");
        require(ids.stream().noneMatch(String::isBlank), "invite.whose");
        return sheet == null
                ? List.of()
                : Sheet.members(
                        terminal.read(sheet, Sheet.MAX_BYTES),
                        Platforms.BY_SHEET,
                        options.get(Option.SHEET_CHARSET).orElse(null));
    }
}
