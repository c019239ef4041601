package dev.tickpool.cli;

import static dev.tickpool.cli.Invocation.tickpool;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** TypeScript, JSON, packages and source maps, from the disk and from a bundle. */
class TypeScriptTest extends InProject {
    @Test
    void whatTscCompilesRuns() {
        write("game/lib/kinds.ts", """
                export enum Kind { Bat = 3, Ghoul }
                export const enum Side { Left = "left" }
                export interface Stats { hp: number }
                export type Id = number;
                export namespace Rules { export const most = 7; }
                const twice = (method: () => number) => function (this: unknown) { return 2 * method.call(this); };
                export class Purse {
                  constructor(private readonly gold: number) {}
                  @twice total(): number { return this.gold; }
                }
                """);
        write("game/lib/index.ts", "export { Kind, Side, Stats, Id, Rules, Purse } from './kinds.js';");
        write("game/plain.js", "export { Kind as Again } from './lib/kinds';");

        assertThat(outputOf(giving(
                        "import { Kind, Side, Stats, Rules, Purse } from './lib'; import { Again } from './plain';",
                        "[Kind.Ghoul, Kind[3], Side.Left, ({ hp: Rules.most } satisfies Stats).hp,"
                                + " new Purse(4).total(), Again === Kind]")))
                .isEqualTo(List.of(4L, "Bat", "left", 7L, 8L, true));
    }

