package dev.tickpool.bulletml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The shooter is at (0, 100), and aims at 180: straight down. */
class PatternPlayerTest {
    private static final String FIRE = "<fire><bullet/></fire>";
    /** Shows the actor's own direction and speed. */
    private static final String ECHO =
            "<fire><direction type='relative'>0</direction><speed type='relative'>0</speed><bullet/></fire>";

    @Test
    void aPlainShotIsAimedAtSpeedOneInTheFirstFrame() {
        assertThat(top(FIRE)).containsExactly(new Shot(0, 180, 1, 0, 100));
    }

    @Test
    void aFirstSequenceAimsAtSpeedOneAndLaterOnesAddUp() {
        var shots = top(repeat("3", fire("sequence", 10, "sequence", 0.5)));

        assertThat(shots)
                .extracting(Shot::direction, Shot::speed)
                .containsExactly(tuple(180.0, 1.0), tuple(190.0, 1.5), tuple(200.0, 2.0));
    }

    @Test
    void aBulletsOwnHeadingOverridesItsFiresAndChainsOnIt() {
        var shots = top("""
                <fire><direction type='absolute'>30</direction><speed>2</speed>
                  <bullet><direction type='sequence'>5</direction><speed>3</speed></bullet></fire>""");

        assertThat(shots).extracting(Shot::direction, Shot::speed).containsExactly(tuple(35.0, 3.0));
    }

    @Test
    void topActionsRunSideBySideEachWithItsOwnMemory() {
        String steps = repeat("2", fire("sequence", 10, "absolute", 1) + "<wait>1</wait>");
        var shots = play("<action label='top1'>" + steps + "</action><action label='topB'>" + steps + "</action>", 9);

        assertThat(shots)
                .extracting(Shot::frame, Shot::direction)
                .containsExactly(tuple(0, 180.0), tuple(0, 180.0), tuple(1, 190.0), tuple(1, 190.0));
    }

    @Test
    void aFileWithNoTopActionFiresNothing() {
        assertThat(play("<action label='other'>" + FIRE + "</action>", 9)).isEmpty();
    }

    @Test
    void waitsAndTimesAreCutToWholeNumbersAndARepeatRunsAtLeastOnce() {
        var shots = top(repeat("2.9", FIRE + "<wait>2.9</wait>") + repeat("-3", FIRE + "<wait>0.9</wait>") + FIRE);

        assertThat(shots).extracting(Shot::frame).containsExactly(0, 2, 4, 4);
    }

    @Test
    void aRepeatPlaysSeveralActionsInTheOrderInWhichTheyAreWritten() {
        var shots = play("""
                <action label='top'><repeat><times>2</times>
                  <actionRef label='shot'><param>1</param></actionRef>
                  <action><fire><speed>2</speed><bullet/></fire><wait>3</wait></action>
                  <actionRef label='shot'><param>3</param></actionRef>
                </repeat></action>
                <action label='shot'><fire><speed>$1</speed><bullet/></fire></action>""", 9);

        assertThat(shots).extracting(Shot::speed).containsExactly(1.0, 2.0, 3.0, 1.0, 2.0, 3.0);
        assertThat(shots).extracting(Shot::frame).containsExactly(0, 0, 3, 3, 3, 6);
    }

    @Test
    void changesAreLinearDoNotBlockAndTurnTheShortWay() {
        var shots = top("""
                <changeDirection><direction type='absolute'>300</direction><term>0</term></changeDirection>
                <wait>1</wait>
                <changeDirection><direction type='absolute'>20</direction><term>2</term></changeDirection>
                <changeSpeed><speed type='sequence'>3</speed><term>2</term></changeSpeed>""" + repeat("4", ECHO + "<wait>1</wait>"));

        assertThat(shots)
                .extracting(Shot::direction, Shot::speed)
                .containsExactly(tuple(300.0, 0.0), tuple(340.0, 3.0), tuple(20.0, 6.0), tuple(20.0, 6.0));
    }

