package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.JobClient;
import dev.tickpool.job.Workspace;
import dev.tickpool.text.Json;
import dev.tickpool.tool.sweep.Dice;
import dev.tickpool.tool.tune.TuneTest;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobRoutesTest extends ServiceTest {
    private static final String LEAKY = """
            ticks: 100
            types:
              Shot: { lifeSpan: 0.1, source: <<lives = 0; onSpawnFromPool() { this.x = ++this.lives; }>> }
              Gun: { source: <<onTick() { world.spawn("Shot", world.tick % 10 ? {} : { lifeSpan: 0 }); }>> }
            actors: [{ type: Gun }]
            """;

    private Workspace work;
    private JobClient jobs;

    @BeforeEach
    void openFolder(@TempDir Path folder) {
        work = new Workspace(folder);
        jobs = new JobClient(api);
    }

    @Test
    void aSweepGivesTheCommandsRowsInPagesAndItsReport() {
        var command = work.tickpool(
                        "sweep", work.scenario(Dice.SCENARIO), "--seeds=1..7", "--vary=params.times=2,0.5", "--json")
                .json()
                .object();
        var report = new HashMap<>(command);
        report.remove("rows");

        String job = jobs.submit("kind: sweep, seeds: 1..7, vary: { params.times: [2, 0.5] }", Dice.SCENARIO);
        Reply done = jobs.awaitEnd(job);

        assertThat(done.text("/status")).isEqualTo("done");
        assertThat(done.whole("/progress/done")).isEqualTo(14).isEqualTo(done.whole("/progress/total"));
        assertThat(jobs.results(job, 3)).hasSize(14).isEqualTo(command.get("rows"));
        assertThat(Json.parse(done.at("/report").toString())).isEqualTo(report);
    }

    @ParameterizedTest
    @CsvSource({"size, name, Shot", "audit, field, lives"})
    void aSizingAndAnAuditGiveTheirCommandsReport(String kind, String member, String value) {
        var command = work.tickpool(kind, work.scenario(LEAKY), "--seeds=4,2", "--json");

        String job = jobs.submit("kind: " + kind + ", seeds: [4, 2]", LEAKY);

        assertThat(Json.parse(jobs.awaitEnd(job).at("/report").toString()))
                .isEqualTo(command.json().data());
        assertThat(api.get(job + "/results").each("/items", member)).contains(value);
    }

    @Test
    void aDiffGivesItsCommandsReport() {
        var command =
                work.tickpool("diff", work.scenario(Dice.SCENARIO), "--seeds=4,2", "--set=params.times=2", "--json");

        String job = jobs.submit("kind: diff, seeds: [4, 2], set: { params.times: 2 }", Dice.SCENARIO);

        assertThat(Json.parse(jobs.awaitEnd(job).at("/report").toString()))
                .isEqualTo(command.json().data());
        assertThat(api.get(job + "/results").each("/items", "path")).containsExactly("metrics.score", "metrics.score");
    }

    @Test
    void aTuningGivesItsCommandsReport() {
        var command = work.tickpool(
                "tune",
                work.scenario(TuneTest.DUEL),
                "--vary=params.luck=0..1:0.5",
                "--target=metrics.loot=5",
                "--precision=1",
                "--json");

        String job = jobs.submit(
                "kind: tune, vary: { params.luck: '0..1:0.5' }, target: { metrics.loot: 5 }, precision: 1",
                TuneTest.DUEL);

        assertThat(Json.parse(jobs.awaitEnd(job).at("/report").toString()))
                .isEqualTo(command.json().data());
        assertThat(command.json().get("value").number()).isEqualTo(0.5);
    }

    @Test
    void aFailingRunIsARowOfASweepButFailsAnAudit() {
        String failing = Dice.SCENARIO.replace("failOn: 0", "failOn: " + Dice.roll(1));

        String sweep = jobs.submit("kind: sweep, seeds: [1]", failing);
        Reply audit = jobs.awaitEnd(jobs.submit("kind: audit, seeds: [1]", failing));

        assertThat(jobs.awaitEnd(sweep).text("/status")).isEqualTo("done");
        assertThat(api.get(sweep + "/results").text("/items/0/error")).contains("bad roll");
        assertThat(audit.text("/status")).isEqualTo("failed");
        assertThat(audit.text("/error")).contains("seed 1", "bad roll");
    }

    @Test
    void cancellingEndsRunsThatWouldGoOnForDaysAndFreesTheWorker() {
        String endless =
                jobs.submit("kind: sweep, seeds: 1..64", Dice.SCENARIO.replace("ticks: 3", "ticks: 4000000000000"));
        jobs.await(endless, job -> job.text("/status").equals("running"));

        assertThat(api.delete(endless).expect(200).text("/status")).isEqualTo("cancelled");

        assertThat(jobs.awaitEnd(jobs.submit("kind: sweep, seeds: [1]", Dice.SCENARIO))
                        .text("/status"))
                .isEqualTo("done");
        assertThat(api.get(endless).text("/status")).isEqualTo("cancelled");
    }

    @Test
    void aLargeSweepShowsItsFirstRowsAndLetsASmallOneThrough() {
        String large = jobs.submit("kind: sweep, seeds: 1..5000", Dice.SCENARIO);
        String small = jobs.submit("kind: sweep, seeds: 1..2", Dice.SCENARIO);

        jobs.awaitEnd(small);
        jobs.await(large + "/results", page -> page.at("/items").size() > 0);
        var seeds = api.get(large + "/results").each("/items", "seed");

        assertThat(api.delete(large).whole("/progress/done")).isLessThan(5000);
        assertThat(seeds)
                .isEqualTo(LongStream.rangeClosed(1, seeds.size())
                        .mapToObj(Long::toString)
                        .toList());
    }

    @Test
    void aFinishedJobOutlastsDeleteUntilItIsPurged() {
        String job = jobs.submit("kind: sweep, seeds: [1]", Dice.SCENARIO);
        String id = jobs.awaitEnd(job).text("/id");

        assertThat(api.delete(job).expect(200).text("/status")).isEqualTo("done");
        assertThat(api.get("/v1/jobs").each("/items", "id")).contains(id);

        api.delete(job + "?purge=true").expect(204);
        api.get(job).problem(404, id);
        api.get(job + "/results").problem(404, id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'kind': 'swep', 'scenario': {}}                                | 400 | sweep
            {'kind': 'size'}                                                | 400 | scenario
            {'kind': 'size', 'scenario': {'tickrate': 1}}                   | 400 | scenario.tickrate
            {'kind': 'size', 'scenario': {}, 'vary': {'ticks': [1]}}        | 400 | only a sweep
            {'kind': 'sweep', 'scenario': {}, 'vary': {'tickRate': [0]}}    | 400 | tickRate=0
            {'kind': 'sweep', 'scenario': {}, 'vary': {'tickRate': 5}}      | 400 | a list
            {'kind': 'sweep', 'scenario': {}, 'seeds': []}                  | 400 | at least one seed
            {'kind': 'sweep', 'scenario': {}, 'seeds': '9..1'}              | 400 | ends before
            {'kind': 'sweep', 'scenario': {}, 'seeds': '1..1000001'}        | 422 | jobRuns
            {'kind': 'audit', 'scenario': {'types': {'A': {'script': 'pom.xml'}}}} | 400 | files
            """)
    void aBadRequestIsRefusedAndQueuesNothing(String body, int status, String cause) {
        int before = api.get("/v1/jobs").at("/items").size();

        api.post("/v1/jobs", body).problem(status, cause);

        assertThat(api.get("/v1/jobs").at("/items").size()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"accept: 50%, headroom: 20%", "accept: 0.5, headroom: 0.2"})
    void aSizingTakesALossAndHeadroomAsTheCommandDoes(String keys) {
        var command =
                work.tickpool("size", work.scenario(LEAKY), "--seeds=1", "--accept=50%", "--headroom=20%", "--json");

        Reply done = jobs.awaitEnd(jobs.submit("kind: size, seeds: [1], " + keys, LEAKY));

        assertThat(Json.parse(done.at("/report").toString()))
                .isEqualTo(command.json().data());
        assertThat(done.whole("/report/pools/Shot/withHeadroom"))
                .isEqualTo(Math.ceilDiv(done.whole("/report/pools/Shot/accepted/size") * 6, 5));
    }
}