    /** The order is the standard's, and that of tsc. */
    @Test
    void decoratorsApplyInTheOrderOfTheStandard() {
        Path scenario = giving("""
                const log: string[] = [];
                const d = (name: string) => (value: any, context: any): any => {
                  log.push(name);
                  context.addInitializer(() => log.push("+" + name));
                  const init = (text: string) => text + name;
                  if (context.kind === "method") return function (this: any) { return value.call(this) + name; };
                  return context.kind === "field" ? init : context.kind === "accessor" ? { init } : undefined;
                };
                @d("C") @d("D") class Both {
                  @d("f") @d("g") field = "";
                  @d("m") @d("n") method() { return ""; }
                  @d("s") static shared = "";
                  @d("a") @d("b") accessor both = "";
                  @d("p") #hidden() { return "!"; }
                  @d("q") accessor #kept = "?";
                  shown() { return this.#hidden() + this.#kept; }
                }
                const one = new Both();
                """, "[log.join(' '), one.field, one.method(), one.both, one.shown(), Both.shared]");

        assertThat(outputOf(scenario))
                .isEqualTo(List.of(
                        "n m b a p q s g f D C +s +D +C +n +m +p +g +f +b +a +q", "fg", "nm", "ab", "!p?q", "s"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import { aim,    amm } from './b'; console.log(aim, amm); | a.ts:3:18
            export { amm as more } from './b';                        | a.ts:3:10
            import amm from './b'; console.log(amm);                  | a.ts:3:8
            """)
    void aMisspeltImportedNameIsBlamedWhereItStands(String statement, String place) {
        write("game/b.js", "export const aim = 1;");

        assertThat(tickpool("run", giving("\n" + statement, "0")).err())
                .contains("error: " + place + ": ", "does not provide an export named");
    }

    @Test
    void aBundleSaysWhenItHoldsASourceForAMap() {
        write("game/src/boss.ts", "// Not for the public.");
        write("game/b.js.map", "{ \"sources\": [\"src/boss.ts\"], \"mappings\": \"AAAA\" }");
        write("game/b.js", "let a;\n//# sourceMappingURL=b.js.map");

        assertThat(tickpool("bundle", scenarioOf("b.js")).err())
                .contains("holds src/boss.ts, for the source map of b.js");
    }

    @Test
    void initStartsAProjectThatRuns() {
        assertThat(tickpool("init", "--ts", folder).status()).isZero();

        assertThat(folder.toFile().list())
                .contains("turret.ts", "tsconfig.json")
                .doesNotContain("turret.js");
        // Ten volleys a second, for ten seconds.
        assertThat(tickpool("run", folder.resolve("scenario.yaml"), "--json").json("metrics.volleys"))
                .isEqualTo(100L);
    }

    @Test
    void typeScriptWinsOverItsOwnOldOutput() {
        write("game/b.ts", "export default 'new' as string;");
        write("game/b.js", "export default 'old';");

        assertThat(outputOf(giving("import b from './b.js';", "b"))).isEqualTo("new");
    }

    @Test
    void jsonIsImportedWithOrWithoutItsAttribute() {
        write("game/data/a.json", "{ \"hp\": 3 }");

        assertThat(outputOf(giving(
                        "import a, { hp } from './data/a.json'; import b from './data/a.json' with { type: 'json' };",
                        "[a === b, a.hp, hp]")))
                .isEqualTo(List.of(true, 3L, 3L));
    }

    @Test
    void eachModuleGetsThePackageThatIsNearestToIt() {
        write("node_modules/@sim/ease/package.json", """
                { "exports": { ".": { "require": "./no.cjs", "import": { "types": "./a.d.ts", "default": "./a.mjs" } },
                               "./parts/*": "./dist/*.js" },
                  "imports": { "#half": "./half.js" } }
                """);
        write("node_modules/@sim/ease/a.mjs", "import v from'v';import h from'#half';export default v+h");
        write("node_modules/@sim/ease/half.js", "export default 0.5;");
        write("node_modules/@sim/ease/dist/in.js", "export default 'in';");
        write("node_modules/@sim/ease/unused.js", "");
        write("node_modules/@sim/ease/node_modules/v/package.json", "{ \"type\": \"module\" }");
        write("node_modules/@sim/ease/node_modules/v/index.js", "export default 1;");
        write("node_modules/v/package.json", "{ \"main\": \"no.js\", \"module\": \"esm/v.js\" }");
        write("node_modules/v/esm/v.js", "export default 2;");
        Path scenario = giving(
                "import ease from '@sim/ease'; import part from '@sim/ease/parts/in'; import v from 'v';",
                "[ease, part, v]");

        assertThat(outputOf(scenario)).isEqualTo(List.of(1.5, "in", 2L));
        assertThat(((Map<?, ?>) tickpool("bundle", scenario).json("files"))
                        .keySet()
                        .toString())
                .doesNotContain("unused");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            old/no      | a.ts:2:15: the package 'old' has no module './no'
            absent      | a.ts:2:15: the imported module 'absent' is not there
            ./absent    | a.ts:2:15: the imported module 'absent' is not there
            ./bad.json  | bad.json:2:1: not valid JSON
            ./bad       | bad.ts:3:9: SyntaxError: Expression expected
            """)
    void anImportThatCannotBeHadSaysWhyAndWhere(String specifier, String message) {
        write("node_modules/old/package.json", "{}");
        write("node_modules/old/index.js", "module.exports = 1;");
        write("game/bad.json", "{ \"a\": 1,\n}");
        write("game/bad.ts", "type A = 1;\n\nlet a = ;");

        Invocation run = tickpool("run", giving("import x from '" + specifier + "';", "x"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("error: " + message);
    }

    @Test
    void anErrorAndItsStackAreInTheTypeScript() {
        write("game/aim.ts", """
                interface Target {
                  x: number;
                }

                // Comments and types are gone from the code that runs.
                export function aim(보스: Target, by: number): number { throw new Error("missed " + by); }
                """);

        Invocation run = tickpool("run", giving("\n\nimport { aim } from './aim';", "aim(this, 2)"));

        assertThat(run.err())
                .contains(
                        "error: aim.ts:6:", "missed 2", "6 | export function aim(보스: Target", "at onTick (a.ts:5:70)");
    }

    @Test
    void anAuditAndADiffNameTheLineOfTheTypeScript() {
        write("game/a.ts", """
                import { Actor, world } from "tickpool";

                interface Gone {}

                export default class extends Actor {
                  private lives = 0;

                  onSpawnFromPool(): void {
                    this.x = ++this.lives * world.params.by;
                  }
                }
                """);
        write("game/b.js", """
                import { Actor, world } from "tickpool";
                export default class extends Actor { onTick() { world.spawn("A", { lifeSpan: 0.01 }); } }
                """);
        Path scenario = write("game/s.yaml", """
                { ticks: 5, params: { by: 1 }, types: { A: { script: a.ts }, B: { script: b.js } }, actors: [{ type: B }] }
                """);
        var line = Map.of("script", "a.ts", "line", 9L);

        assertThat(tickpool("audit", scenario, "--json").json("findings[0].at")).isEqualTo(line);
        assertThat(tickpool("diff", scenario, "--set=params.by=2", "--json").json("differences[0].at"))
                .isEqualTo(line);
    }

    @Test
    void aStackThatAScriptLogsIsInTheTypeScript() {
        Path scenario = giving("\n\ninterface Gone {}", "console.log(new Error('here').stack)");

        assertThat(tickpool("run", scenario).out()).contains("onTick (a.ts:5:");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anErrorInJavaScriptWithASourceMapIsInItsSource(boolean inline) {
        // Line 2 comes from line 17 (16 is gB) and column 3 (2 is E) of the source.
        String map = """
                { "version": 3, "sources": ["../src/boss.ts"], "mappings": "AAAA;AAgBE",
                  "sourcesContent": ["%s  explode();"] }
                """.formatted("\\n".repeat(16));
        write("game/dist/boss.js.map", map);
        String url = inline
                ? "data:application/json;base64,"
                        + Base64.getEncoder().encodeToString(map.getBytes(StandardCharsets.UTF_8))
                : "boss.js.map";
        write("game/dist/boss.js", "let a;\nexplode();\n//# sourceMappingURL=" + url);

        assertThat(tickpool("run", scenarioOf("dist/boss.js")).err())
                .contains("error: src/boss.ts:17:3: ReferenceError", "17 |   explode();");
    }

    @Test
    void aSourceMapThatIsBrokenLeavesTheScriptItsOwnPlaces() {
        write("game/b.js.map", "{ \"sources\": [], \"mappings\": \"AAAA\" }");
        write("game/b.js", "explode();\n//# sourceMappingURL=b.js.map");

        assertThat(tickpool("run", scenarioOf("b.js")).err()).contains("error: b.js:1:1: ReferenceError");
    }
}
