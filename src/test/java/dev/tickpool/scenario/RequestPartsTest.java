package dev.tickpool.scenario;

import static dev.tickpool.scenario.Scenarios.errorOf;
import static dev.tickpool.text.DocumentLimits.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.spec.ActorChange;
import dev.tickpool.engine.spec.ActorChange.TickChange;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Node;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RequestPartsTest {
    private static Node body(String text) {
        return Documents.read(text, null, DEFAULT);
    }

    @Test
    void aTypeMayUseItsOwnFilesAndTheWorlds() {
        Node type = body("{ script: a.js, components: [{ name: b, script: b.js }], files: { a.js: A } }");

        RequestParts.TypeBody read = RequestParts.type("T", type, Map.of("b.js", "B"), Map.of(), DEFAULT);

        assertThat(read.type().code()).isEqualTo(new Code.ScriptFile("a.js"));
        assertThat(read.files()).isEqualTo(Map.of("a.js", "A"));
    }

    @Test
    void oneSpawnAndAListOfThemAreBothRead() {
        assertThat(RequestParts.spawns(body("{ type: A }")))
                .extracting(SpawnSpec::type)
                .containsExactly("A");
        assertThat(RequestParts.spawns(body("[{ pool: p }, { pool: q }]")))
                .extracting(SpawnSpec::pool)
                .containsExactly("p", "q");
    }

    @Test
    void aFaultInAListOfSpawnsNamesItsIndexAndLine() {
        assertThat(errorOf(() -> RequestParts.spawns(body("[{\"type\": \"A\"},\n{\"type\": \"A\", \"x\": \"far\"}]"))))
                .hasMessage("line 2: [1].x: expected a number, but found the text 'far'");
    }

    @Test
    void aChangeHoldsOnlyWhatWasGiven() {
        ActorChange change = RequestParts.change(
                body("{ x: 1, tick: { enabled: false }, components: { aim: { tick: { group: postPhysics } } } }"));

        assertThat(change.motion().x()).isEqualTo(1);
        assertThat(change.motion().y()).isNull();
        assertThat(change.tick()).isEqualTo(new TickChange(null, null, null, false));
        assertThat(change.components())
                .isEqualTo(Map.of("aim", new TickChange(TickGroup.POST_PHYSICS, null, null, null)));
    }
}
