package dev.locus.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;

/** A client that is only a socket, for what no HTTP library would do. */
public final class Wire implements AutoCloseable {
    private final Socket socket = new Socket();

    public Wire(int port) throws IOException {
        socket.setReceiveBufferSize(4 << 10);
        socket.setSoTimeout(120_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    public static String post(String path, String body) {
        return head(path, body.length()) + body;
    }

    public static String head(String path, int length) {
        return "POST " + path + " HTTP/1.1\r\nHost: x\r\nContent-Length: " + length + "\r\n\r\n";
    }

    public Wire send(String text) throws IOException {
        return send(text.getBytes(UTF_8));
    }

    public Wire send(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
        return this;
    }

    public void endSending() throws IOException {
        socket.shutdownOutput();
    }

    public InputStream in() throws IOException {
        return socket.getInputStream();
    }

    /** Everything until the server closes the connection. It resets it instead, if it has not read the whole request. */
    public String rest() throws IOException {
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        try {
            in().transferTo(received);
        } catch (SocketException reset) {
            if (received.size() == 0) {
                throw reset;
            }
        }
        return received.toString(StandardCharsets.ISO_8859_1);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
