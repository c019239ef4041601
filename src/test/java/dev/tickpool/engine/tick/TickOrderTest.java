package dev.tickpool.engine.tick;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.report.ScheduleEntry;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules 2.1 and 2.7: tick functions, and their order inside a group. */
@WorldTest
class TickOrderTest {
    private static final String SAYS_NAME = "onTick() { note(this.name); }";

    @Test
    void aTickFunctionStartsEnabledInPrePhysicsWithNoInterval() {
        var world = aWorld().scripted("Ship", """
                        onTick() {
                          const { group, endGroup, actualGroup, interval, enabled } = this.tick;
                          note(group, endGroup, actualGroup, interval, enabled);
                        }""").actor("type: Ship").run(1);

        assertThat(world.notes()).containsExactly("prePhysics prePhysics prePhysics 0 true");
    }

    @Test
    void aComponentTakesItsTypesGroupButNotItsInterval() {
        var world = aWorld().type("Ship", "tick: { group: postPhysics, interval: 5 }")
                .component("Ship", "aim", "", "onTick() { note(this.tick.group); }")
                .component("Ship", "radar", "tick: { group: prePhysics }", "onTick() { note(this.tick.group); }")
                .actor("type: Ship")
                .run(2);

        assertThat(world.notes()).containsExactly("prePhysics", "postPhysics", "prePhysics", "postPhysics");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ship", "ship.component('aim')"})
    void everySettingCanChangeAtRunTime(String owner) {
        var world = aWorld().scripted("Ship", "onTick() {}")
                .component("Ship", "aim", "", "onTick() {}")
                .directedBy("""
                        const ship = world.spawn("Ship");
                        const { tick } = %s;
                        Object.assign(tick, { group: "postPhysics", endGroup: "postUpdateWork", interval: 2 });
                        yield;
                        tick.enabled = false;
                        note(tick.group, tick.endGroup, tick.interval, tick.enabled);""".formatted(owner))
                .run(1);

        assertThat(world.notes()).containsExactly("postPhysics postUpdateWork 2 false");
    }

    @Test
    void anUnknownGroupIsAnErrorThatNamesIt() {
        var error = aWorld().directedBy("this.tick.group = 'postPhysic';").failure();

        assertThat(error.reason()).contains("postPhysic", "postPhysics");
    }

    @Test
    void typesGoInOrderOfCodeUnitsAndNotAsWritten() {
        var builder = aWorld();
        for (String type : List.of("ant", "Zebra", "적", "Bee2", "Bee10", "Émeu")) {
            builder.scripted(type, "onTick() { note(this.type); }").actor("type: " + type);
        }

        assertThat(builder.run(1).notes()).containsExactly("Bee10", "Bee2", "Zebra", "ant", "Émeu", "적");
    }

    @Test
    void aTypesActorsGoBeforeEachOfItsComponentsInDeclaredOrder() {
        var world = aWorld().scripted("Ship", SAYS_NAME)
                .component("Ship", "wing", "", "onTick() { note(this.owner.name + '.wing'); }")
                .component("Ship", "aim", "", "onTick() { note(this.owner.name + '.aim'); }")
                .scripted("Tank", SAYS_NAME)
                .actor("type: Tank, name: t")
                .actor("type: Ship, name: b")
                .actor("type: Ship, name: a")
                .run(1);

        assertThat(world.notes()).containsExactly("b", "a", "b.wing", "a.wing", "b.aim", "a.aim", "t");
    }

    @Test
    void depthGoesBeforeTypeAndIsThatOfTheLongestChain() {
        var world = aWorld().scripted("A", SAYS_NAME)
                .scripted("Z", SAYS_NAME)
                .actor("type: A, name: deepest, prerequisites: [root, middle]")
                .actor("type: Z, name: middle, prerequisites: [root]")
                .actor("type: A, name: shallow, prerequisites: [root]")
                .actor("type: Z, name: root")
                .actor("type: Z, name: free")
                .run(1);

        assertThat(world.notes()).containsExactly("root", "free", "shallow", "middle", "deepest");
    }

    @Test
    void aPrerequisiteInAnEarlierGroupAddsNoDepth() {
        var world = aWorld().scripted("Early", SAYS_NAME)
                .scripted("Late", "tick: { group: postPhysics }", SAYS_NAME)
                .actor("type: Late, name: waits, prerequisites: [early]")
                .actor("type: Late, name: free")
                .actor("type: Early, name: early")
                .run(1);

        assertThat(world.notes()).containsExactly("early", "waits", "free");
    }

    @ParameterizedTest
    @ValueSource(strings = {"size: 0", "size: 9, reuse: fifo", "size: 3, reuse: lowestIndex"})
    void spawnOrderHoldsWhateverTheSlotsAndPools(String pool) {
        var world = aWorld().scripted("Ship", SAYS_NAME)
                .pool("fleet", "type: Ship, " + pool)
                .pool("reserve", "type: Ship")
                .directedBy("""
                        const spawn = (name, pool = "fleet") => world.pool(pool).spawn({ name });
                        const gone = spawn("gone");
                        spawn("a");
                        spawn("b", "reserve");
                        gone.release();
                        spawn("c");""")
                .run(1);

        assertThat(world.notes()).containsExactly("a", "b", "c");
        assertThat(world.simulation().schedule())
                .extracting(ScheduleEntry::name)
                .containsSubsequence("a", "b", "c");
    }
}
