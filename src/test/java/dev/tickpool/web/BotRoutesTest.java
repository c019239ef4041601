package dev.tickpool.web;

import static dev.tickpool.web.Scenarios.TURRET;
import static dev.tickpool.web.Scenarios.hero;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a bot asks: {@code until}, {@code observe}, {@code ?fields=} and {@code call}. The hero moves one unit a tick. */
class BotRoutesTest extends ServiceTest {
    private static final String MEMBERS = """
            onSpawnFromPool() { this.hp = 10; this.mode = "walk"; }
            onTick() {
              if (world.tick === 20) { this.target = { x: 7 }; world.output = { won: true }; world.metrics.add("wins"); }
              if (world.tick === 30) console.log("thirty");
              if (world.tick === 40) world.spawn("Hero", { name: "twin" });
              if (world.input.stopAt === world.tick) world.stop("enough");
            }
            get tired() { return this.hp < 5; }
            hurt(amount, by) { this.hp -= amount; this.x -= amount; return { hp: this.hp, by, self: this }; }
            fumble() { this.hp = 0; this.x = 999; world.spawn("Hero"); throw new Error("dropped it"); }
            die() { this.release(); return "gone"; }
            *rest() { this.mode = "rest"; yield 0.5; this.mode = "rested"; }
            async later() {}
            """;

    private String world() {
        return api.create(hero(MEMBERS));
    }

    private Reply step(String world, String body) {
        return api.post(world + "/step", body).expect(200);
    }

    private Reply call(String world, String body) {
        return api.post(world + "/actors/hero/call", body);
    }

    private static String json(String text) {
        return text.replace('\'', '"');
    }

    @ParameterizedTest(name = "{0} at tick {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'actors.hero.x': {'min': 12}                       | 12
            'actors.1.x': {'min': 12}, 'tick': {'min': 15}     | 15
            'actors.hero.state.target.x': 7                    | 20
            'output.won': true                                 | 20
            'metrics.wins': 1                                  | 20
            'log.length': 1                                    | 30
            'actors.twin.active': true                         | 40
            'pools.Hero.active': 2                             | 40
            """)
    void aStepEndsAtTheFirstTickAtWhichAllOfUntilHolds(String until, long tick) {
        Reply reply = step(world(), "{'ticks': 100, 'until': {" + until + "}}");

        assertThat(reply.tick()).isEqualTo(tick);
        assertThat(reply.at("/reached").booleanValue()).isTrue();
    }

    @Test
    void theLastTickCountsAndAMissSaysWhatIsUnmet() {
        String world = world();
        String until = "'until': {'actors.hero.x': {'min': 10}, 'active': 1}}";

        Reply missed = step(world, "{'ticks': 9, " + until);

        assertThat(missed.at("/reached").booleanValue()).isFalse();
        assertThat(missed.each("/unmet", "actual")).containsExactly("9");
        assertThat(step(world, "{'toTick': 10, " + until).at("/reached").booleanValue())
                .isTrue();
        assertThat(api.get(world).body()).doesNotContain("reached");
    }

    @Test
    void anUntilThatHoldsAlreadyRunsNoTickAndStoresNothing() {
        String world = world();
        String before = api.get(world + "/export").body();

        assertThat(step(world, "{'ticks': 9, 'until': {'active': 1}}").tick()).isZero();

        assertThat(api.get(world + "/export").body()).isEqualTo(before);
    }

    @Test
    void withNoCountItWaitsAMinuteOfTicksAndAStopEndsIt() {
        String never = "'until': {'active': 9}}";
        assertThat(step(world(), "{" + never).tick()).isEqualTo(3600);

        Reply stopped = step(world(), "{'input': {'stopAt': 5}, " + never);

        assertThat(stopped.tick()).isEqualTo(5);
        assertThat(stopped.at("/reached").booleanValue()).isFalse();
    }

    @Test
    void aStepThatTookManySlicesReplaysToTheSameWorld() {
        String world = world();
        Reply reached = step(world, "{'ticks': 50000, 'until': {'actors.hero.x': {'min': 20000}}}");

        assertThat(reached.tick()).isEqualTo(20000);
        assertThat(api.importWorld(api.get(world + "/export").body()).hash())
                .isEqualTo(reached.hash())
                .isEqualTo(api.step(world(), 20000).hash());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'until': {'actors.hreo.x': 1}                        | did you mean 'hero'?
            'until': {'actors.twim.active': false}               | did you mean 'twin'?
            'until': {'actors.hero.state.mdoe': 'rest'}          | did you mean 'mode'?
            'until': {'actors.hero.hp': 1}                       | actors.hero.state.hp
            'until': {'metrics.wnis': 1}                         | did you mean 'wins'?
            'until': {'pools.Hero.activ': 1}                     | did you mean 'active'?
            'observe': {'a': {'type': 'Heor'}}                   | observe.a: there is no type 'Heor'
            'observe': {'a': {'type': 'Hero', 'fields': ['hpp']}}   | did you mean 'hp'?
            'observe': {'a': {'type': 'Hero', 'fields': ['tired']}} | is a getter
            'observe': {'a': {'typ': 'Hero'}}                    | did you mean 'type'?
            """)
    void aTypoIsRefusedBeforeAnythingChanges(String part, String words) {
        String world = world();
        String before = api.get(world + "/export").body();

        api.post(world + "/step", "{'ticks': 50, 'input': {'stopAt': 1}, " + part + "}")
                .problem(400, words);

        assertThat(api.get(world + "/export").body()).isEqualTo(before);
        assertThat(api.step(world, 2).tick()).isEqualTo(2);
    }

