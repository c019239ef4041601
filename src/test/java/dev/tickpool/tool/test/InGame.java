package dev.tickpool.tool.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.cli.Commands;
import dev.tickpool.fixture.Callers;
import dev.tickpool.job.Workspace;
import dev.tickpool.text.Node;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A folder with a scenario of guards, at 60 ticks a second. One that sees the player has all of them give chase a
 * quarter of a second later, which is tick 15.
 */
abstract class InGame {
    static final String IMPORTS =
            "import { world } from 'tickpool'; import { all, any, until } from 'tickpool/patterns';"
                    + " import { afterEach, always, beforeEach, describe, expect, never, test, within } from 'tickpool/test';\n";

    static final String GUARD = """
            import { Actor, world } from "tickpool";

            interface Point { x: number; y: number }

            export default class Guard extends Actor {
              see(at: Point): void {
                this.after(world.params.delay, () => {
                  for (const guard of world.all("Guard")) {
                    guard.mode = "chase";
                  }
                });
              }

              explode(): void {
                this.after(0.1, () => {
                  throw new Error("boom");
                });
              }
            }
            """;

    static final String SCENARIO = """
            seed: 5
            ticks: 10
            params: { delay: 0.25 }
            types:
              Guard: { script: guard.ts, fields: { hp: 10, mode: idle } }
            actors: [{ type: Guard, name: first }]
            expect: { active: 99 }
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheGame() {
        write("scenario.yaml", SCENARIO);
        write("guard.ts", GUARD);
    }

    void write(String name, String text) {
        folder.resolve(name).getParent().toFile().mkdirs();
        new Workspace(folder).write(name, text);
    }

    String read(String name) {
        return new Workspace(folder).read(name);
    }

    /** Typed in the folder. */
    Workspace.Result tickpool(String... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Commands.execute(Callers.in(folder, out, err), Callers.RUNNERS, args);
        return new Workspace.Result(status, out.toString(), err.toString());
    }

    /** Runs a test file whose second line is the first of this text, and gives the report. */
    Node report(String tests, int status) {
        write("a.test.js", IMPORTS + tests);
        var result = tickpool("test", "--json");
        assertThat(result.status()).as(result.out() + result.err()).isEqualTo(status);
        return result.json();
    }

    static List<Object> column(Node report, String key) {
        return report.get("tests").items().stream()
                .map(test -> test.get(key).data())
                .toList();
    }
}
