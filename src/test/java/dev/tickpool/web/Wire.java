package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A request on a bare socket to the service under test, for clients that read slowly or hang up. */
public final class Wire implements AutoCloseable {
    /** A server-sent event. */
    public record Sent(String name, JsonNode data) {}

    private final Socket socket = new Socket();
    private final BufferedReader reader;

    /** HTTP/1.0, so that the answer is not cut into chunks. */
    public Wire(int port, String method, String path, String body) throws IOException {
        socket.setReceiveBufferSize(4_096);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        String request = "%s %s HTTP/1.0\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s"
                .formatted(method, path, body.length(), body);
        socket.getOutputStream().write(request.getBytes(UTF_8));
        reader = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    public int status() throws IOException {
        return Integer.parseInt(reader.readLine().split(" ", -1)[1]);
    }

    /** Null at the end of the stream. */
    public Sent nextEvent() throws IOException {
        String name = null;
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            if (line.startsWith("event: ")) {
                name = line.substring("event: ".length());
            } else if (line.startsWith("data: ")) {
                return new Sent(name, JsonMapper.shared().readTree(line.substring("data: ".length())));
            }
        }
        return null;
    }

    /** Reads on to the first frame at or past that tick. */
    public JsonNode frameFrom(long tick) throws IOException {
        while (true) {
            Sent sent = nextEvent();
            if (sent.name().equals("frame") && sent.data().get("tick").longValue() >= tick) {
                return sent.data();
            }
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
