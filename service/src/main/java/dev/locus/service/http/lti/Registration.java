package dev.locus.service.http.lti;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * One platform of {@code platforms.yaml}.
 *
 * @param name starts the identifier of each of its students, so it must never change
 * @param contexts the platform's courses that may launch this one
 * @param origins where else the platform is, beside the addresses here
 */
public record Registration(
        String name,
        String issuer,
        String clientId,
        List<String> deployments,
        List<String> contexts,
        URI authUrl,
        URI tokenUrl,
        URI keysUrl,
        @Nullable String tokenAudience,
        @Nullable List<URI> origins) {
    public Registration {
        if (Stream.of(name, issuer, clientId, deployments, contexts, authUrl, tokenUrl, keysUrl)
                .anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException(
                    "a platform needs name, issuer, clientId, deployments, contexts, authUrl, tokenUrl and keysUrl");
        } else if (!name.matches("[a-z][a-z0-9]{0,19}")) {
            throw new IllegalArgumentException("a name is up to 20 lower-case letters and digits");
        } else if (!addresses(authUrl, tokenUrl, keysUrl, origins).allMatch(Registration::isSecure)) {
            throw new IllegalArgumentException("an address must start with https://, unless it is on this machine");
        }
    }

    /** Where Locus may send a score or a browser, and who may show its pages in a frame. */
    public Set<String> ownOrigins() {
        return addresses(authUrl, tokenUrl, keysUrl, origins)
                .map(Registration::origin)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    boolean owns(String address) {
        try {
            URI uri = new URI(address);
            return isSecure(uri) && ownOrigins().contains(origin(uri));
        } catch (URISyntaxException e) {
            return false;
        }
    }

    /** A subject may be long, and two may differ only in case, so any but a plain one is hashed. */
    String studentId(String subject) {
        return name + "-"
                + (subject.matches("[a-z0-9-]{1,64}")
                        ? subject
                        : "_" + DigestUtils.sha256Hex(subject).substring(0, 32));
    }

    private static Stream<URI> addresses(URI auth, URI token, URI keys, @Nullable List<URI> more) {
        return Stream.concat(Stream.of(auth, token, keys), more == null ? Stream.empty() : more.stream());
    }

    private static boolean isSecure(@Nullable URI uri) {
        return uri != null
                && uri.getHost() != null
                && uri.getRawUserInfo() == null
                && ("https".equals(uri.getScheme())
                        || ("http".equals(uri.getScheme())
                                && uri.getHost().matches("localhost|127(\\.\\d+){3}|\\[::1]")));
    }

    private static String origin(URI uri) {
        boolean usualPort =
                uri.getPort() == -1 || uri.getPort() == (uri.getScheme().equals("https") ? 443 : 80);
        return uri.getScheme() + "://" + uri.getHost().toLowerCase(Locale.ROOT)
                + (usualPort ? "" : ":" + uri.getPort());
    }
}
