package dev.tickpool.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The {@code *.test.js} and {@code *.test.ts} beside the examples pass, and fail when a script is broken. */
class ExampleTestsTest {
    private static Workspace.Result testsIn(Path folder) {
        return new Workspace(folder).tickpool("test", folder.toString(), "--json");
    }

    private static List<String> names(Workspace.Result result, String status) {
        return result.json().get("tests").items().stream()
                .filter(test -> test.get("status").text().equals(status))
                .map(test -> test.get("name"))
                .map(Node::text)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("dev.tickpool.examples.ExamplesTest#examples")
    void anExampleHasTestsAndPassesThem(Path scenario) {
        var result = testsIn(scenario.getParent());

        assertThat(result.status()).as(result.out() + result.err()).isZero();
        assertThat(names(result, "passed")).hasSizeGreaterThan(2);
    }

    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            boss-phases/boss.js          | angle += 180 / count      | angle += 360 / count  | by half the gap between two orbs
            boss-phases/boss.js          | of [0, 180]               | of [0]                | last stand with two lasers
            boss-phases/player.js        | every(0.1,                | every(0.05,           | wins with its 300th shot
            bulletml/flower.xml          | <param>15<                | <param>20<            | 15 degrees apart
            dungeon/barracks.ts          | fields: { route }         | fields: {}            | four seconds after a guard falls
            dungeon/boss.ts              | DEGREES_A_SECOND * dt     | 90 * world.dt         | at half its pace after two bolts
            dungeon/boss.ts              | turnWithParent: true      | turnWithParent: false | tail takes 3, whichever way it faces
            dungeon/bot.ts               | !world.shapeCast          | world.shapeCast       | what the door hides
            dungeon/chill.ts             | SECONDS = 3               | SECONDS = 4           | three seconds after it froze
            dungeon/door.ts              | !unlocked && !heldOpen    | !unlocked             | does not shut on a guard
            dungeon/guard.ts             | TRAIL_SECONDS = 2         | TRAIL_SECONDS = 20    | behind the shut door
            dungeon/guard.ts             | guard.hear(hero)          | guard.hear(guard)     | along the corridors
            dungeon/hero.ts              | this.speed === 0          | this.speed > 0        | and comes to look
            dungeon/hitbox.ts            | * this.damageFactor       | + this.damageFactor   | shield takes 0, whichever way it faces
            dungeon/level.ts             | zone.width / 2            | zone.width            | until the hero is in the lair
            dungeon/sight.ts             | channel: SOLID            | channel: SOLID[1]     | does not see through a wall
            dungeon/sound.ts             | lengthOf(path) <= range   | true                  | does not hear through a wall
            galaga/bee.js                | this.hp > 0               | this.hp >= 0          | dies of its third hit
            galaga/boss.js               | every(0.01,               | every(0.02,           | 100 volleys a second
            galaga/director.js           | world.params.duration,    | 60,                   | ends when time is up
            galaga/player.js             | SHIELD_SECONDS = 2        | SHIELD_SECONDS = 1    | shielded for two seconds after a hit
            galaga/radar.js              | ["EnemyShot", "Bee"]      | ["Bee"]               | dodges a shot on autopilot
            horde/aura.js                | radius += 10              | radius *= 2           | grows by 10 every five seconds
            horde/bolt.js                | --this.pierce             | this.pierce--         | and not the fourth
            horde/graveyard.js           | x: this.x + RADIUS        | x: RADIUS             | 380 away
            horde/hero.js                | nearest(this, "Zombie")   | all("Zombie")[0]      | shoots at the nearest zombie
            horde/zombie.js              | hero, this.pace           | hero, this.hp         | at 45 units a second
            leak/grenade.js              | ++this.bounces            | this.bounces++        | explodes at its third bounce
            leak/thrower.js              | yield 1                   | yield 2               | one more each second
            pickups/player.js            | (i + 0.5)                 | (i + 0.4)             | spread evenly over 380 units
            pickups/coin.js              | this.release();           | this.lifeSpan = 0.1;  | as soon as they touch
            survivors/arrow.ts           | Channel.Wall              | Channel.Weapon        | breaks on a wall
            survivors/bot.ts             | !world.raycast            | world.raycast         | what a wall hides
            survivors/enemy.ts           | / this.weight             | * this.weight         | throws back the Ogre
            survivors/waves.ts           | after(start,              | after(start / 2,      | starts on time
            tick-order/a.js              | after(0.2,                | after(0.3,            | in the third tick
            tower-defence/creep.js       | this.pace / 2             | this.pace / 3         | halves a creep's pace
            tower-defence/gate.js        | i < creepsPerWave         | i <= creepsPerWave    | the towers hold a wave
            tower-defence/launcher.js    | > this.range              | >= this.range         | beyond its range of 230
            tower-defence/missile.js     | within(hit,               | within(_creep,        | 30 from where it hits
            """)
    void aFaultInAScriptFailsTheTestOfThatBehaviour(
            Path script, String right, String wrong, String test, @TempDir Path copy) throws IOException {
        PathUtils.copyDirectory(Path.of("scripts").resolve(script.getParent()), copy);
        Path file = copy.resolve(script.getFileName());
        String text = Files.readString(file);
        assertThat(text).containsOnlyOnce(right);
        Files.writeString(file, text.replace(right, wrong));

        var result = testsIn(copy);

        assertThat(result.status()).as(result.err()).isEqualTo(1);
        assertThat(names(result, "failed")).anyMatch(name -> name.endsWith(test));
        assertThat(names(result, "passed"))
                .as("the fault leaves the script running")
                .isNotEmpty();
    }
}
