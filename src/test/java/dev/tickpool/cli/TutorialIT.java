package dev.tickpool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.ManualPage;
import dev.tickpool.server.Server;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/tutorial.md: runs its commands, makes its edits, and looks for the output that it shows. */
class TutorialIT {
    private static final Pattern FILE_TO_EDIT = Pattern.compile("(?s).*`([\\w.]+)`:\n");

    @TempDir
    private Path folder;

    private String output = "";

    @Test
    void theTutorialLeadsFromInitToASizedPool() throws Exception {
        ManualPage tutorial = ManualPage.read(Path.of("docs/tutorial.md"));

        for (ManualPage.Block block : tutorial.blocks()) {
            String text = block.text();
            switch (block.language()) {
                case "sh" -> run(text);
                case "diff" -> edit(lastFileNamed(tutorial.text().substring(0, block.start())), text);
                default -> assertThat(words(output)).containsSubsequence(words(text));
            }
        }

        assertThat(folder.resolve("turret.html")).content().contains("pools.shots.peakActive");
    }

    private void run(String commands) throws Exception {
        output = "";
        for (String command : commands.lines().toList()) {
            if (command.startsWith("cd ")) {
                folder = folder.resolve(command.substring("cd ".length()));
            } else if (command.startsWith("tickpool serve ")) {
                serve(command.substring("tickpool serve ".length()).split(" ", -1));
            } else {
                var shell = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
                shell.environment()
                        .merge("PATH", Path.of("bin").toAbsolutePath() + File.pathSeparator, (path, bin) -> bin + path);
                // These runs are over before the JIT would have paid for its start.
                shell.environment().put("TICKPOOL_JIT", "off");
                shell.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
                Process process = shell.redirectErrorStream(true).start();
                output += new String(process.getInputStream().readAllBytes(), UTF_8);
                assertThat(process.waitFor()).as(output).isZero();
            }
        }
    }

    /** On a free port. */
    private void serve(String... words) throws IOException {
        var arguments = new ArrayList<>(List.of(words));
        arguments.set(0, folder.resolve(words[0]).toString());
        arguments.addAll(List.of("--data", folder.resolve("data").toString()));
        try (Server server = Server.start(arguments)) {
            assertThat(server.api().get("/v1/worlds").whole("/items/0/pools/shots/size"))
                    .isEqualTo(32);
        }
    }

    private Path lastFileNamed(String textBefore) {
        var named = FILE_TO_EDIT.matcher(textBefore);
        assertThat(named.lookingAt()).isTrue();
        return folder.resolve(named.group(1));
    }

    private static void edit(Path file, String diff) throws IOException {
        String text = Files.readString(file);
        assertThat(text).containsOnlyOnce(without("+", diff));
        Files.writeString(file, text.replace(without("+", diff), without("-", diff)));
    }

    private static String without(String sign, String diff) {
        return diff.lines()
                .filter(line -> !line.startsWith(sign))
                .map(line -> line.substring(1))
                .collect(joining("\n"));
    }

    /** Each line, however its columns are padded. */
    private static List<String> words(String text) {
        return text.lines().map(line -> line.strip().replaceAll(" +", " ")).toList();
    }
}
