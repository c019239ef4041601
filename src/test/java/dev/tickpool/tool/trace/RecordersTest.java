package dev.tickpool.tool.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickpool.job.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a small game with each compiled recorder, plays it and sizes its trace. Phaser's is among the browser tests. */
class RecordersTest {
    @TempDir
    Path folder;

    @Test
    void theHeaderRecordsAGameInCpp() throws Exception {
        String source = "src/test/recorders/game.cpp";
        run(compileCpp(source), folder.resolve("play.csv").toString());

        assertThePlayIsSized(source);
    }

    @Test
    void theHeaderOpensAWindowsPathThatIsNotAscii() throws Exception {
        String windows = "src/test/recorders/windows";

        run(compileCpp(windows + "/path.cpp", "-D_WIN32", "-isystem", windows), folder.toString());
    }

    @Test
    void theClassRecordsAGameInCSharp() throws Exception {
        String source = "src/test/recorders/Game.cs";
        String game = folder.resolve("game.exe").toString();
        run("mcs", "-warnaserror", "-out:" + game, "recorders/TickpoolTrace.cs", source);
        run("mono", game, folder.resolve("play.csv").toString());

        assertThePlayIsSized(source);
    }

    /** Gives the program's path. */
    private String compileCpp(String source, String... moreFlags) throws Exception {
        String program = folder.resolve("game").toString();
        var command = new ArrayList<>(List.of("g++", "-std=c++11", "-fno-exceptions", "-pthread", "-Irecorders"));
        command.addAll(List.of("-Wall", "-Wextra", "-Wshadow", "-pedantic", "-Werror"));
        command.addAll(List.of(moreFlags));
        command.addAll(List.of(source, "-o", program));
        run(command.toArray(String[]::new));
        return program;
    }

    private void assertThePlayIsSized(String source) throws Exception {
        var pools = new Workspace(folder)
                .tickpool("size", "./play.csv", "--json")
                .json()
                .get("pools");
        List<String> lines = Files.readAllLines(Path.of(source));
        int fire = IntStream.range(0, lines.size())
                        .filter(line -> lines.get(line).endsWith("// fire"))
                        .sum()
                + 1;

        // At the last shot: the 47 forgotten of the first 190, and the ten of the last second.
        assertThat(pools.get("shots, \"big\"").object())
                .containsEntry("needed", 57L)
                .containsEntry("spawned", 200L);
        assertThat(pools.get("shots, \"big\"").get("findings").items())
                .singleElement()
                .satisfies(leak -> {
                    assertThat(leak.object()).containsEntry("count", 50L).containsEntry("neededWithout", 10L);
                    assertThat(source).endsWith(leak.get("at").get("script").text());
                    assertThat(leak.get("at").get("line").number()).isEqualTo(fire);
                });
        assertThat(pools.get("ships").object()).containsEntry("needed", 1L).containsEntry("findings", List.of());
        // Six shells, of which each of two guns has three.
        assertThat(pools.get("shells").object()).containsEntry("needed", 3L).containsEntry("spawned", 6L);
    }

    private static void run(String... command) throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(bin -> Files.isExecutable(Path.of(bin).resolve(command[0]))),
                command[0] + " is not installed");
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
