package dev.tickpool.engine.collision;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rule 5.9: a life changes its collider's {@code channel}, {@code hits} and {@code blockedBy}. */
@WorldTest
class ChannelChangeTest {
    private static final String NOTING = """
            onHit(other) { note("hit", other.type); }
            onHitEnd(other) { note("end", other.type); }
            """;

    /** The wall's face is at x = 10, so it stops a ball at 9. */
    private final WorldBuilder world = aWorld().with("tickRate: 1")
            .type("Wall", "collider: { shape: box, halfExtents: [1, 50], channel: wall }")
            .actor("type: Wall, name: wall, x: 11");

    private static String ball(String keys) {
        return "collider: { shape: sphere, radius: 1, " + keys + " }";
    }

    @Test
    void onlyTheLifeThatDropsItsBlockedByPassesThrough() {
        var run = world.type("Ball", ball("channel: ball, blockedBy: [wall]"))
                .actor("type: Ball, name: ghost, vx: 20")
                .actor("type: Ball, name: solid, vx: 20")
                .directedBy(
                        "world.find('ghost').collider.blockedBy = []; yield; note(...world.all('Ball').map((b) => b.x));")
                .run(1);

        assertThat(run.notes()).containsExactly("20 9");
    }

    @Test
    void aLifeOfAnUnblockedTypeCanBeBlockedByALifeThatJoinsTheChannel() {
        var run = world.type("Ball", ball("channel: ball"))
                .actor("type: Ball, name: blocked, vx: 4")
                .actor("type: Ball, name: free, vx: 4")
                .directedBy("""
                        world.find("blocked").collider.blockedBy = ["gate"];
                        yield;
                        world.find("wall").collider.channel = "gate";
                        yield 2;
                        note(...world.all("Ball").map((b) => b.x));""")
                .run(3);

        assertThat(run.notes()).containsExactly("9 12");
    }

    @Test
    void anInvulnerablePlayerGetsNoMoreOfThisTicksHitsAndIsStillStoppedByWalls() {
        var run = world.scripted("Player", ball("channel: player, blockedBy: [wall]"), """
                        onHit(other) { note(other.type); this.collider.channel = "invulnerable"; }
                        onTick() { world.metrics.set("x", this.x); world.metrics.set("shots", world.all("Shot").length); }""")
                .type("Shot", "returnOnHit: true, " + ball("channel: shot, hits: [player]"))
                .actor("type: Player, vx: 6")
                .actor("type: Shot, x: 3")
                .actor("type: Shot, x: 5")
                .actor("type: Shot, x: 9")
                .run(3);

        assertThat(run.notes()).containsExactly("Shot", "Wall");
        assertThat(run.metric("x")).isCloseTo(9, within(1e-9));
        assertThat(run.metric("shots")).isEqualTo(2);
    }

    @Test
    void aContactBeginsAndEndsInTheCollisionPhaseAfterTheChange() {
        var run = world.scripted("Ball", ball("channel: ball"), NOTING)
                .actor("type: Ball, name: ball, x: 11")
                .directedBy("""
                        const { collider } = world.find("ball");
                        yield;
                        collider.hits = ["wall"];
                        yield 2;
                        collider.hits = [];""")
                .run(5);

        assertThat(run.timedNotes()).containsExactly("hit Wall@2", "end Wall@4");
    }

    @Test
    void aPairThatGoesFromBlockingToHittingKeepsItsOneContact() {
        var run = world.scripted("Ball", ball("channel: ball, hits: [wall], blockedBy: [wall]"), NOTING)
                .actor("type: Ball, name: ball, x: 7, vx: 3")
                .directedBy("const b = world.find('ball'); yield; b.collider.blockedBy = []; b.vx = 3;")
                .run(4);

        assertThat(run.timedNotes()).containsExactly("hit Wall@1", "end Wall@3");
    }

    @Test
    void returnOnHitCountsABounceOnlyForTheLifeThatHitsTheWall() {
        var run = world.type("Ball", "returnOnHit: true, " + ball("channel: ball, blockedBy: [wall], response: bounce"))
                .actor("type: Ball, name: spent, vx: 12")
                .actor("type: Ball, name: bounced, vx: 12")
                .directedBy(
                        "world.find('spent').collider.hits = ['wall']; yield; note(world.all('Ball').map((b) => b.name));")
                .run(1);

        assertThat(run.notes()).containsExactly("bounced");
    }

    @Test
    void aBrickThatLeavesItsChannelInOnHitHasStillOnlyBouncedTheBall() {
        var run = world.type(
                        "Ball", "returnOnHit: true, " + ball("channel: ball, blockedBy: [brick], response: bounce"))
                .scripted("Brick", ball("channel: brick"), "onHit() { this.collider.channel = 'rubble'; }")
                .actor("type: Brick, x: 5")
                .actor("type: Ball, name: ball, vx: 4")
                .directedBy("yield; note(world.find('ball').vx);")
                .run(1);

        assertThat(run.notes()).containsExactly("-4");
    }

