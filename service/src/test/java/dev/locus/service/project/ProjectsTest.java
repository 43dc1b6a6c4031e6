package dev.locus.service.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.archive.ArchiveNames;
import dev.locus.service.grading.model.Student;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "ann/a.py ann/b.py, ann",
        "ann/main.py ann/lexer/a.py ann/parser/a.py, ann",
        "ann/src/A.java, ann",
        "hw/ann/a.py hw/bo/a.py hw/cy.py, ann bo cy",
        "hw/ann_interpreter.zip hw/bo.7z hw/notes.md, ann_interpreter bo",
        "ann/a.c bo/report.pdf cy.cpp README.md, ann bo cy"
    })
    void aClassIsSortedByStudent(String files, String students) throws IOException {
        for (String file : files.split(" ", -1)) {
            FileUtils.touch(folder.resolve(file).toFile());
        }
        assertThat(Projects.ofClass(folder, new ArchiveNames(null)).students())
                .extracting(Student::id)
                .containsExactly(students.split(" ", -1));
    }
}
