package dev.locus.service.cli;

import dev.locus.IsolatePool;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.AssignmentFiles;
import dev.locus.service.assignment.AssignmentView;
import dev.locus.service.assignment.AssignmentYaml;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Attribution;
import dev.locus.service.platform.PageNames;
import dev.locus.service.platform.Platforms;
import dev.locus.service.report.GradeText;
import dev.locus.service.report.HandoutPage;
import dev.locus.service.results.Decisions;
import dev.locus.service.results.Ledger;
import dev.locus.service.results.Student;
import dev.locus.service.runs.Isolates;
import dev.locus.service.sheet.Sheet;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "handout", description = "Writes each student a page with their variant of an assignment.")
final class HandoutCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FOLDER", description = AssignmentArgument.HELP)
    private String folder = "";

    @CommandLine.Option(
            names = "--student",
            paramLabel = "ID",
            description = "A student's identifier. It may be given several times.")
    private List<String> ids = new ArrayList<>();

    @CommandLine.Option(
            names = "--sheet",
            paramLabel = "FILE",
            description = "A grade sheet or a list of the class (CSV or .xlsx), for all its students.")
    private @Nullable String sheet;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder for the pages. Each is named after its student's identifier.")
    private String output = "";

    @Mixin
    private LimitFlags limitFlags = new LimitFlags();

    HandoutCommand(Terminal terminal) {
        super(terminal, List.of(Option.LANG, Option.SHEET_CHARSET));
    }

    @Override
    public Integer call() {
        Options options = options();
        List<Student> students = students(options);
        AssignmentFiles files = AssignmentArgument.files(terminal, folder);
        IsolatePool.runAlone(interpreter -> {
            Isolates isolates = Isolates.current(interpreter);
            PreparedAssignment prepared = new PreparedAssignment(
                    isolates,
                    AssignmentYaml.read(isolates, files),
                    options,
                    limitFlags.limits(PreparedAssignment.BACKSTOP_MS));
            Terminal.makeFolder(output);
            PageNames names = new PageNames();
            Assignment assignment = prepared.assignment();
            Decisions extensions = new Decisions(students, assignment.schedule());
            for (Student student : students) {
                String page = names.student(Attribution.plain(student.id())).page();
                terminal.write(
                        new File(output, page).getPath(),
                        HandoutPage.of(
                                AssignmentView.of(
                                        isolates,
                                        prepared,
                                        Ledger.scheduleOf(assignment, extensions.of(student)),
                                        question -> assignment.variant(question, student.id())),
                                student,
                                messages()));
            }
            if (sheet != null) {
                extensions.warnings().forEach(warning -> terminal.err().print(GradeText.warning(warning, messages())));
            }
            return prepared;
        });
        note("handout.written", output, students.size());
        return Main.DONE;
    }

    private List<Student> students(Options options) {
        require(ids.isEmpty() != (sheet == null) && ids.stream().noneMatch(String::isBlank), "handout.whose");
        return sheet == null
                ? ids.stream()
                        .map(String::strip)
                        .distinct()
                        .map(Student::listed)
                        .toList()
                : Sheet.students(
                        terminal.read(sheet, Sheet.MAX_BYTES),
                        Platforms.BY_SHEET,
                        options.get(Option.SHEET_CHARSET).orElse(null));
    }
}
