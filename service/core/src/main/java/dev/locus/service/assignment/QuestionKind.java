package dev.locus.service.assignment;

/**
 * A kind of question, such as a drawing. It is the way into a module that grades one sort of work. The module names its
 * class in {@code META-INF/services}, and nothing else in Locus needs to know it.
 *
 * <p>The kind reads a question into a {@link QuestionDefinition}, which says which files answer it. That prepares each
 * variant as a {@link PreparedQuestion}, which grades.
 */
public interface QuestionKind {
    /** The value of {@code type} in {@code assignment.yaml}. */
    String type();

    /** The resource that holds the JSON schema of its own fields: their {@code properties}, and those {@code required}. */
    String schema();

    /** Throws a {@link Rejection} that names the field, for a fault that the schema cannot state. */
    QuestionDefinition read(QuestionFields question);
}
