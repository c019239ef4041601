package dev.tickpool.tool.size;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.job.Workspace;
import dev.tickpool.text.Node;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A gun fires 100 shots, ten a second, which last a second each. */
class AcceptanceTest {
    @TempDir
    Path folder;

    private Node accepted(String whenEmpty, String fire, String loss) {
        var work = new Workspace(folder);
        var result = work.tickpool(
                "size", work.scenario("""
                ticks: 720
                types:
                  Shot: { lifeSpan: 1 }
                  Gun: { source: <<onSpawnFromPool() { let n = 0; this.every(0.1, () => { if (n++ < 100) %s; }); }>> }
                pools: { shots: { type: Shot, size: 1, whenEmpty: %s } }
                actors: [{ type: Gun }]
                """.formatted(fire, whenEmpty)), "--seeds=1..2", "--accept", loss, "--json");
        assertThat(result.status()).as(result.err()).isZero();
        return result.json().get("pools").get("shots").get("accepted");
    }

    @Test
    void eachSlotLessRefusesATenth() {
        assertThat(accepted("fail", "world.spawn('Shot')", "25%").object())
                .containsEntry("size", 8L)
                .containsEntry("loss", 0.2)
                .containsEntry("confirmed", true);
    }

    @Test
    void eachSlotLessRecyclesATenthOfALifeEarlier() {
        var accepted = accepted("recycle", "world.spawn('Shot')", "35%");

        assertThat(accepted.object()).containsEntry("size", 7L).containsEntry("whenEmpty", "recycle");
        assertThat(accepted.get("loss").number()).isCloseTo(0.3, within(1e-9));
    }

    @Test
    void aGameThatAsksAgainNeedsMoreThanItsDemandSuggests() {
        // With 8, 40 of 120 asks are refused; with 9, 20 of 110.
        assertThat(accepted("fail", "world.spawn('Shot') ?? world.spawn('Shot')", "25%")
                        .object())
                .containsEntry("size", 9L)
                .containsEntry("loss", 20.0 / 110);
    }

    @Test
    void aGameThatCrashesOnARefusalCanAcceptNone() {
        assertThat(accepted("fail", "world.spawn('Shot').x = 1", "25%").object())
                .containsEntry("size", 10L);
    }
}
