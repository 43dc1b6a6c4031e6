package dev.locus.service.http.intake;

import java.util.function.Function;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Runs before the routes, and passes a request on only when all of it has arrived, so that no route waits for a client.
 */
public final class Intake extends Handler.Wrapper {
    /** Is notified of each request when its reply has been sent, or its client has disconnected. */
    public interface Listener {
        void ended(RequestState state, Request request, Response response, boolean delivered);
    }

    private final Function<Request, RoutePolicy> policies;
    private final Admission admission;
    private final Listener listener;

    public Intake(Function<Request, RoutePolicy> policies, Admission admission, Listener listener) {
        this.policies = policies;
        this.admission = admission;
        this.listener = listener;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        WatchedEndPoint line = (WatchedEndPoint)
                request.getConnectionMetaData().getConnection().getEndPoint();
        line.requestBegan();
        RequestState state = admission.admit(request, response, policies.apply(request));
        request.setAttribute(RequestState.ATTRIBUTE, state);
        response.getHeaders().put(RequestState.ID_HEADER, state.id);
        Request.addCompletionListener(request, failure -> {
            state.end();
            line.requestEnded();
            listener.ended(state, request, response, failure == null);
        });
        BodyReader.read(request, state, () -> {
            // HTTP/1.0 clients often close their sending side and then wait for the reply,
            // so for them this is not a disconnect.
            line.requestRead(request.getConnectionMetaData().getHttpVersion() == HttpVersion.HTTP_1_0 ? null : state);
            route(request, response, callback);
        });
        return true;
    }

    private void route(Request request, Response response, Callback callback) {
        try {
            if (!super.handle(request, response, callback)) {
                Response.writeError(request, response, callback, HttpStatus.NOT_FOUND_404);
            }
        } catch (Exception | Error failure) {
            callback.failed(failure);
        }
    }
}
