package dev.tickpool.bulletml;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@WorldTest
class PatternBehaviourTest {
    private static final String FIRE = "<fire><bullet/></fire>";
    private static final String NOTED = "onSpawnFromPool() { note(this.x, this.y, this.angle, this.vx, this.vy); }";

    @Test
    void aShotLeavesItsShooterInTheFirstTickInTheWorldsUnits() {
        var world = firing("""
                        <fire><direction type='absolute'>90</direction><speed>$rank * 8</speed><bullet/></fire>
                        <fire><direction type='absolute'>0</direction><speed>-1</speed><bullet/></fire>
                        <fire><direction type='relative'>90</direction><speed>0</speed><bullet/></fire>""")
                .scripted("Shot", "speed: 999", NOTED)
                .actor("type: Shooter, x: 5, y: 6, angle: -90")
                .run(1);

        assertThat(world.timedNotes()).containsExactly("5 6 0 120 0@1", "5 6 90 0 -60@1", "5 6 180 0 0@1");
    }

    @Test
    void aPatternWithNoTopActionSaysOnceThatItFiresNothing() {
        var world = playing("<action label='main'>" + FIRE + "</action>")
                .actor("type: Shooter")
                .actor("type: Shooter")
                .run(2);

        assertThat(world.notes()).singleElement().asString().contains("p.xml", "fires nothing");
    }

    @Test
    void shotsAreAimedAtTheTargetOrWithNoneTheWayTheShooterFaces() {
        var world = firing(FIRE + "<wait>2</wait>" + FIRE)
                .scripted("Shot", NOTED)
                .type("Player", "lifeSpan: 0.01")
                .actor("type: Player, name: player, x: -10")
                .actor("type: Shooter, angle: 90")
                .run(3);

        assertThat(world.timedNotes()).containsExactly("0 0 180 -60 0@1", "0 0 90 0 60@3");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 30, 50, 60, 120, 144, 1000})
    void aPatternFiresTheSameShotsASecondAtAnyTickRate(int tickRate) {
        // A chain: each bullet waits two frames, fires the next and vanishes, so there is a shot every third frame.
        var world = playing("""
                        <action label='top'><fire><bulletRef label='link'/></fire><wait>59</wait>
                          <fire><direction type='absolute'>90</direction><speed>2</speed><bullet/></fire></action>
                        <bullet label='link'><action><wait>2</wait>
                          <fire><bulletRef label='link'/></fire><vanish/></action></bullet>""")
                .with("tickRate: " + tickRate)
                .actor("type: Shooter")
                .run(2 * tickRate);

        assertThat(world.pool("shots").spawned()).isEqualTo(41);
        assertThat(world.pool("shots").active()).isEqualTo(2);
    }

    /** Frame n is played in the first tick by whose end more than n frames of the shooter's time have passed. */
    @ParameterizedTest
    @CsvSource({"0.5, 1 9 17", "0.25, 1 17", "2, 1 3 5", "0, ''"})
    void aTimeScaleSetsThePaceOfAPatternAndNotOfItsShots(double scale, String ticks) {
        var world = firing("<repeat><times>3</times><action>" + FIRE + "<wait>4</wait></action></repeat>")
                .scripted("Shot", "onSpawnFromPool() { if (world.timeScale(this) === 1) note(world.tick); }")
                .directedBy("world.setTimeScale(world.spawn('Shooter'), " + scale + ");")
                .run(20);

        assertThat(String.join(" ", world.notes())).isEqualTo(ticks);
    }

    @Test
    void aBulletsActionsSteerItForOneLifeOnly() {
        var world = firing("""
                        <fire><direction type='absolute'>90</direction><bullet><action>
                          <changeSpeed><speed>5</speed><term>2</term></changeSpeed>
                          <accel><vertical>2</vertical><term>2</term></accel>
                          <wait>20</wait><vanish/></action></bullet></fire>
                        <wait>10</wait><fire><direction type='absolute'>90</direction><bullet/></fire>""")
                .pool("one", "type: Shot, size: 1, whenEmpty: recycle")
                .type("Shooter", "bulletml: { file: p.xml, pool: one }")
                .actor("type: Shooter")
                .run(5);

        // Its speeds are 1, 1, 3, 5 and 5 a frame, and it falls 0, 0, 1, 2 and 2.
        assertThat(world.actor("2").x()).isCloseTo(15, within(1e-9));
        assertThat(world.actor("2").y()).isCloseTo(-5, within(1e-9));
        assertThat(world.step(35).actor("3").x()).isCloseTo(30, within(1e-9));
    }

    @Test
    void aPatternGoesOnFromWhatAScriptDidToItsActor() {
        var world = firing("""
                        <wait>1</wait>
                        <fire><direction type='relative'>0</direction><speed type='relative'>1</speed><bullet/></fire>""")
                .scripted("Shot", NOTED)
                .actor("type: Shooter, name: shooter")
                .directedBy("yield; Object.assign(world.find('shooter'), { angle: 90, vx: 30, vy: 120 });")
                .run(3);

        assertThat(world.notes()).containsExactly("0 0 90 0 180");
        assertThat(world.actor("shooter").vx()).isEqualTo(30);
    }

    @Test
    void eachLifeOfAShooterStartsAfreshAndVanishEndsItOnce() {
        var world = firing(FIRE + "<wait>1</wait><vanish/><vanish/>" + FIRE)
                .directedBy("world.spawn('Shooter'); yield 0.1; world.spawn('Shooter');")
                .run(20);

        assertThat(world.pool("shots").spawned()).isEqualTo(4);
        assertThat(world.pool("Shooter").size()).isEqualTo(1);
        assertThat(world.pool("Shooter").returned()).isEqualTo(2);
        assertThat(world.pool("Shooter").doubleReturns()).isZero();
    }

    @Test
    void aRefusedShotIsCountedAndThePatternGoesOn() {
        var world = firing(FIRE + "<fire><bullet><action>" + FIRE + "</action></bullet></fire><wait>9</wait>" + FIRE)
                .pool("one", "type: Shot, size: 1, whenEmpty: fail, lifeSpan: 0.1")
                .type("Shooter", "bulletml: { file: p.xml, pool: one }")
                .actor("type: Shooter")
                .run(10);

        assertThat(world.pool("one").refused()).isEqualTo(1);
        assertThat(world.pool("one").spawned()).isEqualTo(2);
    }

    @Test
    void aFailureAsItRunsIsAScriptErrorWithTheFileLineTickAndActor() {
        var error = firing("<wait>2</wait>\n<wait>1 / 0</wait>")
                .actor("type: Shooter, name: boss")
                .failure();

        assertThat(error.reason()).startsWith("<wait> came to Infinity");
        assertThat(error.place().script()).isEqualTo("p.xml");
        assertThat(error.place().line()).isEqualTo(2);
        assertThat(error.tick()).isEqualTo(3);
        assertThat(error.actor().name()).isEqualTo("boss");
    }

    private static WorldBuilder firing(String commands) {
        return playing("<action label='top'>" + commands + "</action>");
    }

    private static WorldBuilder playing(String elements) {
        return aWorld().file("p.xml", "<bulletml>" + elements + "</bulletml>")
                .type("Shooter", "bulletml: { file: p.xml, pool: shots, target: player, rank: 0.25 }")
                .type("Shot")
                .pool("shots", "type: Shot");
    }
}
