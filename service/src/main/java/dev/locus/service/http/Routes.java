package dev.locus.service.http;

import dev.locus.service.transport.BodyRule;
import dev.locus.service.transport.Door;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.NotFoundResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** The one table of routes: for Javalin, and for the intake that stands before it. What is not in it needs a key. */
final class Routes {
    private static final Door UNKNOWN = new Door("unknown", Door.Access.WORK, BodyRule.NONE);
    private static final Door PREFLIGHT = new Door("preflight", Door.Access.OPEN, BodyRule.NONE);

    private record Route(
            HandlerType method, String path, Pattern pattern, Function<Request, Door> door, Handler handler) {}

    private final List<Route> routes = new ArrayList<>();

    void get(String path, Door.Access access, Handler handler) {
        Door door = new Door(path, access, BodyRule.NONE);
        add(HandlerType.GET, path, request -> door, handler);
        add(HandlerType.HEAD, path, request -> door, handler);
    }

    /** {@code body} is told whether the body is JSON. */
    void post(String path, Function<Boolean, BodyRule> body, Handler handler) {
        Door ofJson = new Door(path, Door.Access.WORK, body.apply(true));
        Door ofOther = new Door(path, Door.Access.WORK, body.apply(false));
        add(
                HandlerType.POST,
                path,
                request -> Bodies.isJson(request.getHeaders().get(HttpHeader.CONTENT_TYPE)) ? ofJson : ofOther,
                handler);
    }

    Door doorOf(Request request) {
        if (CrossOrigin.isPreflight(request.getMethod(), request.getHeaders().get("Access-Control-Request-Method"))) {
            return PREFLIGHT;
        }
        // Not decoded or normalised, because Javalin matches the path as it was sent.
        String path = Objects.requireNonNullElse(request.getHttpURI().getPath(), "");
        for (Route route : routes) {
            if (route.method.name().equals(request.getMethod())
                    && route.pattern.matcher(path).matches()) {
                return route.door.apply(request);
            }
        }
        return UNKNOWN;
    }

    void register(RoutesConfig config) {
        for (Route route : routes) {
            config.addHttpHandler(route.method, route.path, ctx -> {
                // Should the two ever match differently, no route runs behind another's door.
                if (!Requests.visit(ctx).door.name().equals(route.path)) {
                    throw new NotFoundResponse();
                }
                route.handler.handle(ctx);
            });
        }
    }

    private void add(HandlerType method, String path, Function<Request, Door> door, Handler handler) {
        String pattern =
                path.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]+").replaceAll("<\\w+>", ".+");
        routes.add(new Route(method, path, Pattern.compile(pattern + "/?"), door, handler));
    }
}
