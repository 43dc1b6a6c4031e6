package dev.locus.service.interpreters.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ComplaintsTest {
    @Test
    void aProjectsOwnMessageIsToldFromAnException() {
        assertThat(List.of("KeyError: '?'", "java.lang.NullPointerException", "Exception in thread \"main\" x"))
                .allMatch(Complaints::isException);
        assertThat(List.of("Error: bad token", "Syntax Error: '?'", "line 1:10 mismatched input ';'"))
                .noneMatch(Complaints::isException);
    }
}