    @Test
    void theNextLifeOfTheSlotHasTheTypesValues() {
        var run = world.type("Ball", ball("channel: ball, hits: [a, b], blockedBy: [wall]"))
                .pool("balls", "type: Ball, size: 1")
                .directedBy("""
                        const show = ({ collider: c }) => note(JSON.stringify([c.channel, c.hits, c.blockedBy]));
                        const first = world.spawn("Ball");
                        const hits = ["c"];
                        Object.assign(first.collider, { channel: "ghost", hits, blockedBy: [] });
                        hits.push("d");
                        show(first);
                        first.release();
                        show(world.spawn("Ball"));""")
                .start();

        assertThat(run.notes()).containsExactly("[\"ghost\",[\"c\"],[]]", "[\"ball\",[\"a\",\"b\"],[\"wall\"]]");
    }

    @Test
    void everyQueryByChannelSeesTheChangeAtOnce() {
        var run = world.type("Ball", ball("channel: ball"))
                .actor("type: Ball, name: near, x: 3")
                .actor("type: Ball, name: far, x: 6")
                .directedBy("""
                        const at = { x: 0, y: 0 };
                        const names = (actors) => actors.map((actor) => actor.name);
                        const ask = (kind) => note(names(world.all(kind)), world.nearest(at, kind).name,
                          names(world.within(at, 20, kind)), world.raycast(at, { x: 20, y: 0 }, kind).actor.name);
                        ask({ channel: "wall" });
                        world.find("near").collider.channel = "wall";
                        ask({ channel: "wall" });
                        ask({ channel: "ball" });""")
                .start();

        assertThat(run.notes())
                .containsExactly("wall wall wall wall", "wall,near near wall,near near", "far far far far");
    }

    @ParameterizedTest(name = "seed {0}")
    @CsvSource({"1", "2", "3"})
    void theContactsOfAStillCrowdAreThePairsThatTouchAndMatchNow(long seed) {
        var run = world.with("seed: " + seed)
                .type("Red", ball("channel: a, hits: [b]"))
                .type("Blue", ball("channel: b"))
                .directedBy("""
                        const dice = world.random("dice");
                        const names = ["a", "b", "c", "d"];
                        const add = () => world.spawn(dice.pick(["Red", "Blue"]), { x: dice.range(0, 8), y: dice.range(0, 8) });
                        const crowd = Array.from({ length: 30 }, add);
                        const hits = (one, other) => one.collider.hits.includes(other.collider.channel);
                        for (;;) {
                          yield;
                          for (const one of crowd) {
                            const wanted = crowd.filter((other) => other !== one && one.distanceTo(other) <= 2
                              && (hits(one, other) || hits(other, one)));
                            const ids = (actors) => `${actors.map(({ id }) => id).sort()}`;
                            if (ids(one.overlapping()) !== ids(wanted)) note(world.tick, one.id);
                            world.metrics.add("contacts", wanted.length);
                          }
                          dice.pick(crowd).collider.channel = dice.pick(names);
                          dice.pick(crowd).collider.hits = names.filter(() => dice.chance(0.4));
                          crowd.shift().release();
                          crowd.push(add());
                        }""")
                .run(40);

        assertThat(run.notes()).isEmpty();
        assertThat(run.metric("contacts")).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            c.hits = "wall"          | collider.hits must be a list of channels, but is "wall"
            c.blockedBy = ["a", 1]   | each of collider.blockedBy must be text, but is 1
            c.channel = null         | collider.channel must be text, but is null
            c.hits = ["a", " "]      | a channel's name must not be empty
            c.blockedBy = ["wall"]   | this Ball is attached, so it cannot have blockedBy
            c.hits.push("a")         | TypeError
            c.hits[0] = "a"          | TypeError
            c.blockedby = []         | blockedby
            c.response = "bounce"    | response
            c.hits = Array.from({ length: 4096 }, (_, i) => "c" + i) | at most 4096 different channels
            """)
    void aBadAssignmentIsRefusedAndChangesNothing(String statement, String reason) {
        var run = world.type("Ball", ball("channel: ball, hits: [wall]"))
                .directedBy("""
                        const c = world.spawn("Ball", { attachTo: world.find("wall") }).collider;
                        try { %s; } catch (error) { note(error); }
                        note(c.channel, c.hits, c.blockedBy.length);""".formatted(statement))
                .start();

        assertThat(run.notes()).hasSize(2).endsWith("ball wall 0");
        assertThat(run.notes().getFirst()).contains(reason);
    }
}
