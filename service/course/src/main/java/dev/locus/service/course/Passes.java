package dev.locus.service.course;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.locus.service.messages.Text;
import dev.locus.service.store.Database;
import dev.locus.service.store.Enrolment;
import java.security.SecureRandom;
import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Signed tokens that say who their bearer is. A personal link holds one, and a launch gives one. They are checked without the
 * database, so that a student's playground works while it is away.
 */
public final class Passes {
    private static final String PURPOSE = "passes";
    private static final Duration SESSION = Duration.ofHours(12);
    private static final int SECRET_BYTES = 32;
    private static final String KIND = "for";
    private static final String LINK = "link";

    /** {@code alias} stands for the bearer in logs and rate limits, and does not say who they are. */
    public record Pass(Caller caller, String alias) {}

    private final Database database;
    private final byte[] secret;
    private volatile Set<String> withdrawn = Set.of();

    public Passes(Database database) {
        this.database = database;
        byte[] fresh = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(fresh);
        secret = HexFormat.of().parseHex(database.write(tables -> {
            tables.secrets().add(PURPOSE, 1, HexFormat.of().formatHex(fresh));
            return tables.secrets().of(PURPOSE).get(0).content();
        }));
        refresh();
    }

    /** Learns of the links that were withdrawn, also by other processes. */
    public synchronized void refresh() {
        withdrawn = database.read(tables -> tables.students().withdrawnLinks());
    }

    /** It lasts until it is withdrawn, and is the same each time until then. */
    public String invitation(Enrolment student) {
        return sign("student", of(student));
    }

    public String session(Enrolment student) {
        return sign("student", expiring(of(student), SESSION));
    }

    /** For an instructor or an assistant. */
    public String staffSession(Caller staff) {
        return sign(
                Text.camelCase(staff.role()),
                expiring(
                        new JWTClaimsSet.Builder()
                                .subject(staff.name())
                                .claim(LINK, UUID.randomUUID().toString()),
                        SESSION));
    }

    public Optional<Pass> check(String token) {
        return verify(token, "student")
                .filter(claims -> !withdrawn.contains(String.valueOf(claims.getClaim(LINK))))
                .map(claims -> new Pass(
                        new Caller(Caller.Role.STUDENT, claims.getSubject()), "student-" + claims.getClaim(LINK)))
                .or(() -> staff(token, Caller.Role.STAFF))
                .or(() -> staff(token, Caller.Role.ASSISTANT));
    }

    private Optional<Pass> staff(String token, Caller.Role role) {
        String kind = Text.camelCase(role);
        return verify(token, kind)
                .map(claims -> new Pass(
                        new Caller(role, Objects.requireNonNullElse(claims.getSubject(), kind)),
                        kind + "-" + claims.getClaim(LINK)));
    }

    public static JWTClaimsSet.Builder expiring(JWTClaimsSet.Builder claims, Duration life) {
        return claims.expirationTime(Date.from(Instant.now().plus(life)));
    }

    /** A token of one {@code kind} is never taken for another. */
    public String sign(String kind, JWTClaimsSet.Builder claims) {
        SignedJWT token = new SignedJWT(
                new JWSHeader(JWSAlgorithm.HS256), claims.claim(KIND, kind).build());
        try {
            token.sign(new MACSigner(secret));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    /** Empty if it is not ours, is of another kind or has expired. */
    public Optional<JWTClaimsSet> verify(String text, String kind) {
        try {
            SignedJWT token = SignedJWT.parse(text);
            if (!token.verify(new MACVerifier(secret))) {
                return Optional.empty();
            }
            JWTClaimsSet claims = token.getJWTClaimsSet();
            Date end = claims.getExpirationTime();
            return Optional.of(claims)
                    .filter(it -> kind.equals(it.getClaim(KIND))
                            && (end == null || end.toInstant().isAfter(Instant.now())));
        } catch (ParseException | JOSEException | RuntimeException notOurs) {
            return Optional.empty();
        }
    }

    private static JWTClaimsSet.Builder of(Enrolment student) {
        return new JWTClaimsSet.Builder().subject(student.student().id()).claim(LINK, student.link());
    }
}
