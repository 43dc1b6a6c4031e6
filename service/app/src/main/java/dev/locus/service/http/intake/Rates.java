package dev.locus.service.http.intake;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A token bucket for each caller. */
public final class Rates {
    private static final int MOST_CALLERS = 50_000;

    private final @Nullable LoadingCache<String, Bucket> buckets;

    /** A rate of 0 is no limit. */
    public Rates(double perSecond, int burst) {
        if (perSecond == 0) {
            buckets = null;
            return;
        }
        Duration each = Duration.ofNanos((long) (1e9 / perSecond));
        buckets = Caffeine.newBuilder()
                .maximumSize(MOST_CALLERS)
                // After this time a bucket is full again, so dropping it changes nothing.
                .expireAfterAccess(each.multipliedBy(burst))
                .executor(Runnable::run)
                .build(caller -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(burst).refillGreedy(1, each))
                        .withNanosecondPrecision()
                        .build());
    }

    /** Counts a request. Returns 0 if it is allowed, and otherwise the whole seconds until the next one will be. */
    public long secondsToWait(String caller) {
        return buckets == null
                ? 0
                : (long) Math.ceil(
                        buckets.get(caller).tryConsumeAndReturnRemaining(1).getNanosToWaitForRefill() / 1e9);
    }
}
