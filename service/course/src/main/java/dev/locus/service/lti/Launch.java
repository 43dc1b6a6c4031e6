package dev.locus.service.lti;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.course.Caller;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The claims of a launch whose signature is sound. */
record Launch(Registration platform, JsonNode claims) {
    static final String LTI = "https://purl.imsglobal.org/spec/lti/claim/";
    static final String DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/";
    static final String SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
    static final String RESULT_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly";
    static final String VERSION = "1.3.0";

    private static final String GRADE_SERVICE = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint";
    private static final int LONGEST_ID = 255;

    // Only a role in the course counts.
    // One at the institution, such as Instructor there, says nothing about this course.
    private static final String IN_COURSE = "(http://purl\\.imsglobal\\.org/vocab/lis/v2/membership[#/])?";
    private static final Pattern INSTRUCTOR = Pattern.compile(IN_COURSE + "Instructor(#\\w+)?");
    // Canvas gives an assistant the role Instructor too.
    private static final Pattern ASSISTANT = Pattern.compile(IN_COURSE + "(Instructor#)?TeachingAssistant\\w*");
    private static final Pattern LEARNER = Pattern.compile(IN_COURSE + "Learner(#\\w+)?");

    /** Checks what LTI 1.3 and Deep Linking 2.0 require beyond OpenID Connect, and that the launch is from this course. */
    void check(String toolUrl) {
        String type = lti("message_type").asText();
        require("message_type", type.equals("LtiResourceLinkRequest") || isDeepLinking());
        require("version", lti("version").asText().equals(VERSION));
        require(
                "deployment_id",
                platform.deployments().contains(lti("deployment_id").asText()));
        require("sub", isIdentifier(claims.path("sub")));
        require("roles", lti("roles").isArray());
        if (isDeepLinking()) {
            require("deep_link_return_url", platform.owns(returnUrl()));
            require("accept_types", texts(linkSettings().path("accept_types")).anyMatch("ltiResourceLink"::equals));
            require(
                    "accept_presentation_document_targets",
                    linkSettings().path("accept_presentation_document_targets").isArray());
        } else {
            require("target_link_uri", (lti("target_link_uri").asText() + "/").startsWith(toolUrl + "/"));
            require("resource_link", isIdentifier(lti("resource_link").path("id")));
        }
        String context = lti("context").path("id").asText();
        if (!platform.contexts().contains(context)) {
            throw new Rejection(Problem.FORBIDDEN, "lti.context", context);
        } else if (isDeepLinking() ? role() != Caller.Role.STAFF : role() == Caller.Role.NOBODY) {
            throw new Rejection(Problem.FORBIDDEN, isDeepLinking() ? "course.staff.only" : "lti.role");
        }
    }

    boolean isDeepLinking() {
        return lti("message_type").asText().equals("LtiDeepLinkingRequest");
    }

    Caller.Role role() {
        return has(ASSISTANT)
                ? Caller.Role.ASSISTANT
                : has(INSTRUCTOR) ? Caller.Role.STAFF : has(LEARNER) ? Caller.Role.STUDENT : Caller.Role.NOBODY;
    }

    /** The email address and the student number, as far as the platform shares them. */
    List<String> otherIds() {
        return Stream.of(claims.path("email"), lti("lis").path("person_sourcedid"))
                .filter(Launch::isIdentifier)
                .map(id -> id.asText().strip())
                .filter(id -> !id.isEmpty() && !id.startsWith("$"))
                .toList();
    }

    boolean mayReadResults() {
        return texts(claims.path(GRADE_SERVICE).path("scope")).anyMatch(RESULT_SCOPE::equals);
    }

    String subject() {
        return claims.path("sub").asText();
    }

    /** Empty if the platform does not share it. */
    String name() {
        return Text.excerpt(claims.path("name")
                .asText(claims.path("given_name").asText("") + " "
                        + claims.path("family_name").asText(""))
                .strip());
    }

    /** Empty for a link to the whole course. */
    String assignment() {
        return lti("custom").path("assignment").asText("");
    }

    /** The column of the gradebook, if Locus may post scores to it. */
    Optional<String> lineItem() {
        JsonNode service = claims.path(GRADE_SERVICE);
        return Optional.of(service.path("lineitem").asText(""))
                .filter(address -> address.matches("[!-~]{1,1000}")
                        && texts(service.path("scope")).anyMatch(SCORE_SCOPE::equals));
    }

    JsonNode linkSettings() {
        return claims.path(DEEP_LINKING + "deep_linking_settings");
    }

    String returnUrl() {
        return linkSettings().path("deep_link_return_url").asText();
    }

    JsonNode lti(String claim) {
        return claims.path(LTI + claim);
    }

    static void require(String claim, boolean holds) {
        if (!holds) {
            throw new Rejection(Problem.INVALID_LAUNCH, "lti.claim", claim);
        }
    }

    private boolean has(Pattern role) {
        return texts(lti("roles")).anyMatch(role.asMatchPredicate());
    }

    private static boolean isIdentifier(JsonNode value) {
        return value.isTextual() && value.asText().matches("[ -~]{1," + LONGEST_ID + "}");
    }

    private static Stream<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText);
    }
}