    @Test
    void aPositiveVerticalAccelFallsAndAHorizontalPatternIsTurnedAQuarter() {
        String action = "<action label='top'><accel><horizontal>2</horizontal><vertical>6</vertical><term>2</term>"
                + "</accel><wait>3</wait>" + fire("absolute", 180, "absolute", 1) + "</action>";

        // The drift is nothing, half and all of it in the three frames before the shot.
        assertThat(play(action, 9)).containsExactly(new Shot(3, 180, 1, 3, 91));
        assertThat(playDocument("<bulletml type='horizontal'>" + action + "</bulletml>", 9))
                .containsExactly(new Shot(3, 90, 1, 9, 103));
    }

    @Test
    void aBulletsActionsRunAFrameApartInlineOnesFirstWithItsParameters() {
        var shots = play("""
                <action label='top'><fire><bulletRef label='b'><param>7</param></bulletRef></fire></action>
                <bullet label='b'><actionRef label='a'/><action><fire><speed>$1</speed><bullet/></fire></action></bullet>
                <action label='a'><fire><speed>$1 + 1</speed><bullet/></fire></action>""", 9);

        assertThat(shots)
                .extracting(Shot::frame, Shot::speed)
                .containsExactly(tuple(0, 1.0), tuple(1, 7.0), tuple(2, 2.0));
    }

    @Test
    void aRandomParameterIsDrawnOnceAndRandAtEachUse() {
        var random = new SplittableRandom(0);
        var shots = play("""
                <action label='top'><fireRef label='f'><param>$rand</param></fireRef></action>
                <fire label='f'><speed>$1 + $1 + $rand - $rand</speed><bullet/></fire>""", 9);

        assertThat(shots.getFirst().speed())
                .isCloseTo(2 * random.nextDouble() + random.nextDouble() - random.nextDouble(), within(1e-12));
    }

    @Test
    void theLastOfARepeatedLabelWins() {
        var shots = play("""
                <action label='top'><fireRef label='f'/></action>
                <fire label='f'><speed>2</speed><bullet/></fire><fire label='f'><speed>3</speed><bullet/></fire>""", 9);

        assertThat(shots).extracting(Shot::speed).containsExactly(3.0);
    }

    @Test
    void theFramesRemainingCommandsRunAfterVanish() {
        assertThat(top("<vanish/>" + FIRE + "<wait>1</wait>" + FIRE)).hasSize(1);
    }

    @Test
    void anActionThatEndsByCallingItselfRunsForEver() {
        var shots = play("""
                <action label='top'><actionRef label='loop'/></action>
                <action label='loop'><wait>1</wait><actionRef label='loop'/></action>
                <action label='topLate'><wait>250000</wait><fire><bullet/></fire></action>""", 250_001);

        assertThat(shots).extracting(Shot::frame).containsExactly(250_000);
    }

    @Test
    void aFrameThatWouldNeverEndIsAnError() {
        assertFails("<actionRef label='top'/>", "<actionRef> comes after 1000000 commands in one frame");
        assertFails(repeat("1e12", "<wait>0.5</wait>"), "comes after 1000000 commands in one frame");
        assertFails("<actionRef label='top'/>" + FIRE, "<actionRef> is inside 100000 unfinished actions");
    }

    @Test
    void aNumberThatIsNotFiniteIsAnError() {
        assertFails("<fire><direction>1 / 0</direction><bullet/></fire>", "<direction> came to Infinity");
    }

    private static void assertFails(String commands, String reason) {
        assertThatExceptionOfType(PatternError.class)
                .isThrownBy(() -> top("\n" + commands))
                .withMessageStartingWith("p.xml:2: ")
                .withMessageContaining(reason);
    }

    private static String fire(String directionType, double direction, String speedType, double speed) {
        return "<fire><direction type='%s'>%s</direction><speed type='%s'>%s</speed><bullet/></fire>"
                .formatted(directionType, direction, speedType, speed);
    }

    private static String repeat(String times, String commands) {
        return "<repeat><times>" + times + "</times><action>" + commands + "</action></repeat>";
    }

    private static List<Shot> top(String commands) {
        return play("<action label='top'>" + commands + "</action>", 20);
    }

    private static List<Shot> play(String elements, int frames) {
        return playDocument("<bulletml>" + elements + "</bulletml>", frames);
    }

    private static List<Shot> playDocument(String document, int frames) {
        return FiringRange.play(BulletPattern.read("p.xml", document), 0.5, 0, frames, 1_000);
    }
}
