package dev.locus.service.http.intake;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;

/** Accepts connections, and closes slow ones. Jetty's idle timeout is not enough, because every byte resets it. */
public final class WatchedConnector extends ServerConnector {
    private static final long TICK_MS = 250;
    private static final long LEAST_IDLE_MS = 30_000;
    private static final int ACCEPT_QUEUE = 1_024;

    private final long periodMs;
    private final int mostConnections;
    private final Consumer<String> cutOff;

    /** {@code cutOff} receives the reason each time a connection is closed here. */
    public WatchedConnector(
            Server server, HttpConfiguration http, long periodMs, int mostConnections, Consumer<String> cutOff) {
        super(server, new HttpConnectionFactory(http));
        this.periodMs = periodMs;
        this.mostConnections = mostConnections;
        this.cutOff = cutOff;
        setAcceptQueueSize(ACCEPT_QUEUE);
        setIdleTimeout(Math.max(LEAST_IDLE_MS, 2 * periodMs));
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        WatchedEndPoint endPoint = new WatchedEndPoint(channel, selector, key, getScheduler());
        endPoint.setIdleTimeout(getIdleTimeout());
        return endPoint;
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        tick();
    }

    // At the connection limit, close an unused connection. If the new one were refused instead, many idle connections
    // could lock everyone out.
    @Override
    protected void onEndPointOpened(EndPoint opened) {
        super.onEndPointOpened(opened);
        if (getConnectedEndPoints().size() > mostConnections) {
            long now = System.nanoTime();
            connections()
                    .max(Comparator.comparingLong(connection -> connection.unservedFor(now)))
                    .ifPresent(oldest -> cut(oldest, "TOO_MANY_CONNECTIONS"));
        }
    }

    private void tick() {
        getScheduler().schedule(this::tick, TICK_MS, TimeUnit.MILLISECONDS);
        connections()
                .forEach(connection -> connection.disconnectedRequest(TICK_MS).ifPresent(RequestState::hangUp));
        connections().filter(connection -> connection.isTooSlow(periodMs)).forEach(slow -> cut(slow, "SLOW_CLIENT"));
    }

    private Stream<WatchedEndPoint> connections() {
        return getConnectedEndPoints().stream().filter(EndPoint::isOpen).map(WatchedEndPoint.class::cast);
    }

    private void cut(WatchedEndPoint connection, String reason) {
        cutOff.accept(reason);
        connection.close(new EofException(reason));
    }
}
