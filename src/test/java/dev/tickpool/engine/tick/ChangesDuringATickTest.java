package dev.tickpool.engine.tick;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 2.9. Every actor notes its name as it ticks, and one named {@code boss} acts in tick 1. */
@WorldTest
class ChangesDuringATickTest {
    private static WorldBuilder whereTheBoss(String acts) {
        String members = """
                onTick() {
                  note(this.name);
                  const find = (name) => world.find(name);
                  if (this.name === "boss" && world.tick === 1) { %s }
                }""".formatted(acts);
        return aWorld().scripted("Early", members)
                .scripted("Late", "tick: { group: postPhysics }", members)
                .scripted("Later", "tick: { group: postPhysics }", members)
                .scripted("Last", "tick: { group: postUpdateWork }", members);
    }

    @ParameterizedTest
    @ValueSource(strings = {"release()", "tick.enabled = false"})
    void disablingOrReturningRemovesAtOnceAndNoOtherMissesOrRepeatsATick(String change) {
        var world = whereTheBoss("for (const name of ['a', 'boss', 'b', 'd']) find(name)." + change)
                .actor("type: Early, name: a")
                .actor("type: Early, name: boss")
                .actor("type: Early, name: b")
                .actor("type: Early, name: c")
                .actor("type: Late, name: d")
                .actor("type: Late, name: e")
                .run(2);

        assertThat(world.notes()).containsExactly("a", "boss", "c", "e", "c", "e");
    }

    @Test
    void theNextOccupantOfASlotDoesNotInheritItsEntry() {
        var world = whereTheBoss("find('old').release(); world.spawn('Early', { name: 'new' });")
                .actor("type: Early, name: boss")
                .actor("type: Early, name: old")
                .run(2);

        assertThat(world.timedNotes()).containsExactly("boss@1", "boss@2", "new@2");
    }

    @Test
    void enablingCountsFromTheNextTick() {
        var world = whereTheBoss("find('a').tick.enabled = false; find('a').tick.enabled = true;")
                .actor("type: Early, name: boss")
                .actor("type: Late, name: a")
                .run(2);

        assertThat(world.timedNotes()).containsExactly("boss@1", "boss@2", "a@2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"group = 'postUpdateWork'", "addPrerequisite(find('b'))"})
    void aChangeOfOrderCountsFromTheNextTick(String change) {
        var world = whereTheBoss("find('a').tick." + change)
                .actor("type: Early, name: boss")
                .actor("type: Late, name: a")
                .actor("type: Late, name: b")
                .run(2);

        assertThat(world.notes()).containsExactly("boss", "a", "b", "boss", "b", "a");
    }

    @Test
    void anActorThatMovesItselfToALaterGroupDoesNotTickTwice() {
        var world = whereTheBoss("this.tick.group = 'postPhysics';")
                .actor("type: Early, name: boss")
                .run(2);

        assertThat(world.timedNotes()).containsExactly("boss@1", "boss@2");
    }

    @Test
    void aSpawnTicksInItsOwnTickOnlyIfItsGroupHasNotBegun() {
        var world = whereTheBoss("for (const type of ['Early', 'Later', 'Last']) world.spawn(type, { name: type });")
                .actor("type: Late, name: boss")
                .run(2);

        assertThat(world.notesOf(1)).containsExactly("boss", "Last");
        assertThat(world.notesOf(2)).containsExactly("Early", "boss", "Later", "Last");
    }

    @Test
    void aSpawnFromATimerJoinsPostUpdateWork() {
        var world = whereTheBoss("")
                .directedBy("yield; world.spawn('Last', { name: 'last' }); world.spawn('Late', { name: 'late' });")
                .run(1);

        assertThat(world.notes()).containsExactly("last");
    }

    @Test
    void aSpawnJoinsWithItsSettingsAsTheNextGroupBegins() {
        var world = whereTheBoss("""
                        world.spawn("Early", { name: "moved" }).tick.group = "duringPhysics";
                        world.spawn("Early", { name: "demoted" }).tick.addPrerequisite(find("late"));
                        world.spawn("Late", { name: "disabled" }).tick.enabled = false;""")
                .actor("type: Early, name: boss")
                .actor("type: Late, name: late")
                .run(1);

        assertThat(world.notes()).containsExactly("boss", "moved", "late", "demoted");
    }

    @Test
    void aSpawnTakesItsPlaceAmongThoseAlreadyScheduled() {
        var world = whereTheBoss("world.spawn('Late', { name: 'new' });")
                .actor("type: Early, name: boss")
                .actor("type: Late, name: deeper, prerequisites: [old]")
                .actor("type: Later, name: otherType")
                .actor("type: Late, name: old")
                .run(1);

        assertThat(world.notes()).containsExactly("boss", "old", "new", "otherType", "deeper");
    }

    @Test
    void thoseAlreadyScheduledKeepTheirGroupAndDepthWhenAPrerequisiteIsReturned() {
        var world = whereTheBoss("find('gone').release(); world.spawn('Later', { name: 'new' });")
                .actor("type: Early, name: boss")
                .actor("type: Early, name: demoted, prerequisites: [gone]")
                .actor("type: Late, name: gone")
                .run(2);

        assertThat(world.notesOf(1)).containsExactly("boss", "new", "demoted");
        assertThat(world.notesOf(2)).containsExactly("boss", "demoted", "new");
    }

    @Test
    void aSpawnsComponentJoinsThoughTheActorsOwnGroupHasBegun() {
        var world = whereTheBoss("world.spawn('Ship');")
                .scripted("Ship", "onTick() { note('ship'); }")
                .component("Ship", "aim", "tick: { group: postPhysics }", "onTick() { note('aim'); }")
                .actor("type: Early, name: boss")
                .run(1);

        assertThat(world.notes()).containsExactly("boss", "aim");
    }
}
