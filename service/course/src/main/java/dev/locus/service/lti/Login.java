package dev.locus.service.lti;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.Resource;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.locus.service.course.Course;
import dev.locus.service.course.Passes;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * The OpenID Connect login with which every launch starts. Browsers drop cookies in a platform's frame, so the state is a signed
 * token that any replica can check, and the page ties it to the browser.
 */
final class Login {
    private static final String STATE = "login";
    private static final Duration LIFE = Duration.ofMinutes(5);
    private static final int CLOCK_SKEW_SECONDS = 60;
    private static final long KEYS_REFETCH_MS = 2_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Where the browser goes next, with this state. */
    record Start(Registration platform, String address, String state) {}

    private final Course course;
    private final Registrations platforms;
    private final PlatformClient client;
    private final Map<Registration, JWKSource<SecurityContext>> keys = new ConcurrentHashMap<>();

    Login(Course course, Registrations platforms, PlatformClient client) {
        this.course = course;
        this.platforms = platforms;
        this.client = client;
    }

    Start start(Map<String, String> given, String toolUrl) {
        String issuer = required(given, "iss");
        String clientId = given.getOrDefault("client_id", "");
        List<Registration> fitting = platforms.all().stream()
                .filter(each -> each.issuer().equals(issuer)
                        && (clientId.isEmpty() || each.clientId().equals(clientId)))
                .toList();
        if (fitting.size() != 1) {
            throw new Rejection(Problem.INVALID_LAUNCH, "lti.unknown", issuer, clientId);
        }
        Registration platform = fitting.get(0);
        String nonce = UUID.randomUUID().toString();
        String state = course.passes.sign(
                STATE,
                Passes.expiring(
                        new JWTClaimsSet.Builder()
                                .subject(platform.name())
                                .jwtID(nonce)
                                .claim("target", DigestUtils.sha256Hex(required(given, "target_link_uri"))),
                        LIFE));
        Map<String, String> query = new TreeMap<>(Map.of(
                "scope",
                "openid",
                "response_type",
                "id_token",
                "response_mode",
                "form_post",
                "prompt",
                "none",
                "client_id",
                platform.clientId(),
                "redirect_uri",
                toolUrl + Tool.LAUNCH,
                "login_hint",
                required(given, "login_hint"),
                "state",
                state,
                "nonce",
                nonce));
        Optional.ofNullable(given.get("lti_message_hint")).ifPresent(hint -> query.put("lti_message_hint", hint));
        return new Start(
                platform,
                platform.authUrl()
                        + (platform.authUrl().getRawQuery() == null ? "?" : "&")
                        + PlatformClient.form(query),
                state);
    }

    /** Throws a {@link Rejection} unless the platform signed this token for this login, and it has not been used. */
    Launch finish(Map<String, String> given, String toolUrl) {
        if (given.containsKey("error")) {
            throw new Rejection(
                    Problem.INVALID_LAUNCH, "lti.refused", given.getOrDefault("error_description", given.get("error")));
        }
        JWTClaimsSet state = course.passes
                .verify(required(given, "state"), STATE)
                .orElseThrow(() -> new Rejection(Problem.INVALID_LAUNCH, "lti.state"));
        Registration platform = platforms
                .named(state.getSubject())
                .orElseThrow(() -> new Rejection(Problem.INVALID_LAUNCH, "lti.state"));
        JWTClaimsSet claims = verified(platform, required(given, "id_token"), state.getJWTID());
        Launch.require("aud", claims.getAudience().equals(List.of(platform.clientId())));
        Launch.require(
                "azp", claims.getClaim("azp") == null || platform.clientId().equals(claims.getClaim("azp")));
        Launch.require(
                "iat",
                Duration.between(claims.getIssueTime().toInstant(), Instant.now())
                                .abs()
                                .compareTo(LIFE.plusSeconds(CLOCK_SKEW_SECONDS))
                        <= 0);
        Launch launch = new Launch(platform, JSON.valueToTree(claims.toJSONObject()));
        launch.check(toolUrl);
        Launch.require(
                "target_link_uri",
                launch.isDeepLinking()
                        || DigestUtils.sha256Hex(launch.lti("target_link_uri").asText())
                                .equals(state.getClaim("target")));
        if (!course.database.write(tables ->
                tables.secrets().useNonce(state.getJWTID(), Instant.now().plus(LIFE.multipliedBy(2))))) {
            throw new Rejection(Problem.INVALID_LAUNCH, "lti.replayed");
        }
        return launch;
    }

    private JWTClaimsSet verified(Registration platform, String token, String nonce) {
        DefaultJWTClaimsVerifier<SecurityContext> verifier = new DefaultJWTClaimsVerifier<>(
                platform.clientId(),
                new JWTClaimsSet.Builder()
                        .issuer(platform.issuer())
                        .claim("nonce", nonce)
                        .build(),
                new HashSet<>(List.of("exp", "iat")));
        verifier.setMaxClockSkew(CLOCK_SKEW_SECONDS);
        DefaultJWTProcessor<SecurityContext> processor = new DefaultJWTProcessor<>();
        processor.setJWSKeySelector(
                new JWSVerificationKeySelector<>(JWSAlgorithm.RS256, keys.computeIfAbsent(platform, this::keysOf)));
        processor.setJWTClaimsSetVerifier(verifier);
        try {
            JWTClaimsSet claims = processor.process(parsed(token), null);
            Launch.require("exp", claims.getExpirationTime() != null && claims.getIssueTime() != null);
            return claims;
        } catch (KeySourceException e) {
            throw new Rejection(Problem.BUSY, "lti.keys");
        } catch (ParseException | BadJOSEException | JOSEException e) {
            throw new Rejection(Problem.INVALID_LAUNCH, "lti.token", String.valueOf(e.getMessage()));
        }
    }

    // The library throws an unchecked exception for some texts that are no token.
    private static SignedJWT parsed(String token) throws ParseException {
        try {
            SignedJWT parsed = SignedJWT.parse(token);
            requireNonNull(parsed.getJWTClaimsSet());
            return parsed;
        } catch (RuntimeException malformed) {
            throw new ParseException("It is not a signed JWT", 0);
        }
    }

    // The set is cached, and is fetched again for a key that it lacks, so a platform may rotate its keys.
    private JWKSource<SecurityContext> keysOf(Registration platform) {
        return JWKSourceBuilder.create(
                        Uncheck.get(platform.keysUrl()::toURL),
                        url -> new Resource(client.get(platform, platform.keysUrl()), null))
                .refreshAheadCache(false)
                .rateLimited(KEYS_REFETCH_MS)
                .outageTolerant(true)
                .build();
    }

    private static String required(Map<String, String> given, String name) {
        return Optional.ofNullable(given.get(name))
                .filter(value -> !value.isEmpty())
                .orElseThrow(() -> new Rejection(Problem.INVALID_REQUEST, "lti.missing", name));
    }
}
