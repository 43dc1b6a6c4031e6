package dev.locus.service.load;

import dev.locus.service.Jar;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Two real servers behind nginx, with the configuration that Compose mounts. Only its ports and folder are changed. */
public final class Cluster implements AutoCloseable {
    private static final List<String> HOSTS = List.of("127.0.0.2", "127.0.0.3");

    private final Path folder;
    private final Jar.Served[] replicas = new Jar.Served[HOSTS.size()];
    private final DatagramSocket names = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final int replicaPort = freePort();
    private final int port = freePort();
    private Process nginx;

    public Cluster(Path folder) throws IOException {
        this.folder = folder;
    }

    public static Optional<Path> nginx() {
        return Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":", -1))
                .map(place -> Path.of(place, "nginx"))
                .filter(Files::isExecutable)
                .findFirst();
    }

    public void start() throws IOException, InterruptedException {
        new Thread(this::answerNames).start();
        startReplica(0);
        startReplica(1);
        String configuration = Files.readString(Path.of("nginx.conf"))
                .replace("/tmp/", folder + "/")
                .replace("/dev/stdout", folder + "/access.log")
                .replace("resolver 127.0.0.11", "resolver 127.0.0.1:" + names.getLocalPort())
                .replace("listen 8080", "listen 127.0.0.1:" + port)
                .replace("locus:8080", "locus:" + replicaPort);
        Path file = Files.writeString(folder.resolve("nginx.conf"), configuration);
        // Started by root, nginx would hand its work to a user who cannot write to the folder.
        String settings = "daemon off; user " + System.getProperty("user.name") + ";";
        nginx = new ProcessBuilder(
                        nginx().orElseThrow().toString(), "-e", "stderr", "-c", file.toString(), "-g", settings)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("error.log").toFile())
                .start();
        while (!Files.exists(folder.resolve("nginx.pid"))) {
            if (nginx.waitFor(20, TimeUnit.MILLISECONDS)) {
                throw new IOException(Files.readString(folder.resolve("error.log")));
            }
        }
    }

    public URI uri() {
        return URI.create("http://127.0.0.1:" + port);
    }

    public Path log(int replica) {
        return folder.resolve("replica-" + replica + ".log");
    }

    /** Kills one replica under the crowd's load, brings it back, and then asks the other to stop. */
    public void loseEachReplica(Crowd crowd, int requestsBetween) throws IOException {
        crowd.awaitMore(requestsBetween);
        replicas[0].process().destroyForcibly().onExit().join();
        crowd.awaitMore(requestsBetween);
        startReplica(0);
        crowd.awaitMore(requestsBetween);
        replicas[1].close();
        crowd.awaitMore(requestsBetween);
    }

    public void stopReplicas() {
        Stream.of(replicas).filter(Objects::nonNull).forEach(Jar.Served::close);
    }

    @Override
    public void close() {
        if (nginx != null) {
            nginx.destroy();
            nginx.onExit().join();
        }
        stopReplicas();
        names.close();
    }

    private void startReplica(int number) throws IOException {
        replicas[number] = Jar.serve(
                "512m",
                Map.of(
                        "LOCUS_HOST",
                        HOSTS.get(number),
                        "LOCUS_PORT",
                        "" + replicaPort,
                        "LOCUS_TRUSTED_PROXIES",
                        "127.0.0.0/8"),
                log(number));
    }

    // Stands in for Docker's DNS (RFC 1035, 4.1). It goes on naming a dead replica, which is the harder case.
    private void answerNames() {
        try {
            while (!names.isClosed()) {
                DatagramPacket packet = new DatagramPacket(new byte[512], 512);
                names.receive(packet);
                ByteBuffer reply = ByteBuffer.wrap(packet.getData()).position(packet.getLength());
                reply.putShort(2, (short) 0x8180).putShort(6, (short) HOSTS.size());
                for (String host : HOSTS) {
                    reply.put(HexFormat.of().parseHex("c00c00010001000000010004"))
                            .put(InetAddress.getByName(host).getAddress());
                }
                names.send(new DatagramPacket(reply.array(), reply.position(), packet.getSocketAddress()));
            }
        } catch (IOException closed) {
            // The cluster has stopped.
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
