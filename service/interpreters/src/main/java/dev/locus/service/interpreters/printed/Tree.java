package dev.locus.service.interpreters.printed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An expression's tree as its nodes in pre-order, so that no depth of nesting needs recursion. */
record Tree(List<Tree.Item> items) {
    // The course's own program prints a function as its address.
    static final Pattern ADDRESS = Pattern.compile("(?:0x)?[0-9a-f]{6,16}");

    /** A node. {@code value} is that of a number or a constant, and otherwise NaN. */
    record Item(String label, int children, double value) {
        Item(String label, int children) {
            this(label, children, Double.NaN);
        }

        boolean isZero() {
            PrintedNumber number = children == 0 ? PrintedNumber.parse(label) : null;
            return number != null && number.value() == 0;
        }

        /** Whether the printed node means the same as this one. */
        boolean isPrintedAs(Item printed) {
            if (children != printed.children) {
                return false;
            } else if (label.equalsIgnoreCase(printed.label)) {
                return true;
            } else if (Double.isNaN(value)) {
                return children == 1
                        && Character.isLetter(label.charAt(0))
                        && ADDRESS.matcher(printed.label).matches();
            }
            PrintedNumber number = PrintedNumber.parse(printed.label);
            // An interpreter may have its own language's constants rather than the course's.
            double fuller = label.equalsIgnoreCase("pi") ? Math.PI : label.equalsIgnoreCase("e") ? Math.E : value;
            return number != null && (number.standsFor(value) || number.standsFor(fuller));
        }
    }

    /** In the one form that is compared: no plus signs or additions to 0, and each minus sign a subtraction from 0. */
    Tree canonical() {
        List<Item> canonical = new ArrayList<>();
        for (Item item : items) {
            if (item.isZero() && endsInSum(canonical)) {
                canonical.remove(canonical.size() - 1);
            } else if (item.label.equals("-") && item.children == 1) {
                canonical.addAll(List.of(new Item("-", 2), new Item("0", 0, 0)));
            } else if (item.label.length() > 1 && item.label.charAt(0) == '-' && item.children == 0) {
                canonical.addAll(List.of(new Item("-", 2), new Item("0", 0, 0), new Item(item.label.substring(1), 0)));
            } else if (!item.label.equals("+") || item.children != 1) {
                canonical.add(item);
            }
        }
        return new Tree(canonical);
    }

    private static boolean endsInSum(List<Item> items) {
        return !items.isEmpty() && items.get(items.size() - 1).equals(new Item("+", 2));
    }

    /** Both must be canonical. */
    boolean isPrintedAs(Tree printed) {
        return items.size() == printed.items.size()
                && IntStream.range(0, items.size()).allMatch(i -> items.get(i).isPrintedAs(printed.items.get(i)));
    }

    /** As in {@code (+ 1 (sin T))}. */
    String text() {
        StringBuilder text = new StringBuilder();
        Deque<Integer> unwritten = new ArrayDeque<>();
        for (Item item : items) {
            text.append(text.isEmpty() ? "" : " ")
                    .append(item.children > 0 ? "(" : "")
                    .append(item.label);
            int left = item.children;
            while (left == 0 && !unwritten.isEmpty()) {
                left = unwritten.pop() - 1;
                text.append(left == 0 ? ")" : "");
            }
            if (left > 0) {
                unwritten.push(left);
            }
        }
        return text.toString();
    }
}
