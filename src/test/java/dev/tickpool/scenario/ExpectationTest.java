package dev.tickpool.scenario;

import static dev.tickpool.scenario.Scenarios.errorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.scenario.Expectation.Outcome;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectationTest {
    private static final Map<String, Object> SUMMARY =
            Documents.read("""
            active: 3
            stopped: null
            output: { won: true, path: [a, b], code: "7" }
            metrics: { hits: 2.0, boss.phase: 3 }
            pools: { shots: { refused: 0 }, Player.gun: { refused: 4 } }
            """, null, DocumentLimits.DEFAULT).object();

    private static Outcome outcome(String entry) {
        Expectation expectation = Scenarios.read("expect:\n  " + entry).expect().getFirst();
        return expectation.against(SUMMARY.get(expectation.steps().first()));
    }

    @ParameterizedTest(name = "{0} is {1}")
    @CsvSource(delimiter = '|', textBlock = """
            active: 3                        | true
            active: 3.0                      | true
            active: 4                        | false
            active: { min: 3, max: 3 }       | true
            active: { min: 3.5 }             | false
            active: { max: 2 }               | false
            metrics.hits: 2                  | true
            metrics.boss.phase: 3            | true
            pools.Player.gun.refused: 4      | true
            stopped: null                    | true
            stopped: won                     | false
            output.won: true                 | true
            output.path[1]: b                | true
            output.path.length: 2            | true
            output.code: 7                   | false
            output.code: { min: 0 }          | false
            """)
    void aValueMustBeEqualAndARangeIncludesItsEnds(String entry, boolean met) {
        assertThat(outcome(entry))
                .extracting(Outcome::met, Outcome::warning, Outcome::error)
                .containsExactly(met, null, null);
    }

    private static Outcome unset(String metric, String type) {
        String scenario = """
                params: { counter: combos }
                types: { Laser: {}, Deaths: {}, A: %s }
                expect: { metrics.%s: 0 }
                files:
                  a.js: |
                    const RARE = 'crits', tally = { dodges: 0 };
                    function death() { world.metrics.add("deaths"); }
                    world.metrics.add(`hitsBy${other.type}`);
                """.formatted(type, metric);
        return Scenarios.read(scenario).expect().getFirst().against(SUMMARY.get("metrics"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"deaths", "crits", "dodges", "combos", "hitsByLaser"})
    void aMetricThatAScriptNamesReadsAsZeroUntilItIsSet(String metric) {
        Outcome outcome = unset(metric, "{ script: a.js }");

        assertThat(outcome.met()).isTrue();
        assertThat(outcome.warning()).contains("'" + metric + "' was never set");
    }

    @ParameterizedTest
    @CsvSource({"death, deaths", "daeths, deaths", "hit, hits", "Deaths, deaths", "hitsByLazer, hits"})
    void aMetricThatNoScriptNamesIsAnErrorWithItsCorrection(String metric, String meant) {
        Outcome outcome = unset(metric, "{ script: a.js }");

        assertThat(outcome.met()).isFalse();
        assertThat(errorOf(outcome::requirePath)).hasMessageEndingWith("did you mean '" + meant + "'?");
    }

    @Test
    void aBeanMaySetAnyMetric() {
        assertThat(unset("mines", "{ bean: miner }").met()).isTrue();
    }

    @Test
    void aTypeThatIsAddedLaterMayNameTheMetric() {
        var later = Scenarios.read("types: { B: { source: 'world.metrics.add(\"late\")' } }");

        var expect = Expectation.withType(
                Scenarios.read("expect: { metrics.late: 0, metrics.never: 0 }").expect(),
                later.world().types().getFirst(),
                List.of());

        assertThat(expect).extracting(one -> one.against(Map.of()).met()).containsExactly(true, false);
    }

    @Test
    void anyOtherMissingPathIsAnErrorAtItsLine() {
        assertThat(errorOf(outcome("pools.shot.refused: 0")::requirePath))
                .hasMessageStartingWith("s.yaml:2:3: expect.pools.shot.refused:")
                .hasMessageEndingWith("did you mean 'shots'?");
        assertThat(outcome("pools.shots.refuse: 0").error()).endsWith("did you mean 'refused'?");
        assertThat(outcome("output.path[2]: c").met()).isFalse();
    }
}
