package dev.tickpool.engine.collision;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rule 5.6. */
@WorldTest
class BoundsTest {
    private static final String STRAY = "returnOutOfBounds: true";

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x: 10, y: -20, z: 30; 1
            x: -1e300, y: 1e300;  1
            x: 10.000001;         0
            y: -20.000001;        0
            z: 30.000001;         0
            x: 11, vx: -60;       1
            x: 9.5, vx: 60;       0""")
    void theEdgeIsInsideAndAMissingBoundIsNoLimit(String where, int left) {
        var world = aWorld().with("bounds: { maxX: 10, minY: -20, maxZ: 30 }")
                .type("Shot", STRAY + ", collider: { shape: sphere, radius: 5, channel: shot }")
                .actor("type: Shot, " + where)
                .run(1);

        assertThat(world.simulation().active()).isEqualTo(left);
    }

    @Test
    void onlyATypeThatAsksForItIsReturned() {
        var world = aWorld().with("bounds: { maxX: 10 }")
                .type("Rock")
                .actor("type: Rock, x: 99")
                .run(1);

        assertThat(world.simulation().active()).isOne();
    }

    @Test
    void straysAreReturnedInSpawnOrderWhateverTheirTypesAndSlots() {
        var world = aWorld().with("bounds: { maxX: 10 }")
                .type("Plain", STRAY)
                .scripted("Scripted", STRAY, "")
                .directedBy("""
                        const gone = world.spawn("Plain");
                        for (const type of ["Scripted", "Plain", "Plain", "Scripted"]) world.spawn(type, { x: 11 });
                        gone.release();
                        world.spawn("Plain", { x: 11 });
                        for (const pool of ["Plain", "Scripted"]) world.pool(pool).onDespawn((it) => note(it.id));""")
                .run(1);

        assertThat(world.notes()).containsExactly("3", "4", "5", "6", "7");
    }
}
