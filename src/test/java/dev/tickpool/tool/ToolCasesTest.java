package dev.tickpool.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.Resources;
import dev.tickpool.job.Workspace;
import dev.tickpool.text.Node;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scenarios on which the tools could contradict one another. Each file says at its top what is right. */
class ToolCasesTest {
    private Workspace work;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private Workspace.Result tickpool(String command, String name, String... options) {
        String file = work.write(name + ".yaml", Resources.text(getClass(), "/tool-cases/" + name + ".yaml"));
        return work.tickpool(
                Stream.concat(Stream.of(command, file), Stream.of(options)).toArray(String[]::new));
    }

    private Node firstDifference(String name, String... options) {
        var result = tickpool(
                "diff",
                name,
                Stream.concat(Stream.of("--json"), Stream.of(options)).toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isEqualTo(1);
        return result.json().get("differences").items().getFirst();
    }

    @Test
    void theCommandThatAFailedBaselinePrintsNamesTheRefusal() {
        tickpool("sweep", "refused-shots", "--seeds=1", "--out", "./old.csv");
        var gate = tickpool(
                "sweep", "refused-shots", "--seeds=1", "--baseline", "./old.csv", "--set=params.ways=5", "--json");
        String command = gate.json()
                .get("baseline")
                .get("changed")
                .items()
                .getFirst()
                .get("explain")
                .text();

        var diff = work.tickpool(command.substring(command.indexOf("diff ")).split(" ", -1));

        assertThat(diff.out()).contains("tick 1: pools.shots.refused 0 -> 2", "written at types.Gun.source:2");
    }

    @Test
    void anotherKeyInADictionaryIsAnotherFight() {
        assertThat(tickpool("run", "dictionary-key", "--json")
                        .json()
                        .get("digest")
                        .text())
                .isNotEqualTo(tickpool("run", "dictionary-key", "--json", "--set=params.loot=gems")
                        .json()
                        .get("digest")
                        .text());
        assertThat(firstDifference("dictionary-key", "--set=params.loot=gems").object())
                .containsEntry("path", "state.bag")
                .containsEntry("old", Map.of("gold", 5L))
                .containsEntry("new", Map.of("gems", 5L));
    }

    @Test
    void aNumberThatOnlyLooksLikeAShiftedIdIsADifference() {
        assertThat(firstDifference(
                                "ignored-type",
                                "--set=params.spark=true",
                                "--set=params.lives=4",
                                "--ignore-type=Spark")
                        .object())
                .containsEntry("path", "state.lives")
                .containsEntry("old", 3L)
                .containsEntry("new", 4L);
    }

    @Test
    void aWriteThatOnlyTheOldSideMadeIsPutDownToItsLineThere() {
        assertThat(firstDifference("late-write", "--set=params.delay=0.5").object())
                .containsEntry("tick", 18L)
                .containsEntry("at", Map.of("script", "types.Guard.source", "line", 6L))
                .containsEntry("side", "old");
        assertThat(tickpool("diff", "late-write", "--set=params.delay=0.5").out())
                .contains("on the old side, and not on the new", "this.mode = \"chase\"")
                .contains("late-write.yaml --seed 0 --debug --break-at 18 --break-line types.Guard.source:6");
    }

    @Test
    void aListenerOfAnEndedLifeIsAStaleReference() {
        assertThat(tickpool("audit", "dead-listener", "--json")
                        .json()
                        .get("findings")
                        .items())
                .singleElement()
                .satisfies(finding -> assertThat(finding.object())
                        .containsEntry("kind", "staleReference")
                        .containsEntry("type", "Alarm")
                        .containsEntry("field", "listeners"));
    }

    @Test
    void auditAndSizeBothSeeATableThatIsIndexedBySlot() {
        assertThat(tickpool("audit", "table-by-slot", "--json")
                        .json()
                        .get("findings")
                        .items())
                .singleElement()
                .satisfies(finding -> assertThat(finding.object())
                        .containsEntry("field", "alerted")
                        .containsEntry("at", Map.of("script", "types.Enemy.source", "line", 5L))
                        .containsEntry("writtenAt", Map.of("script", "types.Enemy.source", "line", 4L)));
        assertThat(tickpool("size", "table-by-slot", "--seeds=1").out()).contains("depends on reuse", "alerted");
    }

    @Test
    void auditAndSizeBothPassAKeptHelper() {
        var size = tickpool("size", "fine-kept-helper", "--seeds=1", "--write");

        assertThat(size.status()).as(size.err()).isZero();
        assertThat(work.read("fine-kept-helper.yaml")).contains("size: 2");
        assertThat(tickpool("audit", "fine-kept-helper").out()).startsWith("No findings.");
    }
}
