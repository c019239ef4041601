package dev.tickpool.engine.tick;

import static dev.tickpool.api.TickGroup.POST_PHYSICS;
import static dev.tickpool.api.TickGroup.POST_UPDATE_WORK;
import static dev.tickpool.api.TickGroup.PRE_PHYSICS;
import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.ScheduleEntry;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules 2.2 to 2.6: waiting, demotion and cycles. */
@WorldTest
class PrerequisiteTest {
    private static final String SAYS_GROUP = "onTick() { note(this.name, this.tick.actualGroup); }";

    private final WorldBuilder ships = aWorld().with("tickRate: 10")
            .scripted("Early", SAYS_GROUP)
            .scripted("Late", "tick: { group: postPhysics }", SAYS_GROUP);

    @Test
    void actorsAndComponentsCanWaitForEither() {
        var world = aWorld().scripted("Ship", "onTick() { note(this.name); }")
                .component("Ship", "aim", "", "onTick() { note(this.owner.name + '.aim'); }")
                .actor("type: Ship, name: a, prerequisites: [a.aim]")
                .actor("type: Ship, name: b")
                .directedBy("""
                        const [a, b] = world.all("Ship");
                        a.component("aim").tick.addPrerequisite(b.component("aim"));
                        b.component("aim").tick.addPrerequisite(b);""")
                .run(1);

        assertThat(world.notes()).containsExactly("b", "b.aim", "a.aim", "a");
    }

    @Test
    void addingOneTwiceIsAddingItOnce() {
        var world = ships.actor("type: Early, name: a, prerequisites: [b]")
                .actor("type: Late, name: b")
                .start();
        world.simulation().addPrerequisite("a", "b");
        assertThat(world.actor("a").tick().prerequisites()).containsExactly("b");

        world.simulation().removePrerequisite("a", "b");

        assertThat(world.step(1).notes()).containsExactly("a prePhysics", "b postPhysics");
    }

    @Test
    void demotionIsTransitiveAndLeavesTheDeclaredGroup() {
        var world = ships.actor("type: Early, name: a, prerequisites: [b]")
                .actor("type: Early, name: b, prerequisites: [c]")
                .actor("type: Late, name: c")
                .run(1);

        assertThat(world.notes()).containsExactly("c postPhysics", "b postPhysics", "a postPhysics");
        assertThat(world.scheduled("a"))
                .extracting(ScheduleEntry::group, ScheduleEntry::actualGroup, ScheduleEntry::demotedBy)
                .containsExactly(PRE_PHYSICS, POST_PHYSICS, "b");
    }

    @Test
    void theLatestOfSeveralPrerequisitesDecides() {
        var world = ships.scripted("Last", "tick: { group: postUpdateWork }", SAYS_GROUP)
                .actor("type: Early, name: a, prerequisites: [b, c, d]")
                .actor("type: Late, name: b")
                .actor("type: Last, name: c")
                .actor("type: Early, name: d")
                .start();

        assertThat(world.scheduled("a").actualGroup()).isEqualTo(POST_UPDATE_WORK);
        assertThat(world.scheduled("a").demotedBy()).isEqualTo("c");
    }

    @Test
    void nothingIsEverPromoted() {
        var world = ships.actor("type: Late, name: a, prerequisites: [b]")
                .actor("type: Early, name: b")
                .run(1);

        assertThat(world.notes()).containsExactly("b prePhysics", "a postPhysics");
        assertThat(world.scheduled("a").demotedBy()).isNull();
    }

    @Test
    void removingThePrerequisiteRestoresTheGroup() {
        var world = ships.actor("type: Early, name: a, prerequisites: [b]")
                .actor("type: Late, name: b")
                .directedBy("yield; world.find('a').tick.removePrerequisite(world.find('b'));")
                .run(2);

        assertThat(world.notesOf(1)).containsExactly("b postPhysics", "a postPhysics");
        assertThat(world.notesOf(2)).containsExactly("a prePhysics", "b postPhysics");
    }

    @ParameterizedTest
    @CsvSource({
        "duringPhysics, POST_PHYSICS, true",
        "postPhysics, POST_PHYSICS, false",
        "postUpdateWork, POST_UPDATE_WORK, false"
    })
    void theScheduleReportsADemotionPastTheEndGroup(String endGroup, TickGroup actualEndGroup, boolean past) {
        var world = ships.scripted("Ship", "tick: { endGroup: " + endGroup + " }", SAYS_GROUP)
                .actor("type: Ship, name: a, prerequisites: [b]")
                .actor("type: Late, name: b")
                .start();

        assertThat(world.scheduled("a").actualEndGroup()).isEqualTo(actualEndGroup);
        assertThat(world.scheduled("a").pastEndGroup()).isEqualTo(past);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tick.enabled = false", "tick.interval = 5", "release()"})
    void aPrerequisiteThatDoesNotRunCausesNoWaitAndNoDemotion(String change) {
        var world = ships.actor("type: Early, name: a, prerequisites: [b]")
                .actor("type: Early, name: b, prerequisites: [c]")
                .actor("type: Late, name: c")
                .directedBy("yield; world.find('b')." + change)
                .run(2);

        assertThat(world.notesOf(2)).containsExactly("a prePhysics", "c postPhysics");
    }

    @Test
    void anActorsPrerequisitesAndEnabledDoNotAffectItsComponents() {
        var world = ships.component("Early", "aim", "", "onTick() { note('aim', this.tick.actualGroup); }")
                .actor("type: Early, name: a, prerequisites: [b]")
                .actor("type: Late, name: b")
                .directedBy("yield; world.find('a').tick.enabled = false;")
                .run(2);

        assertThat(world.notesOf(1)).containsExactly("aim prePhysics", "b postPhysics", "a postPhysics");
        assertThat(world.notesOf(2)).containsExactly("aim prePhysics", "b postPhysics");
    }

    @Test
    void aCycleIsRefusedWithItsPathAndNothingChanges() {
        var simulation = ships.actor("type: Early, name: ant, prerequisites: [bee]")
                .actor("type: Early, name: bee, prerequisites: [cat]")
                .actor("type: Late, name: cat")
                .start()
                .simulation();
        var before = simulation.schedule();

        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> simulation.addPrerequisite("cat", "ant"))
                .withMessageMatching("(?s).*cat.*ant.*bee.*cat.*")
                .returns(Refusal.Kind.CONFLICT, Refusal::kind);
        assertThat(simulation.schedule()).isEqualTo(before);
    }

    @Test
    void aCycleThroughADisabledTickFunctionIsStillACycle() {
        var error = ships.actor("type: Early, name: ant, prerequisites: [bee]")
                .actor("type: Early, name: bee")
                .directedBy("""
                        yield;
                        world.find("ant").tick.enabled = false;
                        world.find("bee").tick.addPrerequisite(world.find("ant"));""")
                .failure();

        assertThat(error.reason()).contains("cycle", "ant", "bee");
    }

    @Test
    void waitingForOneselfIsACycle() {
        var error = aWorld().directedBy("this.tick.addPrerequisite(this);").failure();

        assertThat(error.reason()).contains("cycle");
    }
}
