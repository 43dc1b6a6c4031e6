package dev.locus.service.grading.interpreter;

import dev.locus.service.grading.printed.PrintedStage;
import dev.locus.service.messages.Message;
import java.util.List;
import java.util.stream.Stream;

/** What is tested. Within a stage each topic is worth the same. No program has more than three statements. */
enum Topic {
    WORDS(PrintedStage.TOKENS),
    NUMBERS(PrintedStage.TOKENS),
    SYMBOLS(PrintedStage.TOKENS),
    POWER_TOKEN(PrintedStage.TOKENS),
    LETTER_CASE(PrintedStage.TOKENS),
    COMMENTS(PrintedStage.TOKENS),
    SPACING(PrintedStage.TOKENS),
    ERROR_TOKENS(PrintedStage.TOKENS),
    STATEMENTS(PrintedStage.TREES),
    PRECEDENCE(PrintedStage.TREES),
    LEFT_GROUPING(PrintedStage.TREES),
    POWER_GROUPING(PrintedStage.TREES),
    SIGNS(PrintedStage.TREES),
    CALLS(PrintedStage.TREES),
    NESTING(PrintedStage.TREES),
    MISSING_SEMICOLON(PrintedStage.TREES),
    SYNTAX_ERRORS(PrintedStage.TREES),
    LEXICAL_ERRORS(PrintedStage.TREES),
    ERROR_LINES(PrintedStage.TREES),
    DEFAULTS(PrintedStage.POINTS),
    LOOP_ENDS(PrintedStage.POINTS),
    ORIGIN_AND_SCALE(PrintedStage.POINTS),
    ROTATION(PrintedStage.POINTS),
    TRANSFORM_ORDER(PrintedStage.POINTS),
    SETTINGS(PrintedStage.POINTS),
    ARITHMETIC(PrintedStage.POINTS),
    FUNCTIONS(PrintedStage.POINTS),
    CURVES(PrintedStage.POINTS),
    Y_AXIS(PrintedStage.POINTS);

    final PrintedStage stage;

    Topic(PrintedStage stage) {
        this.stage = stage;
    }

    boolean mustBeRejected() {
        return this == MISSING_SEMICOLON || this == SYNTAX_ERRORS || this == LEXICAL_ERRORS || this == ERROR_LINES;
    }

    Message title() {
        return Message.of("check.topic." + name());
    }

    List<Fragment> programs(long seed) {
        SeededChoices random = new SeededChoices(seed, name());
        return switch (this) {
            case WORDS -> TokenPrograms.words(random);
            case NUMBERS -> TokenPrograms.numbers(random);
            case SYMBOLS -> TokenPrograms.symbols(random);
            case POWER_TOKEN -> TokenPrograms.power(random);
            case LETTER_CASE -> TokenPrograms.letterCase(random);
            case COMMENTS -> TokenPrograms.comments(random);
            case SPACING -> TokenPrograms.spacing(random);
            case ERROR_TOKENS -> TokenPrograms.errors(random);
            case STATEMENTS -> TreePrograms.statements(random);
            case PRECEDENCE -> TreePrograms.of(Expressions.precedence(random));
            case LEFT_GROUPING -> TreePrograms.of(Expressions.leftGrouping(random));
            case POWER_GROUPING -> TreePrograms.of(Expressions.powerGrouping(random));
            case SIGNS -> TreePrograms.of(Expressions.signs(random));
            case CALLS -> TreePrograms.of(Expressions.functions(random));
            case NESTING -> TreePrograms.of(Expressions.mixed(random));
            case MISSING_SEMICOLON -> TreePrograms.missingSemicolon(random);
            case SYNTAX_ERRORS -> TreePrograms.syntaxErrors(random);
            case LEXICAL_ERRORS -> TreePrograms.lexicalErrors(random);
            case DEFAULTS -> PointPrograms.defaults(random);
            case LOOP_ENDS -> PointPrograms.loopEnds(random);
            case ORIGIN_AND_SCALE -> PointPrograms.originAndScale(random);
            case ROTATION -> PointPrograms.rotation(random);
            case TRANSFORM_ORDER -> PointPrograms.order(random);
            case SETTINGS -> PointPrograms.settings(random);
            case ARITHMETIC ->
                PointPrograms.of(Stream.of(
                                Expressions.precedence(random),
                                Expressions.leftGrouping(random),
                                Expressions.powerGrouping(random),
                                Expressions.signs(random),
                                Expressions.mixed(random))
                        .flatMap(List::stream)
                        .toList());
            case FUNCTIONS -> PointPrograms.of(Expressions.functions(random));
            case CURVES -> PointPrograms.curves(random);
            // These are topics of their own only for interpreters that are marked by their pictures.
            case ERROR_LINES, Y_AXIS -> List.of();
        };
    }
}
