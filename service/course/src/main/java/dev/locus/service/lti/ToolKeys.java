package dev.locus.service.lti;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.locus.service.store.Database;
import dev.locus.service.store.SecretTable;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The keys with which Locus signs for platforms. The newest signs, and the one before it stays published. */
public final class ToolKeys {
    private static final String PURPOSE = "lti";
    private static final int BITS = 2_048;

    private final Database database;

    public ToolKeys(Database database) {
        this.database = database;
    }

    public Map<String, Object> publicSet() {
        return new JWKSet(keys().stream().<JWK>map(RSAKey::toPublicJWK).toList()).toJSONObject();
    }

    /** Rotating twice removes a key that has leaked. */
    public void rotate() {
        int number = 1
                + database.read(tables -> tables.secrets().of(PURPOSE)).stream()
                        .mapToInt(SecretTable.Secret::number)
                        .max()
                        .orElse(0);
        add(number);
    }

    String sign(JWTClaimsSet claims) {
        RSAKey key = keys().get(0);
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256)
                        .type(JOSEObjectType.JWT)
                        .keyID(key.getKeyID())
                        .build(),
                claims);
        try {
            token.sign(new RSASSASigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    private List<RSAKey> keys() {
        List<SecretTable.Secret> stored =
                database.read(tables -> tables.secrets().of(PURPOSE));
        if (stored.isEmpty()) {
            add(1);
            return keys();
        }
        List<RSAKey> keys = new ArrayList<>();
        try {
            for (SecretTable.Secret secret : stored) {
                keys.add(RSAKey.parse(secret.content()));
            }
        } catch (ParseException e) {
            throw new IllegalStateException(e);
        }
        return keys;
    }

    private void add(int number) {
        try {
            String key = new RSAKeyGenerator(BITS)
                    .keyUse(KeyUse.SIGNATURE)
                    .algorithm(JWSAlgorithm.RS256)
                    .keyIDFromThumbprint(true)
                    .generate()
                    .toJSONString();
            database.change(tables -> {
                tables.secrets().add(PURPOSE, number, key);
                tables.secrets().deleteBefore(PURPOSE, number - 1);
            });
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }
}
