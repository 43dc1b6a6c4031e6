package dev.locus.service.lti;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
        List<URI> origins) {
    /** Where Locus may send a score or a browser, and who may show its pages in a frame. */
    public Set<String> ownOrigins() {
        return Stream.concat(Stream.of(authUrl, tokenUrl, keysUrl), origins.stream())
                .map(Registration::origin)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    boolean owns(String address) {
        return secure(address)
                .map(Registration::origin)
                .filter(ownOrigins()::contains)
                .isPresent();
    }

    /** Empty if the text is no address, or is one that others on the network could read. */
    static Optional<URI> secure(String address) {
        try {
            return Optional.of(new URI(address)).filter(Registration::isSecure);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    /** A subject may be long, and two may differ only in case, so any but a plain one is hashed. */
    String studentId(String subject) {
        return name + "-"
                + (subject.matches("[a-z0-9-]{1,64}")
                        ? subject
                        : "_" + DigestUtils.sha256Hex(subject).substring(0, 32));
    }

    private static boolean isSecure(URI uri) {
        return uri.getHost() != null
                && uri.getRawUserInfo() == null
                && ("https".equals(uri.getScheme())
                        || ("http".equals(uri.getScheme())
                                && uri.getHost().matches("localhost|127(\\.\\d+){3}|\\[::1]")));
    }

    static String origin(URI uri) {
        boolean usualPort =
                uri.getPort() == -1 || uri.getPort() == (uri.getScheme().equals("https") ? 443 : 80);
        return uri.getScheme() + "://" + uri.getHost().toLowerCase(Locale.ROOT)
                + (usualPort ? "" : ":" + uri.getPort());
    }
}
