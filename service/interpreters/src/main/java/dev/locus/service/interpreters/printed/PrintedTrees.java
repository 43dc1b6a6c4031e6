package dev.locus.service.interpreters.printed;

import dev.locus.source.RunContext;
import dev.locus.source.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads trees that are printed in brackets, or with one indented node on each line. Other lines are taken to be debug
 * output, and are ignored.
 */
final class PrintedTrees {
    private static final Pattern WORD = Pattern.compile("[()\\[\\]]|[^\\s()\\[\\],\"']++");
    // Square brackets start a tree only before a quoted label, as in JSON and Python, since "[info]" starts a log line.
    private static final Pattern OPENING =
            Pattern.compile("\\s*+(?:\\(|\\[\\s*+[\"'](?:[-+*/^]++|[a-z]{2,5}+)[\"']\\s*+,)");
    // The indentation may consist of line-drawing characters, and a node may start with its token's kind or a caption.
    private static final Pattern NODE =
            Pattern.compile("((?:[\\s|│├└─>]|(?<=\\|)[-_]++)*+)(?:([a-z_]++)[ \\t:]++)?(\\S++)\\s*+");
    // These are Python's ways to print a function and a member of an enum, and a function's name with empty brackets.
    private static final Pattern WRAPPED = Pattern.compile(
            "<(?:built-in function|function|ufunc) '?(\\w++)[^<>]*+>|(?<![\\w.])[a-z_]++(?:\\.|::)([a-z_]++)\\b|\\b([a-z]++)\\(\\)");
    // The course's node has a field OpCode. An interpreter that prints it gives a number or a function on a later line.
    private static final String OPCODE = "opcode";
    private static final Set<String> CAPTIONS = Set.of(OPCODE, "op", "operator", "node", "leaf");
    private static final Set<String> INCOMPLETE = Set.of("const_id", "const", "func");
    private static final int TAB = 8;
    private static final Map<String, String> OPERATORS = Map.of(
            "^", "**", "power", "**", "pow", "**", "plus", "+", "minus", "-", "neg", "-", "mul", "*", "div", "/", "log",
            "ln");
    private static final Set<String> COURSE_WORDS =
            Set.of("+", "-", "*", "/", "**", "t", "pi", "e", "sin", "cos", "tan", "sqrt", "exp", "ln");

    /** A node that may yet get children. */
    private record Open(int index, int indent, boolean isOpcode) {}

    private final Set<String> names;
    private final List<Tree> trees = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private List<Tree.Item> items = new ArrayList<>();
    private final RunContext context;
    private int brackets;
    private boolean afterBracket;

    private PrintedTrees(Set<String> names, RunContext context) {
        this.context = context;
        this.names = names;
    }

    /** {@code names} are the program's own labels, in lower case. */
    static List<Tree> parse(String printed, Set<String> names, RunContext context) {
        PrintedTrees reader = new PrintedTrees(names, context);
        PrintedLines.of(printed, context).forEach(line -> reader.line(Spelling.lower(line)));
        return reader.trees;
    }

    private void line(String line) {
        if (PrintedLines.isTrace(line)) {
            endIfComplete();
        } else if (brackets > 0 || OPENING.matcher(line).lookingAt()) {
            WORD.matcher(line).results().forEach(word -> bracketed(word.group()));
        } else {
            Matcher node = NODE.matcher(WRAPPED.matcher(line).replaceFirst("$1$2$3"));
            if (node.matches()) {
                int indent = node.group(1)
                        .chars()
                        .reduce(0, (width, c) -> c == '\t' ? width + TAB - width % TAB : width + 1);
                indented(indent, Objects.requireNonNullElse(node.group(2), ""), label(node.group(3)));
            }
        }
    }

    // Traces are indented by the depth of the parser, so the tree after one may start further in than the tree before.
    private void endIfComplete() {
        while (brackets == 0 && !open.isEmpty() && isFull(items.get(open.peek().index()))) {
            open.pop();
        }
    }

    private static boolean isFull(Tree.Item node) {
        return switch (node.label()) {
            case "+", "-", "*", "/", "**" -> node.children() >= 2;
            case "pi", "e" -> true;
            default -> node.children() >= 1;
        };
    }

    private void indented(int indent, String caption, String label) {
        boolean isOpcode = caption.equals(OPCODE);
        if (!isOpcode && !caption.isEmpty() && describesOpcode(indent, label)) {
            return;
        }
        if (isNode(label, caption) || (isOpcode && INCOMPLETE.contains(label))) {
            while (!open.isEmpty() && open.peek().indent() >= indent) {
                open.pop();
            }
            boolean leaf = label.equals("t")
                    || (PrintedNumber.parse(label) != null
                            && !Tree.ADDRESS.matcher(label).matches());
            add(label, !leaf || isOpcode, indent, isOpcode);
        }
    }

    // Whether the line is a further field of a node that was printed as its OpCode. It completes that node's label.
    private boolean describesOpcode(int indent, String label) {
        Open node =
                open.stream().filter(it -> it.indent() <= indent).findFirst().orElse(null);
        if (node == null || !node.isOpcode() || node.indent() != indent) {
            return false;
        }
        Tree.Item item = items.get(node.index());
        if (INCOMPLETE.contains(item.label()) && isNode(label, "")) {
            items.set(node.index(), new Tree.Item(label, item.children()));
        }
        return true;
    }

    private void bracketed(String word) {
        // One line may hold millions of words.
        context.poll();
        if (brackets == 0) {
            open.clear();
        }
        boolean opens = word.equals("(") || word.equals("[");
        if (opens) {
            brackets++;
        } else if (word.equals(")") || word.equals("]")) {
            brackets = Math.max(0, brackets - 1);
            while (!open.isEmpty() && open.peek().indent() > brackets) {
                open.pop();
            }
        } else {
            add(label(word), afterBracket, brackets, false);
        }
        afterBracket = opens;
    }

    private void add(String label, boolean takesChildren, int indent, boolean isOpcode) {
        Open parent = open.peek();
        if (parent == null) {
            items = new ArrayList<>();
            trees.add(new Tree(items));
        } else {
            Tree.Item before = items.get(parent.index());
            items.set(parent.index(), new Tree.Item(before.label(), before.children() + 1));
        }
        if (takesChildren) {
            open.push(new Open(items.size(), indent, isOpcode));
        }
        items.add(new Tree.Item(label, 0));
    }

    // "matchtoken T" is a trace, but "FUNC sin" is a node.
    private boolean isNode(String label, String caption) {
        boolean known = COURSE_WORDS.contains(label)
                || names.contains(label)
                || PrintedNumber.parse(label) != null
                || Tree.ADDRESS.matcher(label).matches();
        return known
                && (caption.isEmpty()
                        || CAPTIONS.contains(caption)
                        || !KindNames.meanings(caption).isEmpty());
    }

    private String label(String word) {
        return names.contains(word) ? word : OPERATORS.getOrDefault(word, word);
    }
}
