package dev.locus.service.lti;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.nimbusds.jwt.JWTClaimsSet;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.locus.service.course.Course;
import dev.locus.service.course.Passes;
import dev.locus.service.course.PublishedAssignment;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.store.Enrolment;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;

/** Locus as a platform's browser sees it: each step of a launch, as the page that answers it. */
public final class Tool {
    public static final String LAUNCH = "/lti/launch";

    private static final Duration TIME_TO_CHOOSE = Duration.ofMinutes(15);
    private static final long POLL_MS = 500;
    private static final long NONCE_SWEEP_MS = 600_000;
    private static final Template PAGE =
            Mustache.compiler().defaultValue("").compile(Text.resource("/dev/locus/service/lti/launch.html"));

    public final ToolKeys keys;

    private final Course course;
    private final Registrations platforms;
    private final Login login;

    /** It starts to send scores, and goes on until the course is closed. */
    public Tool(Course course, Registrations platforms) {
        this.course = course;
        this.platforms = platforms;
        PlatformClient client = new PlatformClient();
        keys = new ToolKeys(course.database);
        login = new Login(course, platforms, client);
        course.repeat(platforms::refresh, POLL_MS);
        course.repeat(new ScoreSender(course, platforms, new ScoreService(client, keys))::sendDue, POLL_MS);
        course.repeat(() -> course.database.change(tables -> tables.secrets().forgetOldNonces()), NONCE_SWEEP_MS);
    }

    /** The sources of a Content-Security-Policy that stand for the platforms. */
    public String origins() {
        return StringUtils.defaultIfEmpty(
                platforms.all().stream()
                        .flatMap(platform -> platform.ownOrigins().stream())
                        .distinct()
                        .collect(joining(" ")),
                "'none'");
    }

    public String login(Map<String, String> given, String toolUrl, Messages messages) {
        Login.Start start = login.start(given, toolUrl);
        return page(
                Map.of(
                        "step",
                        "login",
                        "state",
                        start.state(),
                        "next",
                        start.address(),
                        "heading",
                        messages.say("lti.opening")),
                messages);
    }

    public String launch(Map<String, String> given, String toolUrl, Messages messages) {
        Launch launch = login.finish(given, toolUrl);
        if (launch.isDeepLinking()) {
            return page(
                    Map.of(
                            "heading",
                            messages.say("lti.choose"),
                            "returnUrl",
                            launch.returnUrl(),
                            "choices",
                            course.catalog.all().stream()
                                    .map(published -> Map.of(
                                            "title",
                                            published.title(),
                                            "points",
                                            messages.say(
                                                    "report.points",
                                                    published.assignment().maxScore()),
                                            "token",
                                            link(launch, published, toolUrl)))
                                    .toList()),
                    messages);
        }
        Optional<PublishedAssignment> published =
                Optional.of(launch.assignment()).filter(name -> !name.isEmpty()).map(course.catalog::get);
        String pass =
                launch.isInstructor() ? course.passes.staffSession() : course.passes.session(enrol(launch, published));
        String path = published
                .map(it -> (launch.isInstructor() ? "/teach/" : "/learn/")
                        + URLEncoder.encode(it.name(), UTF_8).replace("+", "%20"))
                .orElse("/course");
        return page(
                Map.of(
                        "step",
                        "launch",
                        "state",
                        given.getOrDefault("state", ""),
                        "next",
                        path + "#pass=" + pass,
                        "heading",
                        messages.say("lti.opening"),
                        "refusal",
                        messages.say("lti.other.browser")),
                messages);
    }

    public static String refusal(Rejection why, Messages messages) {
        return page(Map.of("heading", messages.say(why.detail())), messages);
    }

    private Enrolment enrol(Launch launch, Optional<PublishedAssignment> published) {
        return course.database.write(tables -> {
            Enrolment student = tables.students().enrol(launch.platform().studentId(launch.subject()), launch.name());
            published.ifPresent(assignment -> launch.lineItem()
                    .ifPresent(column -> tables.outbox()
                            .add(
                                    assignment.name(),
                                    student.code(),
                                    column,
                                    launch.platform().name(),
                                    launch.subject())));
            return student;
        });
    }

    /** The Deep Linking response that adds this assignment to the course, with a column in its gradebook. */
    private String link(Launch launch, PublishedAssignment published, String toolUrl) {
        Map<String, Object> item = Map.of(
                "type",
                "ltiResourceLink",
                "title",
                published.title(),
                "url",
                toolUrl + LAUNCH,
                "custom",
                Map.of("assignment", published.name()),
                "lineItem",
                Map.of(
                        "scoreMaximum",
                        published.assignment().maxScore().doubleValue(),
                        "label",
                        published.title(),
                        "resourceId",
                        published.name()));
        return keys.sign(Passes.expiring(new JWTClaimsSet.Builder(), TIME_TO_CHOOSE)
                .issuer(launch.platform().clientId())
                .audience(launch.platform().issuer())
                .issueTime(Date.from(Instant.now()))
                .claim("nonce", UUID.randomUUID().toString())
                .claim(Launch.LTI + "message_type", "LtiDeepLinkingResponse")
                .claim(Launch.LTI + "version", Launch.VERSION)
                .claim(Launch.LTI + "deployment_id", launch.lti("deployment_id").asText())
                .claim(Launch.DEEP_LINKING + "content_items", List.of(item))
                .claim(
                        Launch.DEEP_LINKING + "data",
                        launch.linkSettings().path("data").textValue())
                .build());
    }

    private static String page(Map<String, Object> values, Messages messages) {
        Map<String, Object> model = new HashMap<>(Map.of("lang", messages.say("report.lang"), "choices", List.of()));
        model.putAll(values);
        return PAGE.execute(model);
    }
}
