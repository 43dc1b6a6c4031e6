package dev.locus.service.http.intake;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.InetAddressSet;

/** The proxies that are trusted to report a caller's address. */
public final class Proxies {
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern IPV4 = Pattern.compile("(" + OCTET + "(?:\\." + OCTET + "){3})(?::\\d{1,5})?");
    private static final Pattern IPV6 = Pattern.compile("(?i)\\[?([0-9a-f]{0,4}:[0-9a-f:.]{1,40})(?:](?::\\d{1,5})?)?");
    private static final int NETWORK_BYTES = 8;

    private final InetAddressSet trusted = new InetAddressSet();

    /** Each is an address, or a range such as {@code 10.0.0.0/8}. */
    public Proxies(List<String> ranges) {
        for (String range : ranges) {
            try {
                trusted.add(
                        literal(range.split("/", -1)[0]).map(address -> range).orElseThrow());
            } catch (RuntimeException e) {
                throw new Rejection(Problem.INVALID_OPTION, "setting.proxy", range);
            }
        }
    }

    /**
     * The nearest address in the forwarding chain that is not a trusted proxy. The caller could have forged any address
     * before it.
     */
    String caller(Request request) {
        InetAddress address =
                ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
        if (trusted.test(address)) {
            String[] hops = String.join(",", request.getHeaders().getValuesList(HttpHeader.X_FORWARDED_FOR))
                    .split(",", -1);
            for (int i = hops.length - 1; i >= 0 && trusted.test(address); i--) {
                Optional<InetAddress> hop = literal(hops[i].strip());
                if (hop.isEmpty()) {
                    break;
                }
                address = hop.get();
            }
        }
        byte[] bytes = address.getAddress();
        // An IPv6 host can use any address of its network, so the whole network counts as one caller.
        return bytes.length > NETWORK_BYTES
                ? HexFormat.of().formatHex(bytes, 0, NETWORK_BYTES).replaceAll("(.{4})", "$1:") + ":/64"
                : address.getHostAddress();
    }

    // Only these two forms are parsed, because InetAddress would look any other up in the DNS.
    private static Optional<InetAddress> literal(String text) {
        Matcher four = IPV4.matcher(text);
        Matcher six = IPV6.matcher(text);
        try {
            return four.matches()
                    ? Optional.of(InetAddress.getByName(four.group(1)))
                    : six.matches() ? Optional.of(InetAddress.getByName("[" + six.group(1) + "]")) : Optional.empty();
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }
}
