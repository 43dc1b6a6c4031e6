package dev.locus.lexer;

/** The kinds of token. Their names are what {@code /analyze} reports. */
public enum TokenKind {
    ORIGIN,
    SCALE,
    ROT,
    COLOR,
    BACKGROUND,
    IS,
    FOR,
    FROM,
    TO,
    STEP,
    DRAW,
    T,
    DEF,
    IF,
    THEN,
    ELSE,
    WHILE,
    BREAK,
    RETURN,
    YIELD,
    IN,
    AND,
    OR,
    NOT,
    OF,
    CLEAR,
    FUNC(false),
    CONST_ID(false),
    ID(false),
    NUM(false),
    SEMICOLON(";"),
    COMMA(","),
    L_BRACKET("("),
    R_BRACKET(")"),
    PLUS("+"),
    MINUS("-"),
    MUL("*"),
    DIV("/"),
    POWER("**"),
    L_BRACE("{"),
    R_BRACE("}"),
    ASSIGN("="),
    LT("<"),
    LE("<="),
    GT(">"),
    GE(">="),
    EQ("=="),
    NE("!="),
    COMMENT(false),
    ERR_TOKEN(false),
    NON_TOKEN(false);

    private final String text;
    private final boolean keyword;

    TokenKind() {
        this(true);
    }

    TokenKind(boolean keyword) {
        this.text = name();
        this.keyword = keyword;
    }

    TokenKind(String symbol) {
        this.text = symbol;
        this.keyword = false;
    }

    /** How a keyword or a symbol is written. */
    public String text() {
        return text;
    }

    public boolean isKeyword() {
        return keyword;
    }
}
