package dev.locus.service.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/** The pages and their files, from the jar. Browsers revalidate each file, so an upgrade never mixes old with new. */
final class Pages {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
            + " img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    private static final Map<String, String> PAGES = Map.of("/", "playground", "/grading", "grading", "/docs", "docs");
    private static final Map<String, String> TYPES = Map.of(
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml",
            "csv", "text/csv; charset=utf-8",
            "json", "application/json",
            "zip", "application/zip",
            "fml", "text/plain; charset=utf-8");

    // No part may start with a dot, so a path cannot climb out of its folder.
    private static final Pattern ASSET = Pattern.compile("(?!.*/\\.)([\\w-]+)/([\\w./-]+\\.(\\w+))");

    private final Map<String, String> libraries = Map.of(
            "codemirror", webjar("org.webjars.npm", "codemirror"), "swagger-ui", webjar("org.webjars", "swagger-ui"));

    void route(RoutesConfig routes) {
        PAGES.forEach((path, page) ->
                routes.get(path, ctx -> send(ctx, "/pages/" + page + "/index.html", "text/html; charset=utf-8")));
        routes.get("/assets/<path>", this::asset);
    }

    private void asset(Context ctx) throws IOException {
        Matcher path = ASSET.matcher(ctx.pathParam("path"));
        String type = path.matches() ? TYPES.get(path.group(3)) : null;
        if (type == null) {
            throw new NotFoundResponse();
        }
        send(ctx, libraries.getOrDefault(path.group(1), "/pages/" + path.group(1)) + "/" + path.group(2), type);
    }

    private static void send(Context ctx, String resource, String type) throws IOException {
        try (InputStream file = Pages.class.getResourceAsStream(resource)) {
            if (file == null) {
                throw new NotFoundResponse();
            }
            byte[] bytes = file.readAllBytes();
            CRC32C checksum = new CRC32C();
            checksum.update(bytes);
            // Javalin answers 304 when the request holds this tag.
            ctx.header("ETag", "W/\"%x-%x\"".formatted(bytes.length, checksum.getValue()))
                    .header("Cache-Control", "no-cache")
                    .header("Content-Security-Policy", POLICY)
                    .contentType(type)
                    .result(bytes);
        }
    }

    /** A webjar's folder holds its version, which is read from the webjar so that only the pom names it. */
    private static String webjar(String group, String name) {
        String description = "/META-INF/maven/" + group + "/" + name + "/pom.properties";
        try (InputStream file = Objects.requireNonNull(Pages.class.getResourceAsStream(description), description)) {
            Properties properties = new Properties();
            properties.load(file);
            return "/META-INF/resources/webjars/" + name + "/" + properties.getProperty("version");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
