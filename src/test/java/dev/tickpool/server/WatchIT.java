package dev.tickpool.server;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.scenario.map.Maps;
import dev.tickpool.web.Api;
import dev.tickpool.web.Reply;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The server's side of {@code serve FILE --watch}. src/test/browser has the page's. */
@Timeout(300)
class WatchIT {
    @TempDir
    private Path folder;

    @Test
    void eachSaveReplaysTheWorldWithItsInputsAndABadOneKeepsIt() throws Exception {
        Path points = Files.createDirectory(folder.resolve("lib")).resolve("points.js");
        Files.writeString(points, "export default 1;");
        Files.writeString(folder.resolve("hero.js"), """
                import { Actor, world } from "tickpool";
                import points from "./lib/points.js";
                export default class extends Actor {
                  onTick() { if (world.input.fire) world.metrics.add("score", points); }
                }
                """);
        Path scenario = Files.writeString(
                folder.resolve("scenario.yaml"), "{ types: { Hero: { script: hero.js } }, actors: [{ type: Hero }] }");

        try (Server server = Server.start(List.of(scenario.toString(), "--watch", "--data", folder + "/data"))) {
            Api api = server.api();
            String world = "/v1/worlds/" + api.get("/v1/file").text("/world");
            api.step(world, 2);
            api.post(world + "/step", "{'ticks': 3, 'input': {'fire': true}}");

            // As some editors save: to another file, in another encoding, which is then renamed.
            Path temporary = Files.writeString(folder.resolve("points.tmp"), "export default 10;\r\n", UTF_16);
            save(api, () -> Files.move(temporary, points, REPLACE_EXISTING));
            assertThat(api.get(world).whole("/metrics/score")).isEqualTo(3 * 10);

            Reply broken = save(api, () -> Files.writeString(points, "\nexport default (;"));
            assertThat(broken.text("/error/script")).isEqualTo("lib/points.js");
            assertThat(broken.whole("/error/line")).isEqualTo(2);
            assertThat(broken.text("/errorSource")).endsWith("default (;");
            assertThat(api.step(world, 1).whole("/metrics/score")).isEqualTo(4 * 10);

            save(api, () -> Files.writeString(points, "export default 100;"));
            api.post("/v1/file/replay", "{'tick': 4}").expect(200);
            assertThat(api.get(world).whole("/metrics/score")).isEqualTo(2 * 100);

            api.delete(world);
            Reply anew = save(api, () -> Files.writeString(points, "export default 2;"));
            assertThat(api.get("/v1/worlds/" + anew.text("/world")).whole("/tick"))
                    .isZero();
            assertThat(server.errors()).contains("error: lib/points.js:2").doesNotContain("\tat ");
        }
    }

    @Test
    void aSaveOfABaseCountsToo() throws Exception {
        Path base = Files.createDirectory(folder.resolve("lib")).resolve("base.yaml");
        Files.writeString(base, "types: { A: {} }");
        Path stage = Files.writeString(folder.resolve("stage.yaml"), "extends: lib/base.yaml");

        try (Server server = Server.start(List.of(stage.toString(), "--watch", "--data", folder + "/data"))) {
            Api api = server.api();

            Reply saved = save(api, () -> Files.writeString(base, "{ types: { A: {} }, actors: [{ type: A }] }"));
            assertThat(api.get("/v1/worlds/" + saved.text("/world")).whole("/active"))
                    .isEqualTo(1);

            Reply broken = save(api, () -> Files.writeString(base, "seed: 2\ntikcs: 5\n"));
            assertThat(broken.text("/errorSource")).contains("tikcs: 5");
            assertThat(server.errors()).contains("lib/base.yaml:2");
        }
    }

    @Test
    void aSaveOfAMapOrOfItsTemplateCountsToo() throws Exception {
        String bat = Maps.objects("things", "<object name=\"bat\" template=\"bat.tx\"/>");
        Path map = Files.writeString(folder.resolve("cave.tmx"), Maps.drawn("111", bat));
        Path template = Files.writeString(folder.resolve("bat.tx"), "<template><object/></template>");
        Path scenario = Files.writeString(
                folder.resolve("scenario.yaml"),
                "{ map: { file: cave.tmx, solid: { walls: wall } }, types: { Bat: {} } }");

        try (Server server = Server.start(List.of(scenario.toString(), "--watch", "--data", folder + "/data"))) {
            Api api = server.api();

            Reply saved = save(api, () -> Files.writeString(map, Maps.drawn("1.1", bat)));
            assertThat(api.get("/v1/worlds/" + saved.text("/world")).whole("/active"))
                    .isEqualTo(2);

            saved = save(api, () -> Files.writeString(template, "<template><object type=\"Bat\"/></template>"));
            assertThat(api.get("/v1/worlds/" + saved.text("/world") + "/actors/bat")
                            .text("/type"))
                    .isEqualTo("Bat");
        }
    }

    @Test
    void aBadFileThatIsNotWatchedEndsTheCommand() throws Exception {
        Path scenario = Files.writeString(folder.resolve("scenario.yaml"), "name: a\ntikcs: 5\n");

        assertThat(Server.refusal(List.of(scenario.toString(), "--data", folder + "/data")))
                .contains("scenario.yaml:2", "ticks");
    }

    private static Reply save(Api api, Callable<?> write) throws Exception {
        long before = api.get("/v1/file").whole("/revision");
        write.call();
        while (api.get("/v1/file").whole("/revision") == before) {
            Thread.sleep(50);
        }
        return api.get("/v1/file");
    }
}
