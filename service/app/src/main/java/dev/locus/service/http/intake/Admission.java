package dev.locus.service.http.intake;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;

/** Identifies the caller from a request's headers, and decides whether to admit the request. */
public final class Admission {
    private static final Pattern USABLE_ID = Pattern.compile("[\\w.-]{1,64}");

    private final Keys keys;
    private final Function<String, Optional<String>> members;
    private final Rates rates;
    private final Proxies proxies;
    private final MemoryBudget memory;

    private int working;
    private boolean closed;

    /** {@code members} names the bearer of a course's staff key or pass, which serves as a key for work. */
    public Admission(
            Keys keys, Function<String, Optional<String>> members, Rates rates, Proxies proxies, MemoryBudget memory) {
        this.keys = keys;
        this.members = members;
        this.rates = rates;
        this.proxies = proxies;
        this.memory = memory;
    }

    /** Stops admitting work, and waits for the admitted requests. Returns whether all of them were answered in time. */
    public synchronized boolean close(long timeoutMs) throws InterruptedException {
        closed = true;
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(timeoutMs);
        while (working > 0 && end - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
        }
        return working == 0;
    }

    /** Creates the state of a new request. If the request is not admitted, the state holds the reason. */
    RequestState admit(Request request, Response response, RoutePolicy policy) {
        boolean isJobe = policy.access() == RoutePolicy.Access.JOBE;
        Optional<String> holder = holder(request, policy.access());
        String caller = holder.orElseGet(() -> proxies.caller(request));
        RequestState state = new RequestState(id(request), caller, page(request), policy, memory.lease(caller));
        boolean lacksKey = policy.access().needsKey() && keys.required() && holder.isEmpty();
        // A request with a wrong key also counts against the rate limit, so that guessing keys is slow.
        long seconds = policy.access().isWork() || lacksKey ? rates.secondsToWait(caller) : 0;
        if (seconds > 0) {
            response.getHeaders().put(HttpHeader.RETRY_AFTER, seconds);
            state.refuse(new Rejection(Problem.RATE_LIMITED, "rate.limited", seconds).withStatus(isJobe ? 401 : 429));
        } else if (lacksKey) {

            state.refuse(new Rejection(isJobe ? Problem.FORBIDDEN : Problem.UNAUTHORIZED, "key.needed"));
        } else if (policy.access().isWork()) {
            if (enter()) {
                Request.addCompletionListener(request, failure -> leave());
            } else {
                response.getHeaders().put(HttpHeader.CONNECTION, "close");
                state.refuse(new Rejection(Problem.STOPPING, "stopping"));
            }
        }
        return state;
    }

    private Optional<String> holder(Request request, RoutePolicy.Access access) {
        String authorization = request.getHeaders().get(HttpHeader.AUTHORIZATION);
        Optional<String> key = keys.holder(authorization);
        if (access == RoutePolicy.Access.JOBE) {
            return key.or(() ->
                    Optional.ofNullable(request.getHeaders().get("X-API-KEY")).flatMap(keys::nameOf));
        }
        return access == RoutePolicy.Access.WORK
                ? key.or(() -> Keys.bearer(authorization).flatMap(members))
                : key;
    }

    private synchronized boolean enter() {
        working += closed ? 0 : 1;
        return !closed;
    }

    private synchronized void leave() {
        if (--working == 0) {
            notifyAll();
        }
    }

    // A client that names no page is told from the others at its address by its connection.
    private static String page(Request request) {
        String given = request.getHeaders().get(RequestState.PAGE_HEADER);
        return given != null && USABLE_ID.matcher(given).matches()
                ? given
                : "connection " + request.getConnectionMetaData().getId();
    }

    // Keep the request id that a proxy sent, so that its log can be matched with ours.
    private static String id(Request request) {
        String given = request.getHeaders().get(RequestState.ID_HEADER);
        return given != null && USABLE_ID.matcher(given).matches()
                ? given
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }
}
