package dev.locus.service.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Class lists, due times and extensions, from the command line. */
class WhoAndWhenTest {
    private static final String LINE = "for T from 0 to 200 step 0.5 draw (T, 100);";
    private static final String WORKSHEET =
            "Identifier,Full name,ID number,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n";

    @TempDir
    Path dir;

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(dir.resolve(name).getParent());
        return Files.writeString(dir.resolve(name), text);
    }

    private Path assignment(String terms) throws IOException {
        file("hw/line.fml", LINE);
        return file(
                "hw/assignment.yaml",
                "version: 1\nlate: {perDay: 0.1}\nquestions: [{name: line, points: 100, reference: line.fml}]\n"
                        + terms);
    }

    /** Each student and their link. */
    private Map<String, String> invite(String list) throws IOException {
        Ran ran = Ran.locus("", "invite", "--data", dir.resolve("data"), "--sheet", file("list.csv", list));
        assertThat(ran.status()).as(ran.err()).isZero();
        Map<String, String> links = new LinkedHashMap<>();
        ran.out()
                .lines()
                .skip(1)
                .forEach(line ->
                        links.put(line.substring(0, line.lastIndexOf(',')), line.substring(line.lastIndexOf(','))));
        return links;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            First name,Last name,Email address/Ada,Roy,ada@x.edu/Ada,Kim,akim@x.edu     | ada@x.edu,Ada Roy/akim@x.edu,Ada Kim
            Name;E-mail/Jo Chen;jc1@x.edu/Jo Chen;jc2@x.edu                             | jc1@x.edu,Jo Chen/jc2@x.edu,Jo Chen
            First name,Last name,ID number,Email/Al,Roy,770001,a@x.edu/Bo,Kim,,b@x.edu/Cy,Kim,,c@x.edu | 770001,Al Roy/b@x.edu,Bo Kim/c@x.edu,Cy Kim
            ada@x.edu/bo@x.edu                                                          | ada@x.edu,/bo@x.edu,
            Max,Roy,max@x.edu/Mark,Kim,mk@x.edu                                         | max@x.edu,Max Roy/mk@x.edu,Mark Kim
            770001,Al Roy/770002,Bo Kim                                                 | 770001,Al Roy/770002,Bo Kim
            Al Roy/Bo Kim                                                               | Al Roy,/Bo Kim,
            Compilers 2027/Email/ada@x.edu/bo@x.edu                                     | ada@x.edu,/bo@x.edu,
            Name/Jo Chen/Jo Chen                                                        | Jo Chen,/Jo Chen (2),Jo Chen
            First name,Last name/Max,Roy/Max,Kim                                        | Max Roy,/Max Kim,
            ID,Name,Email/7,Al Roy,a@x.edu/7,Bo Kim,b@x.edu/7,Al Roy,a@x.edu            | a@x.edu,Al Roy/b@x.edu,Bo Kim
            Vorname,Nachname,Matrikelnummer/Al,Roy,770001/Al,Kim,770002                 | 770001,Al Roy/770002,Al Kim
            序号,姓名,学号/1,李伟,770001/2,李伟,770002                                   | 770001,李伟/770002,李伟
            """)
    void everyRowGetsALinkOfItsOwnAndKeepsIt(String list, String students) throws IOException {
        Map<String, String> links = invite(list.replace('/', '\n'));
        assertThat(links.keySet()).containsExactly(students.split("/"));
        assertThat(links.values()).doesNotHaveDuplicates();
        assertThat(invite(list.replace('/', '\n'))).isEqualTo(links);
    }

    @Test
    void aLateJoinerNeverGetsAnothersLinkAndAKnownStudentKeepsTheirs() throws IOException {
        Collection<String> first =
                invite("ID,First name,Last name,Email\n1,Ada,Roy,ada@x.edu").values();
        for (String joiner : List.of(
                "First name,Last name,Email\nAda,Roy,aroy2@x.edu",
                "ID,Name,Email\n1,Ada Kim,akim@x.edu",
                "ID,Name\n1,Ada Fox")) {
            assertThat(invite(joiner).values()).doesNotContainAnyElementsOf(first);
        }
        assertThat(invite("Email\nADA@x.edu").values()).containsExactlyElementsOf(first);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            due: 2027-05-05T23:59+08:00/extensions: {ada: 2027-05-03T23:59+08:00}  | 2027-05-05T12:00+08:00 | 100
            due: 2027-11-06T20:00-04:00                                            | 2027-11-07T19:30-05:00 | 80
            due: 2027-11-06T20:00-04:00/zone: America%New_York                     | 2027-11-07T19:30-05:00 | 90
            due: 2027-03-27 20:00/zone: europe%berlin                              | 2027-03-28 20:30       | 80
            due: 2027-03-01 20:00Z/closes: 2027-03-03 20:00Z                       | 2027-03-03 20:00:59Z   | 80
            due: 2027-03-01 20:00Z/closes: 2027-03-03 20:00Z                       | 2027-03-03 20:01Z      | 0
            due: 2027-03-01 20:00Z/closes: 2027-03-03 20:00Z/extensions: {ADA: 2027-03-04 20:00Z} | 2027-03-03 20:01Z | 100
            """)
    void latenessFollowsTheCalendarAndNoExtensionCosts(String terms, String submitted, int score) throws IOException {
        Ran ran = Ran.locus(
                "",
                "grade",
                assignment(terms.replace('/', '\n').replace('%', '/')),
                file("line.fml", LINE),
                "--student",
                "ada",
                "--submitted",
                submitted);
        assertThat(ran.out()).as(ran.err()).startsWith(score + " / 100");
    }

    @Test
    void aTimeWithNoOffsetNeedsAZone() throws IOException {
        assertThat(Ran.locus("", "validate", assignment("due: 2027-03-01 20:00"))
                        .err())
                .contains("due", "zone");
        assertThat(Ran.locus("", "validate", assignment("due: 2027-03-01 20:00\nzone: Mars"))
                        .err())
                .contains("zone", "Europe/Berlin");
        assertThat(Ran.locus(
                                "",
                                "grade",
                                assignment("due: 2027-03-01 20:00Z"),
                                file("line.fml", LINE),
                                "--submitted",
                                "2027-03-01 20:00")
                        .err())
                .contains("no offset");
    }

    /** Each row is a status and a time. It gives the scores, and then the warnings. */
    private List<String> graded(String terms, String... rows) throws IOException {
        StringBuilder sheet = new StringBuilder(WORKSHEET);
        for (int i = 0; i < rows.length; i++) {
            String name = List.of("Ada", "Bo", "Cy", "Di").get(i);
            file("class/%s_%d_assignsubmission_file/line.fml".formatted(name, 11 + i), LINE);
            String[] row = rows[i].split("@", -1);
            sheet.append("Participant %d,%s,77000%d,%s@x.edu,\"Submitted for grading%s\",,100,Yes,\"%s\",-,\n"
                    .formatted(11 + i, name, i, name, row[0], row[1]));
        }
        JsonNode reply = new ObjectMapper()
                .readTree(Ran.locus(
                                "",
                                "grade",
                                assignment(terms),
                                dir.resolve("class"),
                                "--sheet",
                                file("sheet.csv", sheet.toString()),
                                "--format",
                                "json")
                        .out());
        return Stream.concat(
                        reply.get("results")
                                .valueStream()
                                .map(result -> result.get("score").asText()),
                        reply.get("warnings").findValuesAsText("code").stream())
                .toList();
    }

    @Test
    void anExtensionFitsAnyIdentifier() throws IOException {
        String row = " - 2 days 12 hours late@Thursday, 6 May 2027, 12:00 PM";
        assertThat(graded(
                        "due: 2027-05-03T23:59+08:00\nextensions: {770000: &late 2027-05-09T00:00Z, bo@X.edu: *late, Cy: *late, 14: *late, Ed: *late}",
                        row,
                        row,
                        row,
                        row))
                .containsExactly("100", "100", "100", "100", "EXTENSION_UNUSED");
    }

    @Test
    void moodlesExtensionsAndOverridesCount() throws IOException {
        assertThat(graded(
                        "due: 2027-05-03T23:59+08:00",
                        " - 20 mins late - Extension granted until: Monday, 10 May 2027, 11:59 PM@Tuesday, 11 May 2027, 12:19 AM",
                        "@Friday, 7 May 2027, 9:00 PM",
                        " - 1 day 2 hours late@Wednesday, 12 May 2027, 2:30 AM",
                        " - 2 days late@Thursday, 6 May 2027, 12:29 AM"))
                .containsExactly("90", "100", "80", "70");
    }

    @Test
    void aWorksheetThatCallsNobodyLateHasNoDueTime() throws IOException {
        assertThat(graded(
                        "due: 2027-05-03T23:59+08:00", "@Friday, 7 May 2027, 9:00 PM", "@Monday, 3 May 2027, 9:00 PM"))
                .containsExactly("60", "100");
    }

    @Test
    void aWorksheetsTimeIsReadInTheSeasonOfTheExtension() throws IOException {
        assertThat(graded(
                        "due: 2027-03-26T23:59+01:00\nextensions: {11: 2027-03-30T23:59+02:00}",
                        " - 3 days 22 hours late@Tuesday, 30 March 2027, 11:30 PM"))
                .containsExactly("100");
    }

    @Test
    void anExtensionsNumberIsAParticipantsEvenIfAGroupHasItToo() throws IOException {
        file("class/Red_2_assignsubmission_file/line.fml", LINE);
        file("class/Blue_1_assignsubmission_file/line.fml", LINE);
        String row =
                "Participant %d,%s,Submitted for grading - 12 hours late,%s,,100,Yes,\"Tuesday, 4 May 2027, 12:00 PM\",-,\n";
        Path sheet = file(
                "sheet.csv",
                "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n"
                        + row.formatted(1, "Ada", "Red") + row.formatted(2, "Bo", "Blue"));
        assertThat(Ran.locus(
                                "",
                                "grade",
                                assignment("due: 2027-05-03T23:59+08:00\nextensions: {1: 2027-05-09T00:00Z}"),
                                dir.resolve("class"),
                                "--sheet",
                                sheet)
                        .out())
                .contains("Red,100", "Blue,90");
    }
}
