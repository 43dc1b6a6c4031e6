package dev.locus.service.lti;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.locus.service.messages.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Makes every call that Locus makes. It refuses an address that is not the platform's own, and follows no redirect. */
public final class PlatformClient {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final int LONGEST_REPLY = 256 << 10;

    /** The platform answered, but not with success. */
    static final class Refusal extends IOException {
        private static final long serialVersionUID = 1;
        final int status;

        Refusal(int status, String body) {
            super("HTTP " + status + " " + Text.excerpt(body));
            this.status = status;
        }
    }

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();

    String get(Registration platform, URI address, String... headers) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(address);
        return send(platform, headers.length == 0 ? request : request.headers(headers));
    }

    String post(Registration platform, URI address, String body, String... headers) throws IOException {
        return send(
                platform,
                HttpRequest.newBuilder(address).headers(headers).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    static String form(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(joining("&"));
    }

    private String send(Registration platform, HttpRequest.Builder builder) throws IOException {
        // Canvas refuses a request without a User-Agent.
        HttpRequest request =
                builder.header("User-Agent", "Locus").timeout(TIMEOUT).build();
        if (!platform.owns(request.uri().toString())) {
            throw new IOException(
                    request.uri().getHost() + " is not one of the origins of the platform " + platform.name());
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        CompletableFuture<HttpResponse<Void>> exchange = client.sendAsync(
                request,
                HttpResponse.BodyHandlers.ofByteArrayConsumer(piece -> piece.ifPresent(
                        bytes -> body.write(bytes, 0, Math.min(bytes.length, LONGEST_REPLY - body.size())))));
        try {
            // The request's own timeout ends with the headers, and a body may come slowly.
            int status = exchange.get(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS).statusCode();
            if (status / 100 != 2) {
                throw new Refusal(status, body.toString(UTF_8));
            }
            return body.toString(UTF_8);
        } catch (ExecutionException | TimeoutException e) {
            throw new IOException(
                    request.uri().getHost() + " cannot be reached ("
                            + Objects.requireNonNullElse(e.getCause(), e)
                                    .getClass()
                                    .getSimpleName() + ")",
                    e);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            exchange.cancel(true);
        }
    }
}
