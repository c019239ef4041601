package dev.tickpool.cli;

import static dev.tickpool.cli.Invocation.tickpool;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a page says without a browser. src/test/browser draws its plots. */
class ReportOptionTest {
    private static final String SCRIPT = """
            import { Actor, world } from "tickpool";
            export default class extends Actor {
              onTick() {
                if (world.tick === 700) for (let i = 0; i < 8; i++) world.pool("<i>shots").spawn();
                if (world.tick === world.params.failAt) throw new Error("<i>broken");
              }
            }
            """;

    @TempDir
    private Path folder;

    private Path scenario;
    private Path page;

    @BeforeEach
    void aGunThatAsksAPoolOfFiveForEightShotsInOneTick() throws IOException {
        Files.writeString(folder.resolve("gun.js"), SCRIPT);
        scenario = Files.writeString(folder.resolve("scenario.yaml"), """
                name: "<i>'gun' & 총"
                ticks: 1500
                params: { failAt: 0 }
                types: { Gun: { script: gun.js }, Shot: { lifeSpan: 0.01 } }
                pools: { <i>shots: { type: Shot, size: 5, whenEmpty: fail } }
                actors: [{ type: Gun }]
                """);
        page = folder.resolve("out.html");
    }

    private String html() throws IOException {
        return Files.readString(page);
    }

    private String text() throws IOException {
        String html = html();
        return html.substring(html.indexOf("<main>"), html.indexOf("</main>"))
                .replaceAll("<[^>]*>", " ")
                .replaceAll("\\s+", " ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run --seed=1", "size --seeds=1..2", "sweep --seeds=1..2"})
    void eachPageHasThePoolTableAndShowsNamesAsText(String command) throws IOException {
        String[] words = command.split(" ", -1);

        assertThat(tickpool(words[0], scenario, words[1], "--report", page).status())
                .isZero();

        assertThat(text())
                .contains("pool type size active idle peakActive spawned returned recycled refused doubleReturns")
                .contains("&lt;i&gt;shots Shot 5 0 5 5 5 5 0 3 0")
                .contains("&lt;i&gt;&#39;gun&#39; &amp; 총");
        assertThat(html()).doesNotContain("<i>", " src=", "<link");
    }

    @Test
    void aPeakOfOneTickSurvivesTheThinningOfALongRun() throws IOException {
        tickpool("run", scenario, "--report", page);

        assertThat(html())
                .containsPattern("\"active\":\\[(0,){175}5(,0)+]")
                .containsPattern("\"refused\":\\[(0,)+3(,0)+]");
    }

    @Test
    void aPeakThatIsOverBeforeItsTickEndsIsPlotted() throws IOException {
        Files.writeString(folder.resolve("gun.js"), """
                import { Actor, world } from "tickpool";
                export default class extends Actor {
                  onTick() {
                    if (world.tick !== 700) return;
                    for (const shot of [1, 2, 3, 4].map(() => world.pool("<i>shots").spawn())) shot.release();
                  }
                }
                """);

        assertThat(tickpool("run", scenario, "--report", page).status()).isZero();

        assertThat(html()).containsPattern("\"active\":\\[(0,){175}4(,0)+]");
    }

    @Test
    void theReportChangesNothingOnStandardOutput() {
        assertThat(tickpool("run", scenario, "--json", "--report", page).out())
                .isEqualTo(tickpool("run", scenario, "--json").out());
    }

    @Test
    void aSweepWhoseRunsFailStillWritesItsPage() throws IOException {
        var sweep = tickpool("sweep", scenario, "--seeds=1", "--vary=params.failAt=0,3", "--report", page);

        assertThat(sweep.status()).isEqualTo(2);
        assertThat(text()).contains("2 runs: 1 failed", "&lt;i&gt;broken", "--seed 1 --set params.failAt=3");
    }

    @Test
    void aSweepsPageOpensWithTheShareThatMetExpectForEverySetting() throws IOException {
        Files.writeString(scenario, "{ ticks: 1, params: { note: 0 }, expect: { time: { min: 0.5 } } }");

        tickpool("sweep", scenario, "--seeds=1", "--vary=tickRate=1..3", "--vary=params.note=1..21", "--report", page);

        String first = text().substring(0, text().indexOf("Statistics"));
        assertThat(first).contains("Which settings met expect", "params.note 1 2 3");
        for (int note = 1; note <= 21; note++) {
            assertThat(first).contains(" " + note + " 100% 100% 0% ");
        }
        assertThat(text()).contains(" 3 21 1 ");
    }

    @ParameterizedTest
    @CsvSource({
        "gun.js, would overwrite",
        "scenario.yaml, would overwrite",
        "rows.csv, would overwrite",
        "no/out.html, no folder"
    })
    void aPageThatCannotBeWrittenIsRefusedBeforeAnyRun(String name, String reason) {
        var sweep = tickpool("sweep", scenario, "--out", folder.resolve("rows.csv"), "--report", folder.resolve(name));

        assertThat(sweep.status()).isEqualTo(2);
        assertThat(sweep.err()).contains("--report", reason);
        assertThat(folder.resolve("rows.csv")).doesNotExist();
        assertThat(folder.resolve("gun.js")).hasContent(SCRIPT);
    }

    @Test
    void aScenarioThatCannotBeReadReplacesTheLastPageAndJunitFileAndNoOtherFile() throws IOException {
        Path junit = folder.resolve("junit.xml");
        tickpool("sweep", scenario, "--seeds=1", "--report", page, "--junit", junit);
        Files.writeString(scenario, "tikcs: 5");

        tickpool("sweep", scenario, "--seeds=1", "--report", page, "--junit", junit);
        tickpool("sweep", scenario, "--report", folder.resolve("gun.js"), "--junit", folder.resolve("gun.js"));

        assertThat(text()).contains("It failed", "tikcs").doesNotContain("0 failed");
        assertThat(junit).content().contains("errors=\"1\"", "tikcs");
        assertThat(folder.resolve("gun.js")).hasContent(SCRIPT);
    }

    @Test
    void aDiffsPageHasItsDifferenceAndItsLine() throws IOException {
        tickpool("diff", scenario, "--set=params.failAt=3", "--report", page);

        assertThat(text())
                .contains("1 of 1 seed played differently", "gun.js:5", "throw new Error(&quot;&lt;i&gt;broken&quot;)");
    }
}