    @Test
    void observeGivesTheAskedFieldsAfterTheStepAndAlsoWithNoTicks() {
        String world = world();
        String observe = "'observe': {'heroes': {'type': 'Hero', 'fields': ['x', 'mode', 'target.x']}}}";

        assertThat(step(world, "{'ticks': 0, " + observe).at("/observed"))
                .hasToString(json("{'heroes':[{'id':1,'x':0,'mode':'walk','target.x':null}]}"));
        assertThat(step(world, "{'ticks': 40, " + observe).at("/observed/heroes"))
                .hasSize(2)
                .first()
                .hasToString(json("{'id':1,'x':40,'mode':'walk','target.x':7}"));
    }

    @Test
    void anObservationWithNoFieldsHasWholeActors() {
        String world = world();

        Reply reply = step(world, "{'observe': {'all': {}}}");

        assertThat(reply.at("/observed/all"))
                .isEqualTo(api.get(world + "/actors").at("/items"));
    }

    @Test
    void fieldsNarrowsOneActorOrAPageOfThem() {
        String world = world();
        api.step(world, 40);

        assertThat(api.get(world + "/actors/hero?fields=x,hp").body()).isEqualTo(json("{'id':1,'x':40,'hp':10}"));
        assertThat(api.get(world + "/actors?fields=name&limit=1").body())
                .isEqualTo(json("{'items':[{'id':1,'name':'hero'}],'next':1}"));
        api.get(world + "/actors/hero?fields=x,mdoe").problem(400, "did you mean 'mode'?");
        api.get(world + "/actors?fields=x,,y").problem(400, "commas");
    }

    @Test
    void aCallIsJournalledLikeAnyCommand() {
        String world = world();
        api.step(world, 10);

        Reply hurt =
                call(world, "{'method': 'hurt', 'args': [3, {'trap': [1]}]}").expect(200);
        String hash = api.step(world, 5).hash();

        assertThat(hurt.body()).isEqualTo(json("{'result':{'hp':7,'by':{'trap':[1]},'self':{'id':1,'type':'Hero'}}}"));
        for (Reply copy : new Reply[] {
            api.post(world + "/fork"),
            api.importWorld(api.get(world + "/export").body())
        }) {
            assertThat(copy.hash()).isEqualTo(hash);
            assertThat(api.get(copy.world() + "/actors/hero?fields=x,hp").body())
                    .isEqualTo(json("{'id':1,'x':12,'hp':7}"));
        }
    }

