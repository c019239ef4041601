package dev.tickpool.cli;

import static dev.tickpool.cli.Invocation.tickpool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A scenario that is laid over another. */
class ExtendsTest extends InProject {
    /** Three shots from each pool are active at once. */
    private static final String ARMOURY = """
            ticks: 1
            types:
              Shot: {}
              Gun:
                source: |
                  import { Actor, world } from "tickpool";
                  export default class extends Actor {
                    onTick() { for (let i = 0; i < 3; i++) [world.pool("shots"), this.pool("clip")].forEach((pool) => pool.spawn()); }
                  }
                pools: { clip: { type: Shot, size: 9 } }
            pools: { shots: { type: Shot, size: 1, maxSize: 4 } }
            actors: [{ type: Gun }]
            """;

    private static Object yaml(String text) {
        return Documents.read(text, null, DocumentLimits.DEFAULT).data();
    }

    private static Object merged(Path stage) {
        return Draft.load(stage, DocumentLimits.DEFAULT).document().data();
    }

    private static String saying(String word) {
        return """
                import { Actor, world } from "tickpool"; import word from "%s"; \
                export default class extends Actor { onTick() { world.output = [...(world.output ?? []), word]; } }""".formatted(word);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seed: 1, params: {a: 1, b: {c: 2, d: 3}} | params: {b: {c: 4}, e: 5} | seed: 1, params: {a: 1, b: {c: 4, d: 3}, e: 5}
            params: {a: [1, 2], b: {c: 1}, d: 1}     | params: {a: [3], b: 2, d: {e: 1}} | params: {a: [3], b: 2, d: {e: 1}}
            seed: 1, params: {a: 1, b: 2}            | seed: null, params: {a: null, c: null} | params: {b: 2, c: null}
            types: {A: {}, B: {}}                    | types: {A: null}           | types: {B: {}}
            name: level, expect: {tick: 1}           | seed: 2                    | name: level, seed: 2, expect: {tick: 1}
            expect: {tick: 1, stopped: won}          | expect: {stopped: null, output: 2} | expect: {tick: 1, output: 2}
            types: {A: {script: a.js, speed: 1}}     | types: {A: {source: x}}    | types: {A: {source: x, speed: 1}}
            types: {A: {bulletml: {file: a, rank: 1}}} | types: {A: {bulletml: {rank: 0}}} | types: {A: {bulletml: {file: a, rank: 0}}}
            types: {A: {collider: {shape: sphere, radius: 1, channel: c}}} \
                | types: {A: {collider: {shape: box, halfExtents: [1, 1]}}} \
                | types: {A: {collider: {shape: box, halfExtents: [1, 1], channel: c}}}
            """)
    void theStageIsLaidOverItsBase(String base, String stage, String result) {
        write("base.yaml", "{" + base + "}");

        assertThat(merged(write("stage.yaml", "{extends: base.yaml, " + stage + "}")))
                .isEqualTo(yaml("{" + result + "}"));
    }

    @Test
    void eachFileOfAChainFindsItsFilesFromItsOwnFolder() {
        for (String home : List.of("core", "levels", "levels/stages")) {
            write(home + "/word.js", "export default '" + home + "';");
            write(home + "/say.js", saying("./word.js"));
        }
        write("core/node_modules/motto/index.js", "export default 'package';");
        write("core/loot.csv", "name,gold\nBat,7\n");
        write("core/idle.xml", "<bulletml><action label='top'><wait>1</wait></action></bulletml>");
        write("core/part.js", "import { Component } from 'tickpool'; export default class extends Component {}");
        write("core/base.yaml", """
                ticks: 1
                tables: { loot: loot.csv, again: { file: loot.csv } }
                files: { given.js: "export default 'given';" }
                types:
                  A: { script: say.js, row: loot.Bat, components: [{ name: part, script: part.js }] }
                  B: { source: '%s' }
                  C: { source: '%s' }
                  D: { source: '%s' }
                  E: { script: say.js }
                  F: { source: '%1$s' }
                  Turret: { bulletml: { file: idle.xml, pool: shots } }
                  Shot: {}
                pools: { shots: { type: Shot } }
                actors: [{ type: A }, { type: B }, { type: C }, { type: D }, { type: E }, { type: F }, { type: Turret }]
                """.formatted(saying("./word.js"), saying("motto"), saying("./given.js")));
        write("levels/level.json", """
                { "extends": "../core/base.yaml", "types": { "E": { "script": "say.js" } } }""");
        Path stage = write(
                "levels/stages/one.yaml",
                "{ extends: ../level.json, types: { F: { source: '" + saying("./word.js") + "' } } }");

        assertThat(outputOf(stage)).isEqualTo(List.of("core", "core", "package", "given", "levels", "levels/stages"));
        assertThat(tickpool("bundle", stage).json("extends")).isNull();
        assertThat(outputOf(write("over-a-bundle.yaml", "extends: far/away/bundle.json")))
                .isEqualTo(outputOf(stage));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "pools: {p: {type: A, sise: 1}}" | extends: lib/base.yaml | lib/base.yaml:2:22: pools.p.sise: unknown key
            "pools: {p: {type: A}}" | "{extends: lib/base.yaml, pools: {p: {size: -1}}}" | stage.yaml:1:38: pools.p.size: expected
            "tables: {t: gone.csv}" | extends: lib/base.yaml | lib/base.yaml:2:10: tables.t: there is no file 'lib/gone.csv'
            "tables: {t: /t.csv}"   | extends: lib/base.yaml | lib/base.yaml:2:10: tables.t: '/t.csv' must be a relative path
            extends: gone.yaml      | extends: lib/base.yaml | lib/base.yaml:2:1: extends: there is no file 'gone.yaml'
            extends: ../stage.yaml  | extends: lib/base.yaml | cannot extend itself: stage.yaml -> lib/base.yaml -> stage.yaml
            seed: 1 | extends: stage.yaml   | stage.yaml:1:1: extends: a file cannot extend itself
            seed: 1 | "extends: [a, b]"     | stage.yaml:1:1: extends: expected the path of one file
            seed: 1 | extend: lib/base.yaml | did you mean 'extends'?
            seed: 1 | "{extends: lib/base.yaml, types: {a: null}}" | unknown type 'a'; did you mean 'A'?
            """)
    void anErrorNamesTheFileAndLineOfItsKey(String base, String stage, String message) {
        write("lib/base.yaml", "types: { A: {} }\n" + base);

        Invocation run = tickpool("run", write("stage.yaml", stage));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void aTestMayPlayAStage() {
        write("level/base.yaml", ARMOURY);
        write("stages/scenario.yaml", "{ extends: ../level/base.yaml, pools: { shots: { size: 4 } } }");
        Path tests = write("stages/gun.test.js", """
                import { world } from "tickpool";
                import { expect, test } from "tickpool/test";
                test("the gun fires", function* () {
                  yield;
                  expect(world.pool("shots")).toMatchObject({ size: 4, active: 3 });
                });
                """);

        assertThat(tickpool("test", tests, "--json").json("tests.0.status")).isEqualTo("passed");
    }

    @Test
    void aChainHasAtMost32Bases() {
        write("0.yaml", "seed: 7");
        for (int i = 1; i <= 33; i++) {
            write(i + ".yaml", "extends: " + (i - 1) + ".yaml");
        }

        assertThat(merged(folder.resolve("32.yaml"))).isEqualTo(Map.of("seed", 7L));
        assertThatThrownBy(() -> merged(folder.resolve("33.yaml"))).hasMessageContaining("at most 32 bases");
    }

    @Test
    void aBodyCannotExtendAFile() {
        Draft body = Draft.ofBundle(Map.of("extends", "base.yaml"));

        assertThatThrownBy(body::check).isInstanceOf(InputError.class).hasMessageContaining("`tickpool bundle`");
    }

    @Test
    void noOutputReplacesABase() {
        Path base = write("base.json", "{}");

        Invocation size = tickpool("size", write("stage.yaml", "extends: base.json"), "--out", base);

        assertThat(size.status()).isEqualTo(2);
        assertThat(base).hasContent("{}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stage.yaml | extends: base.yaml
            stage.yaml | {extends: base.yaml, pools: {}, types: {Gun: {speed: 1}}}
            stage.yaml | {extends: base.yaml, pools: {shots: {reuse: fifo}}}
            stage.json | {"extends": "base.yaml", "pools": {}}
            """)
    void sizesAreWrittenAsOverridesAndTheBaseIsLeftAlone(String name, String text) {
        Path base = write("base.yaml", ARMOURY);
        Path stage = write(name, text);

        Invocation size = tickpool("size", stage, "--seeds", "1", "--write", "--force");

        assertThat(size.err()).contains("shots 1 -> 3", "Gun.clip 9 -> 3");
        assertThat(base).hasContent(ARMOURY);
        Invocation bundle = tickpool("bundle", stage);
        assertThat(bundle.json("pools.shots.size")).isEqualTo(3L);
        assertThat(bundle.json("types.Gun.pools.clip.size")).isEqualTo(3L);
    }

    @Test
    void newOverridesGoBelowWhatTheStageHas() {
        write("base.yaml", ARMOURY);
        Path stage = write("stage.yaml", "extends: base.yaml # the guns\r\n");

        tickpool("size", stage, "--seeds", "1", "--write", "--force");

        assertThat(stage).content().isEqualTo("""
                extends: base.yaml # the guns\r
                types: { Gun: { pools: { clip: { size: 3 } } } }\r
                pools: { shots: { size: 3 } }\r
                """);
    }

    @Test
    void noSizeIsWrittenAboveTheMaxSizeOfABase() {
        write("base.yaml", ARMOURY.replace("maxSize: 4", "maxSize: 2"));
        Path stage = write("stage.yaml", "{extends: base.yaml, pools: {shots: {reuse: fifo}}}");

        Invocation size = tickpool("size", stage, "--seeds", "1", "--write", "--force");

        assertThat(size.status()).isEqualTo(1);
        assertThat(size.err()).contains("above its maxSize");
        assertThat(tickpool("bundle", stage).json("pools.shots.size")).isEqualTo(1L);
    }

    @Test
    void aRevisionHasTheBaseAsItWasThen() throws IOException, InterruptedException {
        Path base = write("base.yaml", ARMOURY);
        Path stage = write("stages/one.yaml", "extends: ../base.yaml");
        git("init");
        git("add", ".");
        git("-c", "user.name=A", "-c", "user.email=a@example.com", "commit", "-m", "First");
        assertThat(tickpool("diff", "HEAD", stage).status()).isZero();

        Files.writeString(base, ARMOURY.replace("i < 3", "i < 2"));

        assertThat(tickpool("diff", "HEAD", stage).status()).isEqualTo(1);
    }

    private void git(String... words) throws IOException, InterruptedException {
        Process git = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(words)).toList())
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(git.waitFor()).isZero();
    }
}
