package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.course.Course;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.intake.BodyRule;
import dev.locus.service.http.intake.RoutePolicy;
import dev.locus.service.lti.Tool;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import io.javalin.http.Context;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The routes of LTI 1.3, and the course's pages, which a platform may show in a frame. */
record LtiRoutes(Course course, Callers callers, Tool tool, Supplier<String> toolUrl) {
    private static final BodyRule FORM = BodyRule.upTo(256 << 10, 8);
    private static final String HTML = "text/html; charset=utf-8";

    private interface Step {
        String page(Map<String, String> given, String toolUrl, Messages messages);
    }

    void addTo(Routes routes) {
        routes.get(Tool.LOGIN, RoutePolicy.Access.LAUNCH, ctx -> step(ctx, ctx.queryString(), tool::login));
        routes.post(
                Tool.LOGIN, RoutePolicy.Access.LAUNCH, json -> FORM, ctx -> step(ctx, Bodies.text(ctx), tool::login));
        routes.post(
                Tool.LAUNCH, RoutePolicy.Access.LAUNCH, json -> FORM, ctx -> step(ctx, Bodies.text(ctx), tool::launch));
        routes.post(
                Tool.CHOOSE, RoutePolicy.Access.LAUNCH, json -> FORM, ctx -> step(ctx, Bodies.text(ctx), tool::choose));
        routes.get("/lti/keys", RoutePolicy.Access.LAUNCH, ctx -> Callers.reply(ctx, course, tool.keys::publicSet));
        routes.post("/lti/keys/rotate", json -> FORM, ctx -> {
            callers.of(ctx).requireInstructor();
            Callers.reply(ctx, course, () -> {
                tool.keys.rotate();
                return tool.keys.publicSet();
            });
        });
        addPage(routes, "/course", Text.resource("/pages/course/index.html"));
        addPage(routes, "/learn/{name}", restarted("playground", "learn"));
        addPage(routes, "/teach/{name}", restarted("grading", "teach"));
    }

    private void step(Context ctx, @Nullable String form, Step step) {
        Map<String, String> given = Requests.pairs(form).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, second) -> first));
        Messages messages = Requests.messages(ctx);
        boolean isBrowser = Requests.headerLines(ctx, "Accept").stream().anyMatch(line -> line.contains("text/html"));
        Replies.send(ctx, course.async(() -> {
            try {
                return page(step.page(given, toolUrl.get(), messages));
            } catch (Rejection refusal) {
                if (!isBrowser) {
                    throw refusal;
                }
                Reply page = page(Tool.refusal(refusal, messages));
                return new Reply(refusal.status(), HTML, page.body(), page.headers(), refusal.code());
            }
        }));
    }

    /** One of the ordinary pages, with a script of the course in place of its own. */
    private static String restarted(String page, String script) {
        return Text.resource("/pages/" + page + "/index.html")
                .replace(
                        "<script type=\"module\" src=\"/assets/" + page + "/main.js\">",
                        "<link rel=\"stylesheet\" href=\"/assets/course/course.css\"><script type=\"module\" src=\"/assets/course/"
                                + script + ".js\">");
    }

    private void addPage(Routes routes, String path, String html) {
        routes.get(path, RoutePolicy.Access.OPEN, ctx -> Replies.send(ctx, page(html)));
    }

    private Reply page(String html) {
        return Reply.ok(HTML, html.getBytes(UTF_8))
                .with(Map.of(
                        "Cache-Control",
                        "no-store",
                        "Referrer-Policy",
                        "no-referrer",
                        "Content-Security-Policy",
                        Pages.policy(tool.origins())));
    }
}
