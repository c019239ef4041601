package dev.tickpool.server;

import static dev.tickpool.web.Scenarios.SLOW_TICK;
import static dev.tickpool.web.Scenarios.hero;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickpool.fixture.ManualPage;
import dev.tickpool.web.Reply;
import dev.tickpool.web.Wire;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeIT {
    @TempDir
    private Path data;

    @Test
    void theManualsRequestsPrintWhatTheirCommentsSay() throws Exception {
        assumeTrue(new ProcessBuilder("sh", "-c", "command -v curl && command -v jq")
                        .start()
                        .waitFor()
                == 0);
        String script = Stream.of("docs/service.md", "docs/jobs.md", "docs/operations.md")
                .flatMap(page -> ManualPage.read(Path.of(page)).blocks().stream())
                .map(ManualPage.Block::text)
                .filter(block -> block.contains("# → "))
                .collect(joining());
        List<String> promised = script.lines()
                .filter(line -> line.startsWith("# → "))
                .map(line -> line.substring("# → ".length()))
                .toList();

        try (Server server = Server.in(data)) {
            Path file = Files.writeString(data.resolve("walk.sh"), script.replace(":8080", ":" + server.port()));
            Process shell = new ProcessBuilder("sh", "-e", file.toString())
                    .redirectErrorStream(true)
                    .start();

            assertThat(shell.inputReader(UTF_8).lines()).isNotEmpty().isEqualTo(promised);
            assertThat(shell.waitFor()).isZero();
        }
    }

    @Test
    void aShutdownEndsStreamsAndKeepsTheTicksOfARunningStep() throws Exception {
        String world;
        long seen;
        try (Server server = Server.in(data)) {
            world = server.api().create(hero(SLOW_TICK));
            try (var stream = new Wire(server.port(), "GET", world + "/stream", "")) {
                stream.frameFrom(0);
                try (var step = new Wire(server.port(), "POST", world + "/step", "{\"ticks\": 10000000}")) {
                    seen = stream.frameFrom(1).get("tick").longValue();

                    server.shutDown();

                    assertThat(step.status()).isEqualTo(503);
                }
            }
            assertThat(server.errors()).isEmpty();
        }
        try (Server server = Server.in(data)) {
            Reply listed = server.api().get("/v1/worlds");
            assertThat(listed.whole("/items/0/tick")).isGreaterThanOrEqualTo(seen);
        }
    }

    @Test
    void listeningBeyondLoopbackWithoutATokenIsRefused() throws Exception {
        assertThat(Server.refusal(List.of("--data", data.toString(), "--host", "0.0.0.0")))
                .contains("TICKPOOL_TOKEN");
    }
}
