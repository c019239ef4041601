package dev.tickpool.engine.pool;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;

/** Rules 3.1 and 3.11: pools that each actor of a type has for itself. */
@WorldTest
class OwnerPoolTest {
    private static final String GUN = "pools: { gun: { type: Shot, size: 2, whenEmpty: fail } }";

    private final WorldBuilder players = aWorld().type("Shot").type("Player", GUN);

    @Test
    void eachOwnerHasItsOwn() {
        var world = players.directedBy("""
                        const [a, b] = [world.spawn("Player"), world.spawn("Player")];
                        for (const player of [a, a, a, b]) {
                          const shot = player.pool("gun").spawn();
                          note(shot?.poolIndex, shot?.owner === player);
                        }""").start();

        assertThat(world.notes()).containsExactly("0 true", "1 true", "undefined false", "0 true");
    }

    @Test
    void theCountersAreSumsButThePeakIsThatOfOneOwner() {
        var world = players.directedBy("""
                        const [a, b] = [world.spawn("Player"), world.spawn("Player")];
                        for (const player of [a, a, a, b]) player.pool("gun").spawn();
                        note(b.pool("gun").size, b.pool("gun").active);""").start();

        assertThat(world.pool("Player.gun"))
                .extracting(PoolReport::size, PoolReport::active, PoolReport::peakActive, PoolReport::refused)
                .containsExactly(4, 3, 2, 1L);
        assertThat(world.notes()).containsExactly("2 1");
    }

    @Test
    void itIsPrewarmedWhenItsOwnerIsCreated() {
        var world = players.pool("players", "type: Player, size: 3").start();

        assertThat(world.pool("Player.gun").idle()).isEqualTo(6);
    }

    @Test
    void itsActorsOutliveTheOwnerAndItStaysWithTheSlot() {
        var world = players.directedBy("""
                        const player = world.spawn("Player");
                        const shot = player.pool("gun").spawn();
                        player.release();
                        note(shot.active, shot.owner);
                        const next = world.spawn("Player");
                        note(next.pool("gun").active, shot.owner);""").start();

        assertThat(world.notes()).containsExactly("true null", "1 null");
        assertThat(world.pool("Player.gun").size()).isEqualTo(2);
    }

    @Test
    void aDestroyedOwnersActorsLeaveTheSizeAsTheyBecomeIdle() {
        var world = aWorld().type("Shot")
                .type("Player", "poolable: false, " + GUN)
                .directedBy("""
                        const player = world.spawn("Player");
                        player.pool("gun").spawn({ lifeSpan: 0.01 });
                        player.release();""")
                .start();
        assertThat(world.pool("Player.gun"))
                .extracting(PoolReport::size, PoolReport::active, PoolReport::idle)
                .containsExactly(1, 1, 0);

        world.step(1);

        assertThat(world.pool("Player.gun"))
                .extracting(PoolReport::size, PoolReport::spawned, PoolReport::returned)
                .containsExactly(0, 1L, 1L);
    }

    @Test
    void anActorOfAWorldPoolHasNoOwner() {
        var world = players.directedBy("note(world.spawn('Shot').owner);").start();

        assertThat(world.notes()).containsExactly("null");
        assertThat(world.pool("Shot").spawned()).isOne();
    }

    @Test
    void poolsThatWouldPrewarmOneAnotherAreAnError() {
        var farm = aWorld().type("Hen", "pools: { eggs: { type: Egg, size: 1 } }")
                .type("Egg", "pools: { hens: { type: Hen, size: 1 } }")
                .actor("type: Hen");

        assertThatThrownBy(farm::start).hasMessageContainingAll("cycle", "Hen", "Egg");
    }

    @Test
    void aTypeMayOwnItsOwnKindIfNoneIsPrewarmed() {
        var world = aWorld().type("Cell", "pools: { buds: { type: Cell } }")
                .directedBy("world.spawn('Cell').pool('buds').spawn().pool('buds').spawn();")
                .start();

        assertThat(world.pool("Cell.buds").active()).isEqualTo(2);
    }
}
