package dev.locus.service.transport;

import java.util.function.Function;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Stands before the routes, and hands them a request only once it is whole, so that no route waits for a client. */
public final class Intake extends Handler.Wrapper {
    /** Hears of each request when its reply has gone, or its client has. */
    public interface Listener {
        void ended(Visit visit, Request request, Response response, boolean delivered);
    }

    private final Function<Request, Door> doors;
    private final Admission admission;
    private final Listener listener;

    public Intake(Function<Request, Door> doors, Admission admission, Listener listener) {
        this.doors = doors;
        this.admission = admission;
        this.listener = listener;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        WatchedEndPoint line = (WatchedEndPoint)
                request.getConnectionMetaData().getConnection().getEndPoint();
        line.requestBegan();
        Visit visit = admission.greet(request, response, doors.apply(request));
        request.setAttribute(Visit.ATTRIBUTE, visit);
        response.getHeaders().put(Visit.ID_HEADER, visit.id);
        Request.addCompletionListener(request, failure -> {
            visit.end();
            line.requestEnded();
            listener.ended(visit, request, response, failure == null);
        });
        Upload.read(request, visit, () -> {
            line.requestRead(visit);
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
