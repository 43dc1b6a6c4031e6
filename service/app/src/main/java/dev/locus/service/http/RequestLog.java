package dev.locus.service.http;

import dev.locus.service.http.intake.Intake;
import dev.locus.service.http.intake.RequestState;
import dev.locus.service.messages.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/**
 * Counts and logs each finished request. It logs the route's name and never the path, because the path of a link
 * contains a user's program.
 */
record RequestLog(Metrics metrics, boolean written) implements Intake.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(RequestLog.class);
    private static final Set<Integer> OF_A_LIMIT = Set.of(413, 429, 503);

    @Override
    public void ended(RequestState state, Request request, Response response, boolean delivered) {
        long nanos = System.nanoTime() - request.getHeadersNanoTime();
        int status = response.getStatus();
        String code = state.code();
        metrics.request(state.policy.name(), status, nanos);
        if (code != null && OF_A_LIMIT.contains(status)) {
            metrics.limitMet(code);
        }
        // Successful health checks and requests for static files are not logged, because they would fill the log.
        if (!written || (!state.policy.access().isWork() && status < 400)) {
            return;
        }
        Map<String, String> fields = new HashMap<>();
        fields.put("requestId", state.id);
        fields.put("caller", state.caller);
        fields.put("route", state.policy.name());
        fields.put("status", Integer.toString(status));
        fields.put("ms", Text.millis(nanos));
        fields.put("bytes", Long.toString(Response.getContentBytesWritten(response)));
        if (code != null) {
            fields.put("code", code);
        }
        MDC.setContextMap(fields);
        LOG.info(delivered ? "Answered" : "Not delivered");
        MDC.clear();
    }
}
