package dev.tickpool.tool.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.job.Workspace;
import dev.tickpool.job.Workspace.Result;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class TuneTest {
    /** The bot deals from 0 to 500 damage, evenly, and so wins with a chance of 1 - hp / 500. */
    public static final String DUEL = """
            ticks: 0
            params: { luck: 0.5 }
            types:
              Boss:
                fields: { hp: 100 }
                source: <<onSpawnFromPool() {
                  if (this.hp > 1000) throw new Error("too big");
                  world.metrics.set("won", Math.random() * 500 >= this.hp ? 1 : 0);
                  world.metrics.set("loot", 10 * world.params.luck);
                  world.metrics.set("thrill", 200 - Math.abs(this.hp - 250));
                }>>
            actors: [{ type: Boss }]
            expect: { metrics.won: 1 }
            """;

    private static final String HP = "--vary=types.Boss.fields.hp=";

    private Workspace work;

    @BeforeEach
    void writeScenario(@TempDir Path folder) {
        work = new Workspace(folder);
        work.scenario(DUEL);
    }

    private Result tune(String... options) {
        return work.tickpool(Stream.concat(Stream.of("tune", "./scenario.yaml"), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void itFindsTheHpAtWhichTheBotWinsAndASweepOfItsSeedsAgrees() {
        var result = tune(HP + "100..400", "--target", "met=0.6", "--json", "--report", "./a.html");

        var report = result.json();
        var confirmed = report.get("confirmed");
        assertThat(result.status()).isZero();
        assertThat(report.get("value").whole(100, 400)).isCloseTo(200, within(25L));
        assertThat(200.0)
                .isBetween(
                        report.get("interval").get("low").number(),
                        report.get("interval").get("high").number());
        assertThat(confirmed.get("ciHigh").number() - confirmed.get("ciLow").number())
                .isLessThanOrEqualTo(0.1);
        assertThat(report.get("points").items().stream()
                        .mapToLong(point -> point.get("runs").whole(1, 9999))
                        .sum())
                .isEqualTo(report.get("runs").data());
        assertThat(work.read("a.html")).contains("\"target\":0.6");
        var sweep = work.tickpool(
                "sweep",
                "./scenario.yaml",
                "--json",
                "--seeds",
                confirmed.get("seeds").text(),
                HP + report.get("value").data());
        assertThat(sweep.json()
                        .get("combinations")
                        .items()
                        .getFirst()
                        .get("met")
                        .get("share")
                        .number())
                .isEqualTo(confirmed.get("mean").number());
    }

    @Test
    void theAnswerDoesNotDependOnThreads() {
        var one = tune(HP + "100..400:50", "--target=met=60%", "--precision=20%", "--threads=1");

        assertThat(one.out())
                .contains("value: ", "fresh seeds")
                .isEqualTo(tune(HP + "100..400:50", "--target=met=60%", "--precision=20%", "--threads=5")
                        .out());
    }

    @Test
    void aMeanIsTunedInDecimalsWhereTheKeyHasThem() {
        var report = tune("--vary=params.luck=0..2", "--target=metrics.loot=3.75", "--precision=0.01", "--json")
                .json();

        assertThat(report.get("value").number()).isEqualTo(0.375);
        assertThat(report.get("confirmed").get("mean").number()).isEqualTo(3.75);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            450..452  | met=0.6            | 1 | out of this range's reach
            100..400  | metrics.thrill=100 | 1 | not monotonic
            100..102  | metrics.thril=100  | 2 | did you mean 'metrics.thrill'
            100..102  | thrill=100         | 2 | write 'metrics.thrill'
            999..1001 | met=0.6            | 2 | too big
            100..400  | met=60             | 2 | between 0 and 1
            100..400  | met                | 2 | PATH=NUMBER
            400..100  | met=0.6            | 2 | upwards
            1,2       | met=0.6            | 2 | a range
            """)
    void whatCannotBeTunedIsSaid(String range, String target, int status, String cause) {
        var result = tune(HP + range, "--target", target);

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.out() + result.err()).contains(cause);
    }

    @Test
    void aMisspeltKeyAndAShareWithNothingExpectedAreRefused() {
        assertThat(tune("--vary=params.lukc=0..1", "--target=met=0.5").err()).contains("luck");
        work.scenario("{ ticks: 1, params: { a: 1 } }");
        assertThat(tune("--vary=params.a=0..9", "--target=met=0.5").err()).contains("'expect'");
    }

    @Test
    void aFlatResponseIsGivenWithTheWholeRange() {
        assertThat(tune(HP + "600..700", "--target", "met=0.6").out())
                .contains("it is 0% at every value that was tried, from 600 to 700.");
    }

    /** The loot is 10 times the luck, so these steps give 5 and 6, and nothing between. */
    @Test
    void anAnswerWhoseIntervalLeavesOutTheTargetSaysWhyItStands() {
        var result = tune("--vary=params.luck=0..1:0.1", "--target=metrics.loot=5.05", "--report", "./a.html");

        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("set params.luck to 0.5. That gives 5, whose interval leaves out the target");
        assertThat(work.read("a.html")).doesNotContain("class=\"good\"");
    }
}
