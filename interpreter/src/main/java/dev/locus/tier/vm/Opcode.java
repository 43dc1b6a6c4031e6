package dev.locus.tier.vm;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The instruction set. Opcodes are numbers and not an enum, because a switch on an enum needs two more loads for each
 * instruction. In a form, A, B and C are slots of the frame, K is a constant and N a plain number.
 */
final class Opcode {
    /** How the listing shows an instruction's operands. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    @interface Form {
        String value();
    }

    @Form("{A} = {B}")
    static final int MOVE = 0;

    @Form("{A} = {K}")
    static final int CONST = 1;

    @Form("{A} = global {GLOBAL}")
    static final int GLOBAL = 2;

    @Form("{A} to {B} = 0")
    static final int ZERO = 3;

    @Form("{A} = {B} + {C}")
    static final int ADD = 4;

    @Form("{A} = {B} - {C}")
    static final int SUB = 5;

    @Form("{A} = {B} * {C}")
    static final int MUL = 6;

    @Form("{A} = {B} / {C}")
    static final int DIV = 7;

    @Form("{A} = {B} + {K}")
    static final int ADD_K = 8;

    @Form("{A} = {B} - {K}")
    static final int SUB_K = 9;

    @Form("{A} = {B} * {K}")
    static final int MUL_K = 10;

    @Form("{A} = {B} / {K}")
    static final int DIV_K = 11;

    @Form("{A} = -{B}")
    static final int NEGATE = 12;

    @Form("{A} = {PRIMITIVE}")
    static final int APPLY = 13;

    @Form("go to {TARGET}")
    static final int JUMP = 14;

    @Form("{IF} {B} go to {TARGET}")
    static final int TEST = 15;

    @Form("{IF} {B} < {C} go to {TARGET}")
    static final int TEST_LT = 16;

    @Form("{IF} {B} <= {C} go to {TARGET}")
    static final int TEST_LE = 17;

    @Form("{IF} {B} == {C} go to {TARGET}")
    static final int TEST_EQ = 18;

    @Form("{IF} {B} < {K} go to {TARGET}")
    static final int TEST_LT_K = 19;

    @Form("{IF} {B} <= {K} go to {TARGET}")
    static final int TEST_LE_K = 20;

    @Form("{IF} {B} > {K} go to {TARGET}")
    static final int TEST_GT_K = 21;

    @Form("{IF} {B} >= {K} go to {TARGET}")
    static final int TEST_GE_K = 22;

    @Form("{IF} {B} == {K} go to {TARGET}")
    static final int TEST_EQ_K = 23;

    @Form("{A} = {B} += step; if not past the end go to {TARGET}")
    static final int FOR_NEXT = 24;

    @Form("go to {TARGET}")
    static final int LOOP = 25;

    @Form("")
    static final int CHARGE = 26;

    @Form("{A} = {CALL}")
    static final int CALL = 27;

    @Form("{B}")
    static final int RETURN = 28;

    @Form("value {N} = {B}")
    static final int PASS = 29;

    @Form("{A} = value {N}")
    static final int TAKE = 30;

    @Form("{A} = next of {B}; if there is one go to {TARGET}")
    static final int RESUME = 31;

    @Form("{B}")
    static final int YIELD = 32;

    @Form("")
    static final int FINISH = 33;

    @Form("{B}")
    static final int DROP = 34;

    // The dispatch loop hands these to the machine.
    @Form("({B}, {C})")
    static final int DRAW = 35;

    @Form("{SETTING}")
    static final int SET = 36;

    @Form("{A} = colour; colour = three from {B}")
    static final int TINT = 37;

    @Form("colour = {B}")
    static final int UNTINT = 38;

    @Form("three from {B}")
    static final int FOR_CHECK = 39;

    @Form("{A} = {B}; if there is no turn go to {TARGET}")
    static final int FOR_ENTER = 40;

    @Form("{A} = {GENERATOR}")
    static final int START = 41;

    @Form("")
    static final int RUN_COMPILED = 42;

    @Form("")
    static final int STOP = 43;

    @Form("")
    static final int NEW_STROKE = 44;

    @Form("{A} = {PRINT}")
    static final int PRINT = 45;

    private Opcode() {}
}
