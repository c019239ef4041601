package dev.tickpool.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class SharedRowsTest {
    private final Draft draft =
            Draft.ofBundle(Map.of()).set("+tables={foes: [{name: Bat, hp: 2}, {name: Orc, hp: 9}]}");
    private final SharedRows shared = new SharedRows();

    private List<Map<String, @Nullable Object>> foesOf(Draft variant) {
        return shared.share(variant.check()).world().tables().getOrDefault("foes", List.of());
    }

    @Test
    void aVariantKeepsOnlyTheRowThatItChanges() {
        var first = foesOf(draft);

        var changed = foesOf(draft.set("tables.foes.Orc.hp=10"));

        assertThat(changed.getFirst()).isSameAs(first.getFirst());
        assertThat(changed.getLast()).containsEntry("hp", 10L);
        assertThat(foesOf(draft.set("ticks=5"))).isSameAs(first);
    }

    @Test
    void aRowKeepsItsOwnOrderOfColumns() {
        foesOf(draft);

        var turned = foesOf(draft.set("tables={foes: [{hp: 2, name: Bat}, {name: Orc, hp: 9}]}"));

        assertThat(turned.getFirst().keySet()).containsExactly("hp", "name");
    }
}
