package dev.locus.service.lti;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.nimbusds.jwt.JWTClaimsSet;
import dev.locus.service.course.Passes;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.store.OutboxTable;
import dev.locus.service.views.Json;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** Posts scores to a platform's Assignment and Grade Services. */
final class ScoreService {
    private static final Duration ASSERTION_LIFE = Duration.ofMinutes(5);
    private static final String CANVAS = "https://canvas.instructure.com/lti/submission";
    private static final long USUAL_TOKEN_SECONDS = 3_600;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxxx").withZone(ZoneOffset.UTC);

    private record Token(String value, Instant renewAt) {}

    private record Grant(Registration platform, String scope) {}

    /**
     * What a gradebook is told.
     *
     * @param submitted when the work that counts came, or null if none has
     * @param isNewSubmission whether the platform is to note that the student has handed in, which it need do only once
     * @param isFirstScore whether any score in the cell is a teacher's
     */
    record Report(Grade grade, @Nullable Instant submitted, boolean isNewSubmission, boolean isFirstScore) {}

    private final PlatformClient client;
    private final ToolKeys keys;
    private final Map<Grant, Token> tokens = new ConcurrentHashMap<>();

    ScoreService(PlatformClient client, ToolKeys keys) {
        this.client = client;
        this.keys = keys;
    }

    /** A grade that needs a person is sent as pending, and one of work that was never handed in clears the cell. */
    void post(Registration platform, OutboxTable.Cell cell, Report report, Instant time) throws IOException {
        Grade grade = report.grade();
        boolean isMissing = grade.verdict() == Verdict.MISSING;
        ObjectNode score = JsonNodeFactory.instance
                .objectNode()
                .put("userId", cell.platformUser())
                .put("scoreMaximum", grade.maxScore())
                .put("timestamp", TIME.format(time))
                .put("activityProgress", isMissing ? "Initialized" : "Submitted")
                .put(
                        "gradingProgress",
                        isMissing ? "NotReady" : grade.score() == null ? "PendingManual" : "FullyGraded");
        Optional.ofNullable(grade.score()).ifPresent(given -> score.put("scoreGiven", given));
        // Without these, Canvas takes each score for a new submission made now, and a pending one clears the mark. With
        // prioritize_non_tool_grade it keeps any score that the cell has, even ours, so that is sent only with the
        // first.
        ObjectNode canvas = score.putObject(CANVAS)
                .put("new_submission", report.isNewSubmission())
                .put("preserve_score", grade.score() == null && !isMissing)
                .put("prioritize_non_tool_grade", report.isFirstScore());
        Optional.ofNullable(report.submitted()).map(TIME::format).ifPresent(submitted -> {
            score.putObject("submission").put("submittedAt", submitted);
            canvas.put("submitted_at", submitted);
        });
        URI address = below(platform, cell.lineItem(), "/scores");
        authorised(
                new Grant(platform, Launch.SCORE_SCOPE),
                token -> client.post(
                        platform,
                        address,
                        new String(Json.bytes(score), UTF_8),
                        "Content-Type",
                        "application/vnd.ims.lis.v1.score+json",
                        "Authorization",
                        token));
    }

    /** The share of full marks that the cell holds. It is empty if it holds none, or the platform will not say. */
    OptionalDouble read(Registration platform, OutboxTable.Cell cell) throws IOException {
        URI results = below(platform, cell.lineItem(), "/results");
        URI address = URI.create(results
                + (results.getRawQuery() == null ? "?" : "&")
                + PlatformClient.form(Map.of("user_id", cell.platformUser())));
        try {
            String reply = authorised(
                    new Grant(platform, Launch.RESULT_SCOPE),
                    token -> client.get(
                            platform,
                            address,
                            "Accept",
                            "application/vnd.ims.lis.v2.resultcontainer+json",
                            "Authorization",
                            token));
            return new ObjectMapper()
                    .readTree(reply)
                    .valueStream()
                    .filter(result -> result.path("userId").asText().equals(cell.platformUser())
                            && result.path("resultScore").isNumber())
                    .mapToDouble(result -> result.path("resultScore").asDouble()
                            / result.path("resultMaximum").asDouble(1))
                    .filter(Double::isFinite)
                    .findFirst();
        } catch (PlatformClient.Refusal refusal) {
            if (refusal.status >= 500 || refusal.status == 429) {
                throw refusal;
            }
            return OptionalDouble.empty();
        }
    }

    // A platform may forget a token before its time.
    private String authorised(Grant grant, IOFunction<String, String> call) throws IOException {
        try {
            return call.apply(token(grant));
        } catch (PlatformClient.Refusal refusal) {
            if (refusal.status != 401 || tokens.remove(grant) == null) {
                throw refusal;
            }
            return call.apply(token(grant));
        }
    }

    // The services are below the line item's path, and Moodle's line items have a query.
    private static URI below(Registration platform, String lineItem, String service) throws IOException {
        String address = lineItem.replaceFirst("/?(\\?|$)", service + "$1");
        if (!platform.owns(address)) {
            throw new IOException("The gradebook's address is not one of the origins of the platform " + platform.name()
                    + ": " + address);
        }
        return URI.create(address);
    }

    private String token(Grant grant) throws IOException {
        Token token = tokens.get(grant);
        if (token == null || token.renewAt().isBefore(Instant.now())) {
            token = fetchToken(grant.platform(), grant.scope());
            tokens.put(grant, token);
        }
        return "Bearer " + token.value();
    }

    private Token fetchToken(Registration platform, String scope) throws IOException {
        String assertion = keys.sign(Passes.expiring(new JWTClaimsSet.Builder(), ASSERTION_LIFE)
                .issuer(platform.clientId())
                .subject(platform.clientId())
                .audience(Objects.requireNonNullElse(
                        platform.tokenAudience(), platform.tokenUrl().toString()))
                .issueTime(Date.from(Instant.now()))
                .jwtID(UUID.randomUUID().toString())
                .build());
        JsonNode reply = new ObjectMapper()
                .readTree(client.post(
                        platform,
                        platform.tokenUrl(),
                        PlatformClient.form(Map.of(
                                "grant_type",
                                "client_credentials",
                                "client_assertion_type",
                                "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
                                "client_assertion",
                                assertion,
                                "scope",
                                scope)),
                        "Content-Type",
                        "application/x-www-form-urlencoded"));
        String value = reply.path("access_token").asText("");
        if (!value.matches("[!-~]+")) {
            throw new IOException("The platform gave no access token");
        }
        return new Token(
                value,
                Instant.now()
                        .plusSeconds(Math.min(
                                        USUAL_TOKEN_SECONDS,
                                        reply.path("expires_in").asLong(USUAL_TOKEN_SECONDS))
                                / 2));
    }
}
