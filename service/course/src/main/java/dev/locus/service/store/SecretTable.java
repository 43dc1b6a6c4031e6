package dev.locus.service.store;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Keys that all replicas share, and the nonces that have been used. */
public final class SecretTable {
    private final Handle handle;

    SecretTable(Handle handle) {
        this.handle = handle;
    }

    public record Secret(int number, Instant created, String content) {}

    /** Does nothing if another replica has made the one with this number. */
    public void add(String purpose, int number, String content) {
        handle.execute(
                "INSERT INTO secret VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                purpose,
                number,
                System.currentTimeMillis(),
                content);
    }

    /** The newest first. */
    public List<Secret> of(String purpose) {
        return handle.select("SELECT * FROM secret WHERE purpose = ? ORDER BY number DESC", purpose)
                .map(ConstructorMapper.of(Secret.class))
                .list();
    }

    public void deleteBefore(String purpose, int number) {
        handle.execute("DELETE FROM secret WHERE purpose = ? AND number < ?", purpose, number);
    }

    /** Returns false if it was used before. */
    public boolean useNonce(String nonce, Instant expires) {
        return handle.execute(
                        "INSERT INTO used_nonce VALUES (?, ?) ON CONFLICT DO NOTHING", nonce, expires.toEpochMilli())
                > 0;
    }

    public void forgetOldNonces() {
        handle.execute("DELETE FROM used_nonce WHERE expires < ?", System.currentTimeMillis());
    }
}
