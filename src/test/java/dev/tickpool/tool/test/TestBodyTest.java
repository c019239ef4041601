package dev.tickpool.tool.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.text.Node;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a body runs, and what makes it pass or fail. */
class TestBodyTest extends InGame {
    private static String inATest(String body) {
        return "test('it', function* () { const first = world.find('first');\n" + body + "\n});";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "expect([world.tick, first.id]).toEqual([0, 1]);",
                "yield; expect(world.tick).toBe(1); yield 0.5; expect(world.tick).toBe(31);",
                "for (let i = 0; i < 100; i++) yield 0.01; expect(world.tick).toBe(60);",
                "yield 20; expect(world.tick).toBe(1200);",
                "first.speed = 60; yield; expect(first.x).toBeCloseTo(1);",
                "first.see(); yield* within(0.25, () => first.mode === 'chase'); expect(world.tick).toBe(15);",
                "first.see(); yield* within(0.24, () => first.mode === 'chase');",
                "expect(yield* within(0, () => first)).toBe(first); expect(world.tick).toBe(0);",
                "first.see(); yield* within(1, () => { expect(first.mode).toBe('chase'); }); expect(world.tick).toBe(15);",
                "never(() => first.hp <= 0); yield* within(1, () => true);",
                "always(() => world.tick <= 60); yield 1;",
                "always(() => { expect(first.hp).toBe(10); }); yield;",
                "yield* all(0.5, within(1, () => world.tick > 40)); expect(world.tick).toBe(41);",
                "expect(yield* any(within(9, () => false), 0.5)).toBe(1);",
                "first.after(1, () => world.stop('won')); yield 1; expect(world.stopped).toBe('won');",
                "world.input = { left: true }; yield; expect(world.input).toEqual({ left: true });",
                "expect(first).toMatchObject({ x: 0, mode: 'idle' }); expect(first).not.toEqual(world.spawn('Guard'));",
                "expect(() => world.spawn('Ghost')).toThrow('Ghost'); console.assert(true);"
            })
    void thisPasses(String body) {
        assertThat(column(report(inATest(body), 0), "status")).containsExactly("passed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            first.see(); yield* within(0.23, () => first.mode === 'chase'); | 14 | first.mode is "idle"
            yield* within(0.1, () => expect(first.hp).toBe(3));             | 6  | expected 10 to be 3
            always(() => world.tick < 60); yield 1;                         | 60 | world.tick is 60
            first.see(); never(() => first.mode !== 'idle'); yield 1;       | 15 | first.mode is "chase"
            const some = [1, 2]; always(() => some.includes(3)); yield;     | 1  | some is [1, 2]
            yield 1; expect({ a: [1, 2] }).toEqual({ a: [1, 3] });          | 60 | at a[1]: expected 3, but got 2
            expect(first.hp, 'health').toBeLessThan(5);                     | 0  | health: expected 10 to be less than 5
            expect(first.hpp).not.toBeLessThan(5);                          | 0  | must be a number
            yield; null.x;                                                  | 1  | TypeError
            within(1, () => true);                                          | 0  | yield*
            within(1, () => true); yield 1; expect(1).toBe(2);              | 60 | yield*
            yield within(1, () => true);                                    | 0  | yield*
            first.start(within(9, () => false)); yield 1;                   | 1  | only in a test's body
            yield 1; always(() => true);                                    | 60 | no tick follows
            never(() => false);                                             | 0  | no tick follows
            never(first.hp <= 0); yield;                                    | 0  | must be a function
            never(() => { first.hp > 0; }); yield;                          | 0  | returns nothing
            always(async () => false); yield;                               | 1  | at once
            first.after(0.5, () => world.stop('lost')); yield 1;            | 30 | stopped ("lost")
            world.stop(); yield* within(1, () => false);                    | 0  | stopped
            first.after(0.5, () => console.assert(0, 'hp %d', 3)); yield 1; | 30 | Assertion failed: hp 3
            try { console.assert(false); } catch {}                         | 0  | Assertion failed
            expect(first.hp > 99);                                          | 0  | matcher
            expect(first.hp).not.toBeTruthy;                                | 0  | matcher
            always(() => first.hp === 10); yield; first.hp = 7;             | 1  | first.hp is 7
            yield* within(1, () => world.within(first, 9, 'Guard'));        | 0  | empty array
            test('inner', () => {});                                        | 0  | not inside a test
            yield* until(() => false);                                      | 36000 | timeLimit
            """)
    void thisFailsInThatTickAndOnItsLine(String body, long tick, String message) {
        Node test = report(inATest(body), 1).get("tests").items().getFirst();

        assertThat(test.get("message").text()).contains(message);
        assertThat(test.object())
                .containsEntry("status", "failed")
                .containsEntry("seed", 5L)
                .containsEntry("tick", tick)
                .containsEntry("at", Map.of("script", "a.test.js", "line", 3L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"async () => {}", "async function* () {}", "() => Promise.resolve()"})
    void anAsyncBodyFails(String body) {
        assertThat(column(report("test('it', " + body + ");", 1), "message"))
                .singleElement()
                .asString()
                .contains("async");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            function* () { pause(1, (2)); }                           | pause() is a coroutine
            function* () { if (world.tick === 0) { until(() => 0) } } | until() is a coroutine
            () => world.tick === 3                                    | returned false
            function* () { yield* pause(); /* ; pause(); */ '; pause();'; const p = pause(); yield* all(pause(), p); } |
            """)
    void aCoroutineOrAnAnswerThatIsThrownAwayFails(String body, String message) {
        Node report = report("function* pause() { yield; } test('it', " + body + ");", message == null ? 0 : 1);

        assertThat(String.valueOf(column(report, "message").getFirst())).contains(String.valueOf(message));
    }

    @Test
    void theScenariosKeyDoesNotDropATestsOwnOptions() {
        write("a.test.js", IMPORTS + "test('it', { set: { 'params.delay': 2 } }, () => {});");

        var result = tickpool("run", "scenario.yaml", "--set", "test={file: a.test.js, name: it}");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("--set params.delay=2", "optionsApplied");
    }

    @Test
    void anErrorInAnEnemyFailsThatTestAtTheEnemysLine() {
        Node report = report(inATest("first.explode(); yield 1;") + "test('next', () => {});", 1);

        assertThat(column(report, "status")).containsExactly("failed", "passed");
        assertThat(report.get("tests").items().getFirst().object())
                .containsEntry("tick", 6L)
                .containsEntry("at", Map.of("script", "guard.ts", "line", 16L));
    }

    @Test
    void eachTestAndSeedHasAFreshWorld() {
        Node report = report("""
                let runs = 0;
                test.each([1, 2])("%d", { seeds: "1..3" }, () => {
                  world.spawn("Guard");
                  expect([++runs, world.all("Guard").length]).toEqual([1, 2]);
                });""", 0);

        assertThat(report.get("passed").data()).isEqualTo(2L);
    }

    @Test
    void theSeedIsTheFirstThatFailedAsARunOfItShows() {
        write(
                "dice.js",
                "import { Actor, world } from 'tickpool'; export default class extends Actor {"
                        + " onSpawnFromPool() { world.output = Math.random(); } }");
        write("scenario.yaml", "{ types: { Dice: { script: dice.js } }, actors: [{ type: Dice }] }");
        long first = LongStream.rangeClosed(1, 40)
                .filter(seed -> tickpool("run", "scenario.yaml", "--json", "--ticks=0", "--seed=" + seed)
                                .json()
                                .get("output")
                                .number()
                        < 0.2)
                .findFirst()
                .orElseThrow();

        Node report = report("test('it', { seeds: '1..40' }, () => expect(world.output).toBeGreaterThan(0.2));", 1);

        assertThat(column(report, "seed")).containsExactly(first);
    }

    @Test
    void groupsGiveTheirNamesOptionsAndSteps() {
        Node report = report("""
                const steps = [];
                beforeEach(() => { steps.push("file"); });
                describe("alone", { set: { actors: [], "params.delay": 1 }, timeLimit: 1 }, () => {
                  beforeEach(function* () { yield; steps.push("group"); });
                  afterEach(() => expect(steps).toEqual(["file", "group", "body"]));
                  test("adds its own", { set: { "params.delay": 2 } }, () => {
                    expect([world.all("Guard"), world.params.delay, world.tick]).toEqual([[], 2, 1]);
                    steps.push("body");
                  });
                  test("is checked afterwards", () => {});
                  test("has its limit", function* () { yield 2; });
                  describe.skip("later", () => test("inner", () => {}));
                });
                test.each([{ hp: 1 }, { hp: 2 }])("case %# has $hp", ({ hp }) => expect(hp).toBe(1));
                test.each([["a", 1]])("%s and %d", (a, b) => expect(a + b).toBe("a1"));
                test.skip("a and 1", () => {});""", 1);

        assertThat(column(report, "name"))
                .containsExactly(
                        "alone > adds its own",
                        "alone > is checked afterwards",
                        "alone > has its limit",
                        "alone > later > inner",
                        "case 0 has 1",
                        "case 1 has 2",
                        "a and 1",
                        "a and 1 (2)");
        assertThat(column(report, "status"))
                .containsExactly("passed", "failed", "failed", "skipped", "passed", "failed", "passed", "skipped");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            test.only('it', () => {});                                  | --grep
            test('it', { timeout: 5 }, () => {});                       | timeLimit
            test('it', () => {}, 5000);                                 | before the body
            test.each([])('it', () => {});                              | at least one case
            describe('group', async () => {});                          | plain function
            test('it', { set: { 'params.delay': NaN } }, () => {});     | JSON data
            test('it', { set: { 'params.dely': 1 } }, () => {});        | did you mean 'delay'
            test('it', { seeds: '9..1' }, () => {});                    | ends before it starts
            test('it', { scenario: 'stage.yaml' }, () => {});           | stage.yaml: there is no such file
            test('it', () => {                                          | a.test.js:2
            always(() => true);                                         | inside a test
            const nothing = 1;                                          | declares no test
            """)
    void aTestThatCannotBePlayedIsBadInput(String tests, String message) {
        assertThat(report(tests, 2).get("errors").items())
                .singleElement()
                .extracting(Node::text)
                .asString()
                .contains(message);
    }

    @Test
    void outsideATestTheInputStaysTheClients() {
        write("guard.ts", GUARD.replace("see(at: Point): void {", "onTick(): void { world.input = {};"));

        assertThat(tickpool("run", "scenario.yaml").err()).contains("only a test may set it");
    }
}
