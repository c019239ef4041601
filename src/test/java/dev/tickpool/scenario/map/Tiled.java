package dev.tickpool.scenario.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Debian's Tiled, at work in a folder. A test that uses it is skipped where it is not installed. */
record Tiled(Path folder) {
    Tiled {
        assumeTrue(Files.exists(Path.of("/usr/bin/tiled")), "needs tiled");
    }

    /** Has Tiled open a map or a tileset, and write it in the format that the new name's ending stands for. */
    String save(String from, String to) throws IOException, InterruptedException {
        String ending = to.substring(to.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String command = ending.startsWith("ts") ? "--export-tileset" : "--export-map";
        run("tiled", command, ending.endsWith("j") ? "json" : ending, from, to);
        return Files.readString(folder.resolve(to));
    }

    BufferedImage draw(String map) throws IOException, InterruptedException {
        run("tmxrasterizer", "--no-smoothing", map, "drawn.png");
        return ImageIO.read(folder.resolve("drawn.png").toFile());
    }

    private void run(String... command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("QT_QPA_PLATFORM", "offscreen");
        // The developer's own settings, such as embedding tilesets on export, stay out of it.
        builder.environment().put("XDG_CONFIG_HOME", folder.resolve("settings").toString());
        Process process = builder.start();
        String output = process.inputReader().readAllAsString();
        assertThat(process.waitFor())
                .as("%s%n%s", String.join(" ", command), output)
                .isZero();
    }
}