    @Test
    void aCallThatFailsLeavesNoTrace() {
        String world = world();
        api.step(world, 10);
        String journal = api.get(world + "/export").body();
        String actors = api.get(world + "/actors").body();

        assertThat(call(world, "{'method': 'fumble'}")
                        .problem(422, "dropped it")
                        .whole("/line"))
                .isEqualTo(12);
        call(world, "{'method': 'later'}").problem(422, "async");
        call(world, "{'method': 'hurd'}").problem(400, "did you mean 'hurt'?");
        call(world, "{'method': 'constructor'}").problem(400, "unknown method");
        call(world, "{'method': 'hp'}").problem(400, "unknown method");
        call(world, "{'method': 'hurt', 'args': 3}").problem(400, "args: expected a list");
        api.post(world + "/actors/nobody/call", "{'method': 'hurt'}").problem(404, "nobody");

        assertThat(api.get(world + "/export").body()).isEqualTo(journal);
        assertThat(api.get(world + "/actors").body()).isEqualTo(actors);
    }

    @Test
    void aGeneratorMethodIsStartedAndAMethodMayReturnItsActor() {
        String world = world();

        assertThat(call(world, "{'method': 'rest'}").at("/result").isNull()).isTrue();
        assertThat(step(world, "{'until': {'actors.hero.state.mode': 'rested'}}")
                        .tick())
                .isEqualTo(30);
        assertThat(call(world, "{'method': 'die'}").text("/result")).isEqualTo("gone");

        Reply dead = step(world, "{'ticks': 1, 'until': {'actors.hero.active': false, 'actors.hero.x': 30}}");
        assertThat(dead.each("/unmet", "reason")).containsExactly("the actor 'hero' was returned in tick 30");
    }

    @Test
    void aComponentHasMethodsAndPathsToo() {
        String world = api.create("""
                types:
                  Tank:
                    components:
                      - name: gun
                        source: |
                          import { Component } from "tickpool";
                          export default class extends Component { ammo = 0; load(n) { return this.ammo += n; } }
                actors: [{ type: Tank, name: tank }]
                expect: { actors.tank.components.gun.state.ammo: 4 }
                """);

        assertThat(api.post(world + "/actors/tank.gun/call", "{'method': 'load', 'args': [4]}")
                        .whole("/result"))
                .isEqualTo(4);
        assertThat(api.get(world).each("/expectations", "met")).containsExactly("true");
    }

    @Test
    void aHitNamesBothTypes() {
        String world = api.create("""
                types:
                  Wall: { collider: { shape: sphere, radius: 1, channel: wall } }
                  Ball: { speed: 60, collider: { shape: sphere, radius: 1, channel: ball, hits: [wall] } }
                actors: [{ type: Wall, x: 5 }, { type: Ball }]
                """);
        api.step(world, 4);

        assertThat(api.get(world + "/events?after=2").at("/items/0").toString())
                .contains(json("'kind':'hit','actor':1,'other':2,'type':'Wall','otherType':'Ball'"));
    }

    @Test
    void aResetRefusesWhatSetRefuses() {
        String world = api.create(TURRET.replace("ways: 1", "ways: 1, boss: { hp: 5, name: Ox }"));
        String hash = api.step(world, 30).hash();

        Reply typo = api.post(world + "/reset", "{'params': {'wasy': 2}}");
        typo.problem(400, "unknown param 'wasy'; did you mean 'ways'?", "'+wasy'");
        assertThat(typo.text("/path")).isEqualTo("params.wasy");
        api.post(world + "/reset", "{'params': {'ways': '2'}}").problem(400, "expected a number");
        api.post(world + "/reset", "{'params': {'boss': {'hpp': 2}}}").problem(400, "did you mean 'hp'?");
        api.post(world + "/reset", "{'params': {'boss.hpp': 2}}").problem(400, "did you mean 'hp'?");
        assertThat(api.get(world).hash()).isEqualTo(hash);

        api.post(world + "/reset", "{'params': {'+extra': 1, 'boss.hp': 6}}").expect(200);

        // The journal has `extra` with no plus, as earlier releases stored any param.
        String copy = api.importWorld(api.get(world + "/export").body()).world();
        assertThat(api.get(copy + "/source?scenario=true").at("/scenario/params"))
                .hasToString(json("{'ways':1,'boss':{'hp':6,'name':'Ox'},'extra':1}"));
    }
}
