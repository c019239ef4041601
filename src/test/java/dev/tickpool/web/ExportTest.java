package dev.tickpool.web;

import static dev.tickpool.web.Scenarios.TURRET;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Json;
import dev.tickpool.world.journal.CommandFormat;
import dev.tickpool.world.journal.Edit;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.ExportFile;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.JournalCommand;
import dev.tickpool.world.journal.ReleaseStamp;
import java.util.ArrayList;
import java.util.List;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.HttpMethod;
import org.xml.sax.InputSource;
import tools.jackson.databind.node.ObjectNode;

class ExportTest extends ServiceTest {
    private String world;
    private Reply summary;
    private Reply file;

    @BeforeEach
    void exportAWorld() {
        world = api.create(TURRET);
        api.post(world + "/actors", "{'pool': 'shots', 'name': '총알', 'x': -0.0, 'vy': 0.1}");
        summary = api.post(world + "/step", "{'ticks': 30, 'input': {'push': 2}}");
        file = api.get(world + "/export").expect(200);
    }

    @Test
    void anImportedWorldHasTheSameHashAndTheSameFuture() {
        Reply imported = api.importWorld(file.body());

        assertThat(imported.hash()).isEqualTo(summary.hash());
        assertThat(api.step(imported.world(), 30).hash())
                .isEqualTo(api.step(world, 30).hash());
    }

    @Test
    void aFileThatWasReformattedAndSavedAsUtf16StillImports() {
        byte[] saved = file.at("").toPrettyString().replace("\n", "\r\n").getBytes(UTF_16);

        assertThat(api.offContract()
                        .send(HttpMethod.POST, "/v1/worlds/import", "application/json", saved)
                        .hash())
                .isEqualTo(summary.hash());
    }

    @Test
    void stepsWithoutInputShareOneEntry() {
        for (int step = 0; step < 10; step++) {
            api.step(world, 1);
        }

        assertThat(api.get(world + "/export").each("/journal", "tick")).containsExactly("0", "0", "40");
    }

    @Test
    void aDamagedOrForeignFileIsRefused() {
        String text = file.body();

        api.importWorld(text.substring(0, text.length() / 2)).problem(400, "cut short");
        api.importWorld(text.replace("360", "180")).problem(400, "changed after it was exported");
        api.importWorld(text.replace("\"format\":1", "\"format\":2")).problem(400, "format 2");
        api.importWorld(summary.body()).problem(400, "not an exported world");
        for (String wrong : List.of("null", "{\"format\":1}", text.replace("\"command\"", "\"order\""))) {
            api.importWorld(wrong).problem(400, "not an exported world");
        }
        api.importWorld(text + text).problem(400, "not an exported world");
        api.importWorld("").problem(400, "not an exported world");
    }

    @Test
    void aJournalThatOtherRulesWroteOpensReadOnlyAndCanBeForked() {
        Journal journal = ExportFile.read(file.body().getBytes(UTF_8), DocumentLimits.DEFAULT);
        List<Entry> entries = journal.entries().stream()
                .map(entry -> entry.tick() == 0 ? entry : new Entry(entry.command(), entry.tick(), "0123"))
                .toList();
        byte[] older = ExportFile.write(new Journal(entries, journal.summary().replace(summary.hash(), "0123")));

        String kept = api.importWorld(new String(older, UTF_8)).world();

        assertThat(api.get(kept).hash()).isEqualTo("0123");
        assertThat(api.get(kept).text("/readOnly")).contains("tick 30", "0123", summary.hash());
        api.step(kept, 1).problem(409, "read-only", "fork");
        assertThat(api.get(kept + "/export").text("/journal/2/hash")).isEqualTo("0123");
        assertThat(api.post(kept + "/fork").hash()).isEqualTo(summary.hash());
    }

    @ParameterizedTest(name = "durable: {0}")
    @ValueSource(booleans = {true, false})
    void everyWriteStampsTheJournalWithTheVersionInThePom(boolean durable) throws Exception {
        String version = XPathFactory.newInstance()
                .newXPath()
                .evaluate("/*/*[local-name() = 'version']", new InputSource("pom.xml"));
        String hero =
                api.create("durable: " + durable + "\n" + Scenarios.hero("onTick() { if (world.tick == 5) throw 1; }"));
        List<Runnable> writes = List.of(
                () -> {},
                () -> api.step(hero, 1).expect(200),
                () -> api.step(hero, 1).expect(200),
                () -> api.step(hero, 9).expect(422),
                () -> api.post(hero + "/reset").expect(200));

        for (Runnable write : writes) {
            write.run();

            assertThat(Json.MAPPER
                            .readTree(api.get(hero + "/export").text("/summary"))
                            .path("release")
                            .asString())
                    .isEqualTo(version);
        }
    }

    @Test
    void aReadOnlyWorldKeepsTheNameOfItsReleaseThroughExportAndImport() {
        String kept = importWith(new Entry(CommandFormat.write(new JournalCommand.Step(null)), 31, "0123"), "7.1.0")
                .world();

        Reply again = api.importWorld(api.get(kept + "/export").body());

        assertThat(again.text("/readOnly"))
                .startsWith("release 7.1.0 wrote")
                .contains("release " + ReleaseStamp.CURRENT);
        assertThat(again.at("").has("release")).isFalse();
    }

    @Test
    void aCommandThatNoLongerAppliesIsBlamedOnTheRulesOnlyIfAnotherReleaseWroteIt() {
        var releaseOfNobody = new Entry(CommandFormat.write(new Edit.Release("nobody")), 30, "0123");

        assertThat(importWith(releaseOfNobody, "7.1.0").text("/readOnly")).contains("7.1.0", "no longer applies");
        importWith(releaseOfNobody, ReleaseStamp.CURRENT).problem(409, "no longer applies");
    }

    @Test
    void aStampThatIsNotTextIsRefused() {
        importWith(new Entry(CommandFormat.write(new JournalCommand.Step(null)), 31, "0123"), List.of(7))
                .problem(400, "release");
    }

    /** Imports the exported world with one more entry, as if that release had written it. */
    private Reply importWith(Entry last, Object release) {
        Journal journal = ExportFile.read(file.body().getBytes(UTF_8), DocumentLimits.DEFAULT);
        var entries = new ArrayList<>(journal.entries());
        entries.add(last);
        var stamped = ((ObjectNode) Json.MAPPER.readTree(journal.summary())).putPOJO("release", release);
        return api.importWorld(new String(ExportFile.write(new Journal(entries, Json.text(stamped))), UTF_8));
    }
}
