package dev.locus.service.lti;

import com.nimbusds.jwt.JWTClaimsSet;
import dev.locus.service.course.Passes;
import dev.locus.service.course.PublishedAssignment;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/** Answers a platform's request to choose an assignment. Canvas refuses an answer that is over five minutes old, so it is signed only once the choice is made. */
record DeepLinks(Passes passes, Registrations platforms, ToolKeys keys) {
    private static final String TICKET = "choice";
    private static final Duration TIME_TO_CHOOSE = Duration.ofHours(1);
    private static final Duration LIFE = Duration.ofMinutes(5);

    record Response(String returnUrl, String token) {}

    /** A signed note of the request, which the chooser sends back with the choice. */
    String ticket(Launch launch) {
        return passes.sign(
                TICKET,
                Passes.expiring(new JWTClaimsSet.Builder(), TIME_TO_CHOOSE)
                        .subject(launch.platform().name())
                        .claim("deployment", launch.lti("deployment_id").asText())
                        .claim("returnUrl", launch.returnUrl())
                        .claim("data", launch.linkSettings().path("data").textValue()));
    }

    /** The response that adds the assignment to the course, with a column in its gradebook. */
    Response respond(String ticket, Supplier<PublishedAssignment> choice, String toolUrl) {
        JWTClaimsSet request =
                passes.verify(ticket, TICKET).orElseThrow(() -> new Rejection(Problem.INVALID_LAUNCH, "lti.state"));
        Registration platform = platforms
                .named(request.getSubject())
                .orElseThrow(() -> new Rejection(Problem.INVALID_LAUNCH, "lti.state"));
        PublishedAssignment published = choice.get();
        Map<String, Object> item = Map.of(
                "type",
                "ltiResourceLink",
                "title",
                published.title(),
                "url",
                toolUrl + Tool.LAUNCH,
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
        return new Response(
                String.valueOf(request.getClaim("returnUrl")),
                keys.sign(Passes.expiring(new JWTClaimsSet.Builder(), LIFE)
                        .issuer(platform.clientId())
                        .audience(platform.issuer())
                        .issueTime(Date.from(Instant.now()))
                        .claim("nonce", UUID.randomUUID().toString())
                        .claim(Launch.LTI + "message_type", "LtiDeepLinkingResponse")
                        .claim(Launch.LTI + "version", Launch.VERSION)
                        .claim(Launch.LTI + "deployment_id", request.getClaim("deployment"))
                        .claim(Launch.DEEP_LINKING + "content_items", List.of(item))
                        .claim(Launch.DEEP_LINKING + "data", request.getClaim("data"))
                        .build()));
    }
}
