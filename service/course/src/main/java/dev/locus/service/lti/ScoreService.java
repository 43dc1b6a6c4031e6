package dev.locus.service.lti;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.nimbusds.jwt.JWTClaimsSet;
import dev.locus.service.course.Passes;
import dev.locus.service.grade.Grade;
import dev.locus.service.views.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Posts scores to a platform's Assignment and Grade Services. */
final class ScoreService {
    private static final Duration ASSERTION_LIFE = Duration.ofMinutes(5);
    private static final long USUAL_TOKEN_SECONDS = 3_600;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxxx").withZone(ZoneOffset.UTC);

    private record Token(String value, Instant renewAt) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Score(
            String userId,
            @Nullable BigDecimal scoreGiven,
            BigDecimal scoreMaximum,
            String timestamp,
            String activityProgress,
            String gradingProgress) {}

    private final PlatformClient client;
    private final ToolKeys keys;
    private final Map<Registration, Token> tokens = new ConcurrentHashMap<>();

    ScoreService(PlatformClient client, ToolKeys keys) {
        this.client = client;
        this.keys = keys;
    }

    /** A grade without a score is sent as one that waits for a person. */
    void post(Registration platform, String lineItem, String user, Grade grade, Instant time) throws IOException {
        // The scores are below the line item's path, and Moodle's line items have a query.
        String address = lineItem.replaceFirst("/?(\\?|$)", "/scores$1");
        if (!platform.owns(address)) {
            throw new IOException("The gradebook's address is not one of the origins of the platform " + platform.name()
                    + ": " + address);
        }
        Score score = new Score(
                user,
                grade.score(),
                grade.maxScore(),
                TIME.format(time),
                "Submitted",
                grade.score() == null ? "PendingManual" : "FullyGraded");
        try {
            client.post(
                    platform,
                    URI.create(address),
                    new String(Json.bytes(score), UTF_8),
                    "Content-Type",
                    "application/vnd.ims.lis.v1.score+json",
                    "Authorization",
                    "Bearer " + token(platform));
        } catch (PlatformClient.Refusal refusal) {
            if (refusal.status == 401) {
                tokens.remove(platform);
            }
            throw refusal;
        }
    }

    private String token(Registration platform) throws IOException {
        Token token = tokens.get(platform);
        if (token == null || token.renewAt().isBefore(Instant.now())) {
            token = fetchToken(platform);
            tokens.put(platform, token);
        }
        return token.value();
    }

    private Token fetchToken(Registration platform) throws IOException {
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
                                Launch.SCORE_SCOPE)),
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
