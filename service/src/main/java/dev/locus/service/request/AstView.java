package dev.locus.service.request;

import dev.locus.lexer.TokenKind;
import dev.locus.parser.Branch;
import dev.locus.parser.Colour;
import dev.locus.parser.Expr;
import dev.locus.parser.Name;
import dev.locus.parser.Node;
import dev.locus.parser.Program;
import dev.locus.parser.Stmt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of the syntax tree as it is shown, in JSON and in text alike.
 *
 * @param fields each is a node, a text, a number, or a list of those
 */
public record AstView(String type, Map<String, Object> fields) {
    /** The nodes just below one. */
    public static List<Node> children(Node node) {
        return of(node).fields.values().stream()
                .<Object>flatMap(field -> field instanceof List<?> list ? list.stream() : Stream.of(field))
                .filter(Node.class::isInstance)
                .map(Node.class::cast)
                .toList();
    }

    static AstView of(Node node) {
        if (node instanceof Expr expr) {
            return expression(expr);
        } else if (node instanceof Stmt statement) {
            return statement(statement);
        } else if (node instanceof Branch<?> branch) {
            return view("Branch", "condition", branch.condition(), "result", branch.result());
        } else if (node instanceof Colour.Rgb rgb) {
            return view("Rgb", "red", rgb.red(), "green", rgb.green(), "blue", rgb.blue());
        } else if (node instanceof Colour.Named named) {
            return view("NamedColor", "name", named.name().text());
        }
        return view("Program", "statements", ((Program) node).statements());
    }

    private static AstView statement(Stmt statement) {
        if (statement instanceof Stmt.Origin origin) {
            return view("Origin", "x", origin.x(), "y", origin.y());
        } else if (statement instanceof Stmt.Scale scale) {
            return view("Scale", "x", scale.x(), "y", scale.y());
        } else if (statement instanceof Stmt.Rot rot) {
            return view("Rot", "angle", rot.angle());
        } else if (statement instanceof Stmt.Color color) {
            return view("Color", "color", color.colour());
        } else if (statement instanceof Stmt.Background background) {
            return view("Background", "color", background.colour());
        } else if (statement instanceof Stmt.Size size) {
            return view("Size", "diameter", size.diameter());
        } else if (statement instanceof Stmt.Draw draw) {
            return view("Draw", "x", draw.x(), "y", draw.y(), "color", draw.colour());
        } else if (statement instanceof Stmt.For loop) {
            return view(
                    "For",
                    "variable",
                    loop.variable().text(),
                    "from",
                    loop.from(),
                    "to",
                    loop.to(),
                    "step",
                    loop.step(),
                    "body",
                    loop.body());
        } else if (statement instanceof Stmt.Assign assign) {
            return view("Assign", "name", assign.name().text(), "value", assign.value());
        } else if (statement instanceof Stmt.CallStatement call) {
            return view("CallStatement", "call", call.call());
        }
        return control(statement);
    }

    private static AstView control(Stmt statement) {
        if (statement instanceof Stmt.Block block) {
            return view("Block", "statements", block.statements());
        } else if (statement instanceof Stmt.If choice) {
            return view("If", "branches", choice.branches(), "otherwise", choice.otherwise());
        } else if (statement instanceof Stmt.While loop) {
            return view("While", "condition", loop.condition(), "body", loop.body());
        } else if (statement instanceof Stmt.ForIn loop) {
            return view(
                    "ForIn", "variables", texts(loop.variables()), "generator", loop.generator(), "body", loop.body());
        } else if (statement instanceof Stmt.Def def) {
            return view("Def", "name", def.name().text(), "parameters", texts(def.parameters()), "body", def.body());
        } else if (statement instanceof Stmt.Return exit) {
            return view("Return", "value", exit.value());
        } else if (statement instanceof Stmt.Yield pause) {
            return view("Yield", "values", pause.values());
        }
        return view(statement.getClass().getSimpleName());
    }

    private static List<String> texts(List<Name> names) {
        return names.stream().map(Name::text).toList();
    }

    private static AstView expression(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return view("Number", "value", literal.value());
        } else if (expr instanceof Expr.Constant constant) {
            return view("Constant", "name", constant.name().text(), "value", constant.value());
        } else if (expr instanceof Expr.Variable variable) {
            return view("Variable", "name", variable.name().text());
        } else if (expr instanceof Expr.Unary unary) {
            return view("Unary", "operator", unary.operator().text(), "operand", unary.operand());
        } else if (expr instanceof Expr.Chain chain) {
            List<String> operators =
                    chain.operators().stream().map(TokenKind::text).toList();
            return view("Chain", "operators", operators, "operands", chain.operands());
        } else if (expr instanceof Expr.Conditional choice) {
            return view("Conditional", "branches", choice.branches(), "otherwise", choice.otherwise());
        } else if (expr instanceof Expr.Power power) {
            return view("Power", "base", power.base(), "exponent", power.exponent());
        }
        Expr.Call call = (Expr.Call) expr;
        return view("Call", "name", call.name().text(), "arguments", call.arguments());
    }

    private static AstView view(String type, @Nullable Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object value = namesAndValues[i + 1];
            if (value != null) {
                fields.put(String.valueOf(namesAndValues[i]), value);
            }
        }
        return new AstView(type, fields);
    }
}
