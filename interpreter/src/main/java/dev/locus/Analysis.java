package dev.locus;

import dev.locus.lexer.Tokens;
import dev.locus.parser.ParseTree;
import dev.locus.parser.Program;
import dev.locus.semantic.CheckedProgram;
import org.jspecify.annotations.Nullable;

/** Every stage of a job that could be produced. */
public record Analysis(
        Outcome outcome,
        @Nullable Tokens tokens,
        @Nullable Program ast,
        @Nullable ParseTree parseTree,
        @Nullable CheckedProgram program) {}
