package dev.locus.service.assignment;

import dev.locus.service.runs.Isolates;
import dev.locus.service.settings.Field;
import java.math.BigDecimal;
import java.util.List;

/**
 * One question of {@code assignment.yaml}, as its {@link QuestionKind} is given it. It has been checked against the schema.
 *
 * @param field the whole question. {@code get} gives one of its fields, or the schema's default for it
 * @param isolates for a kind that must run FML to read its question
 */
public record QuestionFields(Field field, List<Parameter> parameters, Isolates isolates, AssignmentFiles files) {
    public BigDecimal points() {
        return field.get("points").number();
    }

    /** The text of the file in the assignment's folder that a field names. */
    public String fileText(Field name) {
        return files.text(name.text(), name.place());
    }

    public byte[] fileBytes(Field name) {
        return files.bytes(name.text(), name.place());
    }

    /** Throws a {@link Rejection} at the field, if a blank such as <code>{{hour}}</code> in the text is no parameter. */
    public void checkBlanks(String text, Field at) {
        Variant.BLANK.matcher(text).results().forEach(blank -> {
            if (parameters.stream().noneMatch(parameter -> parameter.name().equalsIgnoreCase(blank.group(1)))) {
                throw at.place().refusal("assignment.blank.unknown", blank.group());
            }
        });
    }
}
