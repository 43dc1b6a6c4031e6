package dev.locus.service.course;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import java.io.IOException;
import java.text.ParseException;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LaunchTest extends WithCourse {
    private static final String LTI = SmallPlatform.LTI;
    private static final String LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/";

    @Test
    void aLaunchWithAnyWrongOrMissingClaimIsRefused() {
        Map<String, Object> wrong = new HashMap<>(Map.of(
                "iss",
                "https://other.example",
                "aud",
                "another-tool",
                "nonce",
                "another",
                "sub",
                "x".repeat(256),
                "exp",
                Date.from(Instant.now().minusSeconds(120)),
                "iat",
                Date.from(Instant.now().plusSeconds(3_600))));
        wrong.putAll(Map.of(
                LTI + "message_type",
                "LtiSubmissionReviewRequest",
                LTI + "version",
                "1.1",
                LTI + "deployment_id",
                "2",
                LTI + "target_link_uri",
                web.base() + "/other",
                LTI + "resource_link",
                Map.of(),
                LTI + "roles",
                "Learner"));
        wrong.forEach((claim, value) -> {
            assertThat(launch("ann", claims -> claims.claim(claim, value)).code())
                    .as("wrong " + claim)
                    .isEqualTo("401 INVALID_LAUNCH");
            assertThat(launch("ann", claims -> claims.claim(claim, null)).code())
                    .as("no " + claim)
                    .isEqualTo("401 INVALID_LAUNCH");
        });
        assertThat(launch("ann", claims -> claims.audience(List.of(SmallPlatform.CLIENT, "another-tool")))
                        .status())
                .isEqualTo(401);
        assertThat(launch("ann", claims -> claims.claim("azp", "another-tool")).status())
                .isEqualTo(401);
        assertThat(launch(
                                "ann",
                                claims -> claims.claim(
                                        LTI + "roles", List.of(SmallPlatform.ROLES + "institution/person#Instructor")))
                        .status())
                .isEqualTo(403);
        assertThat(web.get(STAFF, "/students").ok().get("students")).isEmpty();
    }

    @Test
    void aLaunchThatIsWronglySignedOrReplayedIsRefused() throws JOSEException {
        SmallPlatform.Started login = platform.login(web, web.base());
        JWTClaimsSet.Builder claims = platform.claims(login, web.base(), "ann");
        SignedJWT symmetric = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), claims.build());
        symmetric.sign(new MACSigner(new byte[32]));
        for (String token : List.of(
                platform.sign(claims, SmallPlatform.newKey()),
                new PlainJWT(claims.build()).serialize(),
                symmetric.serialize(),
                "a.b.c",
                "bnVsbA.bnVsbA.bnVsbA")) {
            assertThat(web.form("/lti/launch", Map.of("state", login.state(), "id_token", token))
                            .code())
                    .isEqualTo("401 INVALID_LAUNCH");
        }
        assertThat(web.form(
                                "/lti/launch",
                                Map.of(
                                        "state",
                                        platform.login(web, web.base()).state(),
                                        "id_token",
                                        platform.sign(claims)))
                        .status())
                .isEqualTo(401);

        Map<String, String> sound = Map.of("state", login.state(), "id_token", platform.sign(claims));
        assertThat(SmallPlatform.next(web.form("/lti/launch", sound))).startsWith("/learn/hw#pass=");
        assertThat(web.form("/lti/launch", sound).text()).contains("already been used");
        assertThat(web.form(
                                "/lti/login",
                                Map.of("iss", "https://other.example", "login_hint", "h", "target_link_uri", "x"))
                        .status())
                .isEqualTo(401);
    }

    @Test
    @Tag("slow")
    void bothSidesMayRotateTheirKeys() {
        submit(student("ann"), SmallCourse.twice(SmallCourse.TWICE));
        awaitScore("ann", 40);
        platform.rotateKey();
        Web.until(
                "the platform's new key to be fetched",
                () -> launch("bob", claims -> claims).status() == 200);

        List<String> first = web.get("", "/lti/keys").ok().findValuesAsText("kid");
        assertThat(web.post(STAFF, "/lti/keys/rotate", Map.of()).ok().findValuesAsText("kid"))
                .hasSize(2)
                .containsAll(first);
        assertThat(web.post(STAFF, "/lti/keys/rotate", Map.of()).ok().findValuesAsText("kid"))
                .hasSize(2)
                .doesNotContainAnyElementsOf(first);
        platform.forgetTokens();
        submit(student("bob"), SmallCourse.twice("def twice(x) = 4;"));
        awaitScore("bob", 20);
    }

    @Test
    void anInstructorGetsASignedLinkForEachAssignment() throws ParseException, JOSEException {
        Function<String, UnaryOperator<JWTClaimsSet.Builder>> asking =
                back -> claims -> claims.claim(LTI + "message_type", "LtiDeepLinkingRequest")
                        .claim(
                                LINKING + "deep_linking_settings",
                                Map.of(
                                        "deep_link_return_url",
                                        back,
                                        "accept_types",
                                        List.of("ltiResourceLink"),
                                        "accept_presentation_document_targets",
                                        List.of("iframe"),
                                        "data",
                                        "opaque"));
        Document chooser = Jsoup.parse(launch(
                        "t",
                        claims -> asInstructor(
                                asking.apply(platform.url() + "/back").apply(claims)))
                .text());
        assertThat(chooser.select("input[name=JWT]"))
                .as("Canvas refuses a link that was signed long before it is sent")
                .isEmpty();
        Map<String, String> choice = Map.of(
                "ticket",
                chooser.select("input[name=ticket]").val(),
                "assignment",
                chooser.select("button").val());
        assertThat(web.form("/lti/choose", Map.of("ticket", student("ann"), "assignment", "hw"))
                        .status())
                .isEqualTo(401);
        Document page = Jsoup.parse(
                web.form(chooser.select("form").attr("action"), choice).text());
        JWTClaimsSet link = platform.fromTool(page.select("input[name=JWT]").val());
        assertThat(page.select("form").attr("action")).isEqualTo(platform.url() + "/back");
        assertThat(link.toJSONObject())
                .containsAllEntriesOf(Map.of(
                        "iss",
                        SmallPlatform.CLIENT,
                        "aud",
                        platform.url(),
                        LTI + "message_type",
                        "LtiDeepLinkingResponse",
                        LTI + "deployment_id",
                        "1",
                        LINKING + "data",
                        "opaque"));
        assertThat(link.getClaim(LINKING + "content_items").toString()).contains("assignment=hw", "scoreMaximum=100");

        assertThat(launch("ann", asking.apply(platform.url() + "/back")).status())
                .isEqualTo(403);
        assertThat(launch(
                                "t",
                                claims -> asInstructor(asking.apply("https://other.example/back")
                                        .apply(claims)))
                        .status())
                .isEqualTo(401);
    }

    @Test
    void aScoreGoesOnlyToThePlatformsOwnAddress() throws IOException {
        try (SmallPlatform stranger = new SmallPlatform()) {
            String ann = SmallPlatform.pass(launch(
                    "ann",
                    claims -> claims.claim(
                            SmallPlatform.SERVICE,
                            Map.of("scope", List.of(SmallPlatform.SCOPE), "lineitem", stranger.url() + "/items/1"))));
            submit(ann, SmallCourse.twice(SmallCourse.TWICE));
            Web.until("the score to be stuck", () -> !status().get("stuck").isEmpty());
            assertThat(status().at("/stuck/0/error").asText()).contains("not one of the origins");
        }
    }

    @Test
    void aStuckScoreIsShownAndGoesOnceThePlatformIsBack() throws IOException {
        String ann = student("ann");
        platform.stop();
        submit(ann, SmallCourse.twice(SmallCourse.TWICE));
        Web.until(
                "the score to be stuck",
                () -> status().at("/stuck/0/student").asText().equals("lms-ann"));
        submit(ann, SmallCourse.circle(web, ann, 1));
        platform.start();
        web.post(STAFF, HW + "/resend", Map.of()).ok();
        awaitScore("ann", 100);
        Web.until("an empty outbox", () -> status().get("scoresToSend").asInt() == 0);
    }
}
