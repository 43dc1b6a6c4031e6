package dev.locus.service.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.text.ParseException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;

/** An LTI 1.3 platform, written from the specifications: it signs launches, gives access tokens, and keeps a gradebook by Canvas's rules. */
public final class SmallPlatform implements AutoCloseable {
    public static final String LTI = "https://purl.imsglobal.org/spec/lti/claim/";
    public static final String ROLES = "http://purl.imsglobal.org/vocab/lis/v2/";
    public static final String SERVICE = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint";
    public static final String SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
    public static final String RESULTS = "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly";
    public static final String CLIENT = "locus-client";

    // Making a key can take a second, so platforms share the one that they start with.
    private static final RSAKey FIRST_KEY = newKey();

    /** The last score of each user. */
    public final Map<String, JsonNode> gradebook = new ConcurrentHashMap<>();

    public final CanvasGradebook canvas = new CanvasGradebook();

    /** Whatever the tool did against the specifications. */
    public final List<String> faults = new CopyOnWriteArrayList<>();

    private final Set<String> tokens = ConcurrentHashMap.newKeySet();
    private final Set<String> assertions = ConcurrentHashMap.newKeySet();
    private volatile RSAKey key = FIRST_KEY;
    private volatile Supplier<Web> tool;
    private HttpServer server;
    private int port;

    /** A login that the tool has started. */
    public record Started(String state, String nonce) {}

    public SmallPlatform() throws IOException {
        start();
    }

