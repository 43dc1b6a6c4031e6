package dev.locus.service.http.intake;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * The API keys. Only their digests are stored, so that a key cannot be printed, and every comparison takes the same
 * time.
 */
public final class Keys {

    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+) *");

    private final List<byte[]> digests;

    private Keys(List<String> keys) {
        digests = keys.stream().map(key -> DigestUtils.sha256(key)).toList();
    }

    /** From a list with commas or line ends between the keys. A blank one means that no key is needed. */
    public static Keys parse(String list) {
        List<String> keys = Pattern.compile("[,\r\n]")
                .splitAsStream(list)
                .map(String::strip)
                .filter(key -> !key.isEmpty())
                .toList();
        if (keys.isEmpty() != list.isBlank() || !keys.stream().allMatch(key -> key.matches("[!-~]+"))) {
            throw new Rejection(Problem.INVALID_OPTION, "setting.keys");
        }
        return new Keys(keys);
    }

    public boolean required() {
        return !digests.isEmpty();
    }

    /** The name of the key in an {@code Authorization} header, if it is one of these: {@code key-1} is the first. */
    public Optional<String> holder(@Nullable String authorization) {
        return required() ? bearer(authorization).flatMap(this::nameOf) : Optional.empty();
    }

    /** The token in an {@code Authorization} header. */
    public static Optional<String> bearer(@Nullable String authorization) {
        return Optional.ofNullable(authorization)
                .map(BEARER::matcher)
                .filter(Matcher::matches)
                .map(bearer -> bearer.group(1));
    }

    public Optional<String> nameOf(String key) {
        byte[] given = DigestUtils.sha256(key);
        int found = 0;
        for (int i = 0; i < digests.size(); i++) {
            found = MessageDigest.isEqual(digests.get(i), given) ? i + 1 : found;
        }
        return found == 0 ? Optional.empty() : Optional.of("key-" + found);
    }
}
