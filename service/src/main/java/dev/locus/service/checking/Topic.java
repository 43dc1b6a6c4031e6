package dev.locus.service.checking;

import dev.locus.service.request.Phrase;
import dev.locus.service.stages.PrintedStage;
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
    DEFAULTS(PrintedStage.POINTS),
    LOOP_ENDS(PrintedStage.POINTS),
    ORIGIN_AND_SCALE(PrintedStage.POINTS),
    ROTATION(PrintedStage.POINTS),
    TRANSFORM_ORDER(PrintedStage.POINTS),
    SETTINGS(PrintedStage.POINTS),
    ARITHMETIC(PrintedStage.POINTS),
    FUNCTIONS(PrintedStage.POINTS),
    CURVES(PrintedStage.POINTS);

    final PrintedStage stage;

    Topic(PrintedStage stage) {
        this.stage = stage;
    }

    boolean mustBeRejected() {
        return this == MISSING_SEMICOLON || this == SYNTAX_ERRORS || this == LEXICAL_ERRORS;
    }

    Phrase title() {
        return Phrase.of("check.topic." + name());
    }

    List<Piece> programs(long seed) {
        Dice dice = new Dice(seed, name());
        return switch (this) {
            case WORDS -> TokenPrograms.words(dice);
            case NUMBERS -> TokenPrograms.numbers(dice);
            case SYMBOLS -> TokenPrograms.symbols(dice);
            case POWER_TOKEN -> TokenPrograms.power(dice);
            case LETTER_CASE -> TokenPrograms.letterCase(dice);
            case COMMENTS -> TokenPrograms.comments(dice);
            case SPACING -> TokenPrograms.spacing(dice);
            case ERROR_TOKENS -> TokenPrograms.errors(dice);
            case STATEMENTS -> TreePrograms.statements(dice);
            case PRECEDENCE -> TreePrograms.of(Expressions.precedence(dice));
            case LEFT_GROUPING -> TreePrograms.of(Expressions.leftGrouping(dice));
            case POWER_GROUPING -> TreePrograms.of(Expressions.powerGrouping(dice));
            case SIGNS -> TreePrograms.of(Expressions.signs(dice));
            case CALLS -> TreePrograms.of(Expressions.functions(dice));
            case NESTING -> TreePrograms.of(Expressions.mixed(dice));
            case MISSING_SEMICOLON -> TreePrograms.missingSemicolon(dice);
            case SYNTAX_ERRORS -> TreePrograms.syntaxErrors(dice);
            case LEXICAL_ERRORS -> TreePrograms.lexicalErrors(dice);
            case DEFAULTS -> PointPrograms.defaults(dice);
            case LOOP_ENDS -> PointPrograms.loopEnds(dice);
            case ORIGIN_AND_SCALE -> PointPrograms.originAndScale(dice);
            case ROTATION -> PointPrograms.rotation(dice);
            case TRANSFORM_ORDER -> PointPrograms.order(dice);
            case SETTINGS -> PointPrograms.settings(dice);
            case ARITHMETIC ->
                PointPrograms.of(Stream.of(
                                Expressions.precedence(dice),
                                Expressions.leftGrouping(dice),
                                Expressions.powerGrouping(dice),
                                Expressions.signs(dice),
                                Expressions.mixed(dice))
                        .flatMap(List::stream)
                        .toList());
            case FUNCTIONS -> PointPrograms.of(Expressions.functions(dice));
            case CURVES -> PointPrograms.curves(dice);
        };
    }
}
