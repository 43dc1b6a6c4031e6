package dev.locus.math;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Every operator and built-in function: the one table that all tiers compute from. */
public enum Primitive {
    ADD("+", 2),
    SUBTRACT("-", 2),
    MULTIPLY("*", 2),
    DIVIDE("/", 2),
    POWER("**", 2, StrictMath.class, "pow"),
    NEGATE("-", 1),
    LESS("<", 2),
    AT_MOST("<=", 2),
    GREATER(">", 2),
    AT_LEAST(">=", 2),
    EQUAL("==", 2),
    UNEQUAL("!=", 2),
    NOT("!", 1),
    SIN("sin", 1, Trig.class, "sin"),
    COS("cos", 1, Trig.class, "cos"),
    TAN("tan", 1),
    SQRT("sqrt", 1, Math.class, "sqrt"),
    EXP("exp", 1),
    LN("ln", 1, Logarithm.class, "ln"),
    ABS("abs", 1, Math.class, "abs"),
    FLOOR("floor", 1, Math.class, "floor"),
    CEIL("ceil", 1, Math.class, "ceil"),
    ROUND("round", 1, Arithmetic.class, "round"),
    SIGN("sign", 1, Math.class, "signum"),
    MIN("min", 2, Math.class, "min"),
    MAX("max", 2, Math.class, "max"),
    MOD("mod", 2, Arithmetic.class, "mod"),
    ASIN("asin", 1),
    ACOS("acos", 1),
    ATAN("atan", 1, Arctangent.class, "atan"),
    ATAN2("atan2", 2, Arctangent.class, "atan2"),
    SINH("sinh", 1),
    COSH("cosh", 1),
    TANH("tanh", 1),
    LOG10("log10", 1),
    HYPOT("hypot", 2);

    private static final Map<String, Primitive> FUNCTIONS = byName();

    private final String text;
    private final int arity;

    private final Class<?> owner;
    private final String method;

    Primitive(String text, int arity) {
        this(text, arity, StrictMath.class, text);
    }

    Primitive(String text, int arity, Class<?> owner, String method) {
        this.owner = owner;
        this.method = method;
        this.text = text;
        this.arity = arity;
    }

    /** The primitives that a program calls by name, keyed by their names in lower case. */
    public static Map<String, Primitive> functions() {
        return FUNCTIONS;
    }

    public String text() {
        return text;
    }

    public int arity() {
        return arity;
    }

    /**
     * The class that declares the static {@link #method} that {@link #apply} calls. It does not apply to the JVM's own
     * operators.
     */
    public Class<?> owner() {
        return owner;
    }

    public String method() {
        return method;
    }

    public boolean isComparison() {
        return compareTo(LESS) >= 0 && compareTo(UNEQUAL) <= 0;
    }

    /** Whether it takes much longer than comparing and copying its operands does. */
    public boolean isCostly() {
        return switch (this) {
            case POWER, SIN, COS, TAN, EXP, LN -> true;
            default -> compareTo(ASIN) >= 0;
        };
    }

    /** Computes the primitive. A unary primitive ignores {@code b}. */
    public double apply(double a, double b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case POWER -> StrictMath.pow(a, b);
            case NEGATE -> -a;
            case LESS -> Arithmetic.truth(a < b);
            case AT_MOST -> Arithmetic.truth(a <= b);
            case GREATER -> Arithmetic.truth(a > b);
            case AT_LEAST -> Arithmetic.truth(a >= b);
            case EQUAL -> Arithmetic.truth(a == b);
            case UNEQUAL -> Arithmetic.truth(a != b);
            case NOT -> Arithmetic.truth(!Arithmetic.isTrue(a));
            case SIN -> Trig.sin(a);
            case COS -> Trig.cos(a);
            case TAN -> StrictMath.tan(a);
            case SQRT -> Math.sqrt(a);
            case EXP -> StrictMath.exp(a);
            case LN -> Logarithm.ln(a);
            case ABS -> Math.abs(a);
            case FLOOR -> Math.floor(a);
            case CEIL -> Math.ceil(a);
            case ROUND -> Arithmetic.round(a);
            case SIGN -> Math.signum(a);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case MOD -> Arithmetic.mod(a, b);
            case ASIN -> StrictMath.asin(a);
            case ACOS -> StrictMath.acos(a);
            case ATAN -> Arctangent.atan(a);
            case ATAN2 -> Arctangent.atan2(a, b);
            case SINH -> StrictMath.sinh(a);
            case COSH -> StrictMath.cosh(a);
            case TANH -> StrictMath.tanh(a);
            case LOG10 -> StrictMath.log10(a);
            case HYPOT -> StrictMath.hypot(a, b);
        };
    }

    private static Map<String, Primitive> byName() {
        Map<String, Primitive> functions = new LinkedHashMap<>();
        for (Primitive primitive : values()) {
            if (Character.isLetter(primitive.text.charAt(0))) {
                functions.put(primitive.text, primitive);
            }
        }
        return Collections.unmodifiableMap(functions);
    }
}
