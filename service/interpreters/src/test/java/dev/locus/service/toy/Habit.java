package dev.locus.service.toy;

/** A way of printing that the {@link Toy} can be given. None of them makes it wrong. */
enum Habit {
    NUMBERED_KINDS,
    KINDS_NUMBERED_BY_BISON,
    JSON_LINES,
    JSON_WITH_NUMBERED_KINDS,
    PYTHON_REPR,
    PYTHON_TUPLES,
    JAVA_TO_STRING,
    TABLE_WITH_BARS,
    ONE_STAR_FOR_POWER,
    NO_TEXT_FOR_ILLEGAL_CHARACTER,
    SUBTREES_TWICE,
    TRACES,
    FOUR_PIXELS,
    ERRORS_THROWN
}
