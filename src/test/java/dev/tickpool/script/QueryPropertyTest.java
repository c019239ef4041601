package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.Resources;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code nearest} and {@code within} agree with a plain search, in crowds that change between the queries. */
@WorldTest
class QueryPropertyTest {
    private static final String COLLIDER = "collider: { shape: sphere, radius: 1, channel: solid }";

    @ParameterizedTest(name = "seed {0}, {1} actors in a square of {2}")
    @CsvSource({"1, 20, 10", "2, 400, 30", "3, 400, 5000", "4, 600, 1"})
    void queriesAgreeWithAPlainSearch(long seed, int actors, int side) {
        var world = aWorld().with(
                        "seed: %d, tickRate: 1, params: { actors: %d, side: %d }".formatted(seed, actors, side))
                .type("Rock", COLLIDER)
                .scripted("Ship", COLLIDER, "")
                .file("searcher.js", Resources.text(getClass(), "searcher.js"))
                .type("Early", "script: searcher.js")
                .type("Late", "script: searcher.js, tick: { group: postPhysics }")
                .actor("type: Early")
                .actor("type: Late")
                .run(4);

        assertThat(world.notes()).isEmpty();
        assertThat(world.metric("found")).isPositive();
    }
}
