package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.util.FileSystemUtils;

/**
 * The first release wrote these files, and every later one must open them, so they are never made again. Their world
 * has each kind of command: a reset, ten ticks at one unit a tick, types, a pool, spawns, a change, a return and
 * prerequisites, and then a step at two units a tick that failed in tick 31.
 */
class FormatOneTest extends ServiceTest {
    private static final Path FILES = Path.of("src/test/resources/format-1");

    /** Pinned: it is what that release computed. */
    private static final String HASH = "55436bb9995a9f08";

    @DynamicPropertySource
    static void openACopy(DynamicPropertyRegistry settings) throws IOException {
        Path copy = Files.createTempDirectory(Path.of("target"), "format-1");
        FileSystemUtils.copyRecursively(FILES.resolve("data"), copy);
        settings.add("tickpool.data", copy::toString);
    }

    @Test
    void theDataFolderOpens() {
        checkIsTheSameWorld("/v1/worlds/" + api.get("/v1/worlds").text("/items/0/id"));
    }

    @Test
    void theExportedFileImports() throws IOException {
        checkIsTheSameWorld(
                api.importWorld(Files.readString(FILES.resolve("world.json"))).world());
    }

    private void checkIsTheSameWorld(String world) {
        Reply summary = api.get(world);

        assertThat(summary.at("").has("readOnly")).as(summary.body()).isFalse();
        assertThat(summary.hash()).isEqualTo(HASH);
        assertThat(summary.whole("/pools/shots/refused")).isEqualTo(1);
        assertThat(api.get(world + "/actors/포탑").number("/x")).isEqualTo(10 + 20 * 2);
        assertThat(api.get(world + "/actors/drone").number("/x")).isEqualTo(0.5 + 20 * 2);
        assertThat(api.post(world + "/step", "{'input': {}}").tick()).isEqualTo(31);
    }
}
