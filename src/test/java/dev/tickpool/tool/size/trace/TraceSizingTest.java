package dev.tickpool.tool.size.trace;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceSizingTest {
    private static final String HEADER = "time,event,pool,id\n";

    /** Lives of 0 to 4 s, 1 to 2.5 s, 2 to 3 s and 5 to 6 s, the last with an id that was used before. */
    private static final String PLAY = HEADER + """
            0,spawn,shots,101
            1,spawn,shots,102
            2,spawn,shots,103
            2.5,return,shots,102
            3,return,shots,103
            4,return,shots,101
            5,spawn,shots,101
            6,return,shots,101
            """;

    private Workspace work;

    @BeforeEach
    void openFolder(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private Node size(String... words) {
        var result = work.tickpool(
                Stream.concat(Stream.of("size", "--json"), Stream.of(words)).toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isZero();
        return result.json();
    }

    private Node shotsOf(String trace) {
        return size(work.write("a.csv", trace)).get("pools").get("shots");
    }

    @Test
    void eachFileCountsAsASeed() {
        work.write("a.csv", HEADER + "0,spawn,shots,1\n0,spawn,coins,1\n");
        work.write("b.csv", PLAY);

        var report = size("./a.csv", "./b.csv");

        assertThat(report.get("traces").items())
                .map(Node::text)
                .containsExactly(work.path("a.csv"), work.path("b.csv"));
        assertThat(report.get("pools").get("shots").object())
                .containsEntry("needed", 3L)
                .containsEntry("p50", 1L)
                .containsEntry("peakSeed", 2L)
                .containsEntry("peakTime", 2L)
                .containsEntry("findings", List.of());
        assertThat(report.get("pools").get("coins").object()).containsEntry("peaks", List.of(1L, 0L));
    }

    @Test
    void aPoolWithAnEndOfItsOwnDoesNotAgeUntilThePlayEnds() {
        // A shot each second, which lasts five. The last five are in the air when their pool's clock stops.
        var rows = new StringBuilder();
        for (int second = 0; second < 100; second++) {
            rows.append(second < 5 ? "" : second + ",return,shots," + (second - 5) + "\n");
            rows.append(second + ",spawn,shots," + second + "\n");
        }
        String start = "time,event,pool,id,playEnd,poolEnd\n" + rows;

        assertThat(shotsOf(start + "100,return,shots,95,1000,\n")
                        .get("findings")
                        .items())
                .hasSize(1);
        assertThat(shotsOf(start + "100,return,shots,95,1000,100\n")
                        .get("findings")
                        .items())
                .isEmpty();
    }

    @Test
    void aSmallerPoolsCostIsGivenForEachSize() {
        // With 2, recycling takes the first life halfway. With 1, it has 1 s of its 4, and the second 1 s of its 1.5.
        assertThat(shotsOf(PLAY).get("cost").items())
                .map(Node::object)
                .containsExactly(
                        Map.of("size", 1L, "refused", 0.5, "recycled", 0.5, "lifeLost", 3.5 / 5.5),
                        Map.of("size", 2L, "refused", 0.25, "recycled", 0.25, "lifeLost", 0.5),
                        Map.of("size", 3L, "refused", 0L, "recycled", 0L, "lifeLost", 0L));
    }

    @ParameterizedTest
    @CsvSource({"0%, 3", "24.9%, 3", "25%, 2", "0.5, 1"})
    void theLeastSizeWithinAnAcceptedLossIsNotCalledConfirmed(String loss, long size) {
        var report = size(work.write("a.csv", PLAY), "--accept", loss);

        assertThat(report.get("pools").get("shots").get("accepted").object())
                .containsEntry("size", size)
                .containsEntry("confirmed", false);
        assertThat(report.get("notes").items().getLast().text()).contains("cannot show how the game would react");
    }

    @Test
    void theTextAndThePageGiveTheSameAdvice() {
        var result = work.tickpool("size", work.write("a.csv", PLAY), "--report", "./a.html");

        assertThat(result.out()).contains("shots: give it a size of 3.", "how the game would react");
        assertThat(work.read("a.html")).contains("shots: give it a size of 3.", "how the game would react");
    }

    @Test
    void rowsThatDoNotPairAreFindingsAndLeaveTheCountAlone() {
        var shots = shotsOf(
                PLAY + "7,return,shots,101\n7,return,shots,102\n8,return,shots,9\n9,spawn,shots,7\n9,spawn,shots,7\n");

        assertThat(shots.object()).containsEntry("needed", 3L);
        assertThat(shots.get("findings").items())
                .map(finding ->
                        finding.get("kind").text() + " " + finding.get("count").data() + " "
                                + finding.get("message").text().replaceAll(".*(a\\.csv:[0-9]+).*", "$1"))
                .containsExactly("doubleReturn 2 a.csv:10", "unknownReturn 1 a.csv:12", "doubleSpawn 1 a.csv:14");
    }

    static Stream<String> savedOtherwise() {
        return Stream.of(
                PLAY.strip(),
                PLAY.replace("return,shots,102", "return,shots\u00a0,102.0"),
                "\uFEFF" + PLAY.replace("\n", "\r\n"),
                "Play 3, by the id of time\n\n" + PLAY.replace("\n", "\n,,,\n"),
                PLAY.replace(',', ';').replace('.', ','),
                PLAY.replace(",", " \t").replace("time", "Time (s)").replace("spawn", "SPAWN"),
                PLAY.replaceAll("(.+),(.+),(.+),(.+)", "\"$4\",$3,owner,$2,$1"),
                PLAY.substring(HEADER.length())
                        .replaceAll(
                                "(.+),(.+),(.+),(.+)",
                                "{\"time\":$1,\"x\":{\"id\":[]},\"event\":\"$2\",\"pool\":\"$3\",\"id\":$4}"));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void aFileAsPeopleSaveItGivesTheCleanOnesResult(String text) throws IOException {
        Object clean = shotsOf(PLAY).data();
        Files.writeString(Path.of(work.path("wide.txt")), text.replace("\uFEFF", ""), UTF_16);

        assertThat(shotsOf(text).data()).isEqualTo(clean);
        assertThat(size("./wide.txt").get("pools").get("shots").data()).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"6", "6,ret", "6,return,shots,", "6,return,\"sho", "6,return,shots,10"})
    void aLastLineThatWasCutShortIsPassedOverWithANote(String last) {
        var report = size(work.write("a.csv", PLAY.replace("6,return,shots,101\n", last)));

        assertThat(report.get("pools").get("shots").object())
                .containsEntry("returned", 3L)
                .containsEntry("findings", List.of());
        assertThat(report.get("notes").items().getFirst().text()).contains("a.csv:9: the last line is cut short");
    }

    @Test
    void aLastLineThatIsWholeButBadIsAnErrorAlsoWithoutALineBreak() {
        assertThat(work.tickpool("size", work.write("a.csv", PLAY + "7,born,shots,1"))
                        .err())
                .contains("a.csv:10: the event must be");
    }

    @Test
    void aCutLineOfJsonIsPassedOverOnlyAtTheEnd() {
        String row = "{\"time\":0,\"event\":\"spawn\",\"pool\":\"shots\",\"id\":\"0x7f\"}\n";

        assertThat(size(work.write("a.jsonl", row + "{\"time\":1,\"ev"))
                        .get("notes")
                        .items()
                        .getFirst()
                        .text())
                .contains("a.jsonl:2: the last line");
        assertThat(work.tickpool("size", work.write("a.jsonl", row + "{\"time\":1,\n" + row))
                        .err())
                .contains("a.jsonl:2: not valid JSON");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,spawn,shots,102 | soon,spawn,shots,102 | a.csv:3: the time must be a number of seconds, but is 'soon'
            1,spawn,shots,102 | -1,spawn,shots,102   | a.csv:3: the time goes back from 0 to -1
            1,spawn,shots,102 | 1,born,shots,102     | a.csv:3: the event must be spawn or return, but is 'born'
            1,spawn,shots,102 | 1,spawn,shots        | a.csv:3: this row has no id
            1,spawn,shots,102 | 1,spawn,big,shots,2  | a.csv:3: this row has 5 cells
            1,spawn,shots,102 | 1,spawn,"shots,102   | a.csv:3: a quote opens here
            6,return,shots,101 | 6,return            | a.csv:9: this row has no pool
            pool,id           | pool,key             | a.csv:1: the header lacks 'id'
            time,event,pool,id | ``                  | a.csv: it has no header
            """)
    void aBadRowIsNamedByFileAndLine(String good, String bad, String message) {
        var result = work.tickpool("size", work.write("a.csv", PLAY.replace(good, bad)));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seeds=1", "--ticks=5", "--set=a=1", "--write", "--check"})
    void whatNeedsAScenarioIsRefused(String option) {
        assertThat(work.tickpool("size", work.write("a.csv", PLAY), option).err())
                .contains(option.replaceAll("=.*", "") + " needs a scenario");
    }

    @ParameterizedTest
    @ValueSource(strings = {"./run.csv", "./run.jsonl"})
    void theTraceOfARunIsSizedAsThatRunIs(String trace) {
        String scenario = work.scenario("""
                ticks: 600
                seed: 5
                types:
                  Shot: {}
                  Spark: { source: <<onSpawnFromPool({ child }) { this.after(0.1, () => { this.release(); if (!child) world.spawn("Spark", { args: { child: true } }); }); }>> }
                  Ship:
                    pools: { gun: { type: Shot } }
                    source: <<onSpawnFromPool() { world.spawn("Spark"); this.every(0.05, () => world.time < 5
                      && this.pool("gun").spawn({ lifeSpan: Math.random() < 0.2 ? 0 : 0.2 + Math.random() / 4 })); }>>
                actors: [{ type: Ship }, { type: Ship }]
                """);
        assertThat(work.tickpool("run", scenario, "--trace", trace).status()).isZero();

        Node traced = size(trace).get("pools");
        Node run = size(scenario, "--seeds=5").get("pools");

        assertThat(traced.entries().keySet()).containsExactly("Ship", "Ship.gun", "Spark");
        for (String pool : traced.entries().keySet()) {
            for (String key : List.of("needed", "perOwner", "peakTick", "spawned", "returned", "use", "cost")) {
                assertThat(traced.get(pool).get(key).data())
                        .as(pool + key)
                        .isEqualTo(run.get(pool).get(key).data());
            }
        }
        for (String key : List.of("kind", "count", "neededWithout", "sources")) {
            assertThat(traced.get("Ship.gun")
                            .get("findings")
                            .items()
                            .getFirst()
                            .get(key)
                            .data())
                    .isEqualTo(run.get("Ship.gun")
                            .get("findings")
                            .items()
                            .getFirst()
                            .get(key)
                            .data());
        }
    }
}
