package dev.tickpool.cli;

import static dev.tickpool.cli.Invocation.tickpool;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** For tests that write a project into a folder, with its scenario in {@code game/}. */
abstract class InProject {
    @TempDir
    Path folder;

    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path scenarioOf(String script) {
        return write("game/s.yaml", "{ ticks: 1, types: { A: { script: " + script + " } }, actors: [{ type: A }] }");
    }

    Path giving(String imports, String output) {
        write("game/a.ts", """
                import { Actor, world } from "tickpool";
                %s
                export default class extends Actor { onTick(): void { world.output = %s; } }
                """.formatted(imports, output));
        return scenarioOf("a.ts");
    }

    /** Which a bundle, with no file beside it, must give too. */
    Object outputOf(Path scenario) {
        Invocation run = tickpool("run", scenario, "--json");
        assertThat(run.err()).isEmpty();
        Path bundle = write("far/away/bundle.json", tickpool("bundle", scenario).out());
        assertThat(tickpool("run", bundle, "--json").json("output")).isEqualTo(run.json("output"));
        return run.json("output");
    }
}