    public void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        port = server.getAddress().getPort();
        server.createContext("/keys", exchange -> reply(exchange, 200, new JWKSet(key.toPublicJWK()).toString()));
        server.createContext("/token", this::token);
        server.createContext("/items/1/scores", this::score);
        server.createContext("/mod/lti/services.php/items/1/scores", this::score);
        server.createContext(
                "/items/1/results",
                exchange -> reply(
                        exchange,
                        tokens.contains(RESULTS + exchange.getRequestHeaders().getFirst("Authorization")) ? 200 : 401,
                        canvas.results(
                                fields(exchange.getRequestURI().getRawQuery()).get("user_id"))));
        server.start();
    }

    public void stop() {
        server.stop(0);
    }

    @Override
    public void close() {
        stop();
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    /** {@code reach} gives a replica that is running, from which the tool's keys are fetched. */
    public void register(SmallCourse course, Supplier<Web> reach) throws IOException {
        tool = reach;
        Files.writeString(course.folder().resolve("platforms.yaml"), """
version: 1
platforms:
  - {name: lms, issuer: "URL", clientId: locus-client, deployments: [1], contexts: [compilers],
     authUrl: "URL/auth", tokenUrl: "URL/token", keysUrl: "URL/keys"}
""".replace("URL", url()));
    }

    /** For a browser: {@code /course} frames the tool and keeps its data, and {@code /auth} launches this user. */
    public void servePages(String toolUrl, String user, UnaryOperator<JWTClaimsSet.Builder> change) {
        server.createContext(
                "/course",
                exchange -> page(exchange, """
            <iframe width=1200 height=700 src="%1$s/lti/login?iss=%2$s&login_hint=h&target_link_uri=%1$s/lti/launch&%3$s"></iframe>
            <script>
            const kept = {};
            onmessage = ({ source, origin, data: { subject, message_id, key, value = kept[key] } }) =>
              source.postMessage({ subject: subject + '.response', message_id, key, value: (kept[key] = value) }, origin);
            </script>""".formatted(
                                toolUrl, url(), exchange.getRequestURI().getRawQuery())));
        server.createContext("/auth", exchange -> {
            Map<String, String> query = fields(exchange.getRequestURI().getRawQuery());
            Started login = new Started(query.get("state"), query.get("nonce"));
            page(exchange, """
            <form method=post action="%s/lti/launch"><input name=state value="%s"><input name=id_token value="%s">
                    <input name=lti_storage_target value=_parent></form>
            <script>document.forms[0].submit()</script>""".formatted(toolUrl, login.state(), sign(change.apply(claims(login, toolUrl, user)))));
        });
        server.createContext(
                "/back",
                exchange -> page(
                        exchange,
                        "<p id=chosen>"
                                + fields(new String(exchange.getRequestBody().readAllBytes(), UTF_8))
                                        .get("JWT")));
    }

    private static void page(HttpExchange exchange, String html) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", "text/html");
        reply(exchange, 200, "<link rel=icon href=data:,>" + html);
    }

    public void rotateKey() {
        key = newKey();
    }

    public void forgetTokens() {
        tokens.clear();
    }

    public Started login(Web web, String toolUrl) {
        Web.Got page = web.form(
                "/lti/login",
                Map.of(
                        "iss",
                        url(),
                        "client_id",
                        CLIENT,
                        "login_hint",
                        "h",
                        "lti_message_hint",
                        "a&b",
                        "target_link_uri",
                        toolUrl + "/lti/launch"));
        String next = next(page);
        Map<String, String> query = fields(URI.create(next).getRawQuery());
        assertThat(next).startsWith(url() + "/auth?");
        assertThat(query)
                .containsAllEntriesOf(Map.of(
                        "scope",
                        "openid",
                        "response_type",
                        "id_token",
                        "response_mode",
                        "form_post",
                        "prompt",
                        "none",
                        "client_id",
                        CLIENT,
                        "login_hint",
                        "h",
                        "lti_message_hint",
                        "a&b",
                        "redirect_uri",
                        toolUrl + "/lti/launch"));
        return new Started(query.get("state"), query.get("nonce"));
    }

    public JWTClaimsSet.Builder claims(Started login, String toolUrl, String user) {
        return new JWTClaimsSet.Builder()
                .issuer(url())
                .audience(CLIENT)
                .subject(user)
                .issueTime(Date.from(Instant.now()))
                .expirationTime(Date.from(Instant.now().plusSeconds(60)))
                .claim("nonce", login.nonce())
                .claim("name", "Name of " + user)
                .claim(LTI + "message_type", "LtiResourceLinkRequest")
                .claim(LTI + "version", "1.3.0")
                .claim(LTI + "deployment_id", "1")
                .claim(LTI + "target_link_uri", toolUrl + "/lti/launch")
                .claim(LTI + "resource_link", Map.of("id", "7"))
                .claim(LTI + "context", Map.of("id", "compilers"))
                .claim(LTI + "roles", List.of(ROLES + "membership#Learner"))
                .claim(LTI + "custom", Map.of("assignment", "hw"))
                .claim(SERVICE, Map.of("scope", List.of(SCOPE), "lineitem", url() + "/items/1?type=2"));
    }

    public String sign(JWTClaimsSet.Builder claims) {
        return sign(claims, key);
    }

    /** Under the id of the platform's own key, whichever key it is signed with. */
    public String sign(JWTClaimsSet.Builder claims, RSAKey with) {
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(), claims.build());
        try {
            token.sign(new RSASSASigner(with));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    public Web.Got launch(Web web, String toolUrl, String user, UnaryOperator<JWTClaimsSet.Builder> change) {
        Started login = login(web, toolUrl);
        return web.form(
                "/lti/launch",
                Map.of("state", login.state(), "id_token", sign(change.apply(claims(login, toolUrl, user)))));
    }

    public static String next(Web.Got page) {
        assertThat(page.status()).as(page.text()).isEqualTo(200);
        return Jsoup.parse(page.text()).select("#launch").attr("data-next");
    }

    public static String pass(Web.Got launched) {
        return next(launched).replaceFirst(".*#pass=", "");
    }

    /** The claims of a token, which must be signed by a key of the tool's published set. */
    public JWTClaimsSet fromTool(String text) throws ParseException, JOSEException {
        SignedJWT token = SignedJWT.parse(text);
        JWK signer = JWKSet.parse(tool.get().get("", "/lti/keys").text())
                .getKeyByKeyId(token.getHeader().getKeyID());
        if (signer == null || signer.isPrivate() || !token.verify(new RSASSAVerifier(signer.toRSAKey()))) {
            faults.add("a wrong signature");
        }
        return token.getJWTClaimsSet();
    }

    public static RSAKey newKey() {
        try {
            return new RSAKeyGenerator(2048).keyIDFromThumbprint(true).generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    private void token(HttpExchange exchange) throws IOException {
        Map<String, String> form = fields(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        try {
            JWTClaimsSet claims = fromTool(form.get("client_assertion"));
            if (!List.of(
                                    form.get("grant_type"),
                                    form.get("client_assertion_type"),
                                    form.get("scope").replace(RESULTS, SCOPE),
                                    claims.getSubject(),
                                    claims.getAudience())
                            .equals(List.of(
                                    "client_credentials",
                                    "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
                                    SCOPE,
                                    CLIENT,
                                    List.of(url() + "/token")))
                    || !assertions.add(claims.getJWTID())
                    || claims.getExpirationTime().toInstant().isBefore(Instant.now())) {
                faults.add("a wrong request for a token: " + claims);
            }
        } catch (ParseException | JOSEException toolIsAway) {
            reply(exchange, 400, "{}");
            return;
        }
        String token = UUID.randomUUID().toString();
        tokens.add(form.get("scope") + "Bearer " + token);
        reply(exchange, 200, "{\"access_token\": \"" + token + "\", \"token_type\": \"Bearer\", \"expires_in\": 3600}");
    }

    private void score(HttpExchange exchange) throws IOException {
        JsonNode score = new ObjectMapper().readTree(exchange.getRequestBody());
        JsonNode last = gradebook.get(score.path("userId").asText());
        if (!tokens.contains(SCOPE + exchange.getRequestHeaders().getFirst("Authorization"))) {
            reply(exchange, 401, "{}");
            return;
        } else if (!"type=2".equals(exchange.getRequestURI().getQuery())
                || !"application/vnd.ims.lis.v1.score+json"
                        .equals(exchange.getRequestHeaders().getFirst("Content-Type"))
                || !Stream.of("scoreMaximum", "activityProgress", "gradingProgress")
                        .allMatch(score::has)
                || (last != null && !time(score).isAfter(time(last)))) {
            faults.add("a score that is malformed or out of order: " + score);
        }
        CanvasGradebook.Answer answer = canvas.take(score);
        if (answer.status() == 200) {
            gradebook.put(score.path("userId").asText(), score);
        }
        reply(exchange, answer.status(), "{\"message\": \"" + answer.message() + "\"}");
    }

    private static OffsetDateTime time(JsonNode score) {
        return OffsetDateTime.parse(score.path("timestamp").asText());
    }

    private static Map<String, String> fields(String form) {
        return Stream.of(form.split("&", -1))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
    }

    private static void reply(HttpExchange exchange, int status, String json) throws IOException {
        exchange.sendResponseHeaders(status, json.length());
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(json.getBytes(UTF_8));
        }
    }
}
