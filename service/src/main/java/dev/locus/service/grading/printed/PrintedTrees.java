package dev.locus.service.grading.printed;

import dev.locus.source.RunContext;
import dev.locus.source.Span;
import dev.locus.source.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads trees that are printed in brackets, or with one indented node on each line. Other lines are taken to be debug
 * output, and are ignored.
 */
final class PrintedTrees {
    private static final Pattern WORD = Pattern.compile("[()]|[^\\s(),]++");
    // The indentation may consist of line-drawing characters, and a node may start with its token's kind.
    private static final Pattern NODE =
            Pattern.compile("((?:[\\s|│├└─]|(?<=\\|)[-_]++)*+)(?:[A-Za-z_]++[ \\t:]++)?(\\S++)\\s*+");
    private static final int TAB = 8;
    private static final int WORDS_A_CHECK = 1 << 10;
    private static final Map<String, String> OPERATORS = Map.of(
            "^", "**", "power", "**", "pow", "**", "plus", "+", "minus", "-", "neg", "-", "mul", "*", "div", "/");
    private static final Set<String> COURSE_WORDS =
            Set.of("+", "-", "*", "/", "**", "t", "pi", "e", "sin", "cos", "tan", "sqrt", "exp", "ln");

    /** A node that may yet get children. */
    private record Open(int index, int indent) {}

    private final Set<String> names;
    private final List<Tree> trees = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private List<Tree.Item> items = new ArrayList<>();
    private final RunContext context;
    private int words;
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
        if (brackets > 0 || line.stripLeading().startsWith("(")) {
            WORD.matcher(line).results().forEach(word -> bracketed(word.group()));
            return;
        }
        Matcher node = NODE.matcher(line);
        if (node.matches() && isNode(label(node.group(2)), line.substring(node.end(1), node.start(2)))) {
            String label = label(node.group(2));
            int indent =
                    node.group(1).chars().reduce(0, (width, c) -> c == '\t' ? width + TAB - width % TAB : width + 1);
            while (!open.isEmpty() && open.peek().indent() >= indent) {
                open.pop();
            }
            boolean leaf = label.equals("t")
                    || (PrintedNumber.parse(label) != null
                            && !Tree.ADDRESS.matcher(label).matches());
            add(label, !leaf, indent);
        }
    }

    private void bracketed(String word) {
        // One line may hold millions of words.
        if (++words % WORDS_A_CHECK == 0) {
            context.check(Span.START);
        }
        if (brackets == 0) {
            open.clear();
        }
        if (word.equals("(")) {
            brackets++;
        } else if (word.equals(")")) {
            brackets = Math.max(0, brackets - 1);
            while (!open.isEmpty() && open.peek().indent() > brackets) {
                open.pop();
            }
        } else {
            add(label(word), afterBracket, brackets);
        }
        afterBracket = word.equals("(");
    }

    private void add(String label, boolean takesChildren, int indent) {
        Open parent = open.peek();
        if (parent == null) {
            items = new ArrayList<>();
            trees.add(new Tree(items));
        } else {
            Tree.Item before = items.get(parent.index());
            items.set(parent.index(), new Tree.Item(before.label(), before.children() + 1));
        }
        if (takesChildren) {
            open.push(new Open(items.size(), indent));
        }
        items.add(new Tree.Item(label, 0));
    }

    // "matchtoken T" is a trace, but "FUNC sin" is a node.
    private boolean isNode(String label, String before) {
        boolean known = COURSE_WORDS.contains(label)
                || names.contains(label)
                || PrintedNumber.parse(label) != null
                || Tree.ADDRESS.matcher(label).matches();
        return known && (before.isEmpty() || PrintedToken.isKind(before.replaceAll("[\\s:]", "")));
    }

    private String label(String word) {
        return names.contains(word) ? word : OPERATORS.getOrDefault(word, word);
    }
}
